// The page of `edit`: its header, and whichever view is open.
import { part, setAttribute, setText } from "../shared/dom.js";
import { catchStrayDrops } from "../shared/drops.js";
import { follow } from "../shared/follow.js";
import { place } from "../shared/requests.js";
import { drawJobs, followJobs, isRunning, runJob } from "./shell/jobs.js";
import { onKey, showKeys } from "./shell/keys.js";
import { drawMessages } from "./shell/messages.js";
import { drawNotices, savedWords } from "./shell/notices.js";
import { drawWith, isBusy, isTravelling, known, redo, reload, show, takeFirstLook, undo, view } from "./shell/store.js";
import { commitLeftFields, retryUnheard, unsaved } from "./shell/typing.js";
import { drawView, goTo, loadViews } from "./shell/views.js";

const STALE = "The game can't be read, so this is how it last was. Undo, or mend the error.";
const KEPT_VIEW = `view ${place}`;

function drawHeader() {
  if (known.game) {
    setText(part("title"), known.game.title);
    document.title = `${known.game.title}: edit`;
  }
  setText(part("saved"), savedWords());
  setAttribute(part("saved"), "data-words", savedWords());
  for (const way of ["undo", "redo"]) {
    setAttribute(part(way), "disabled", !known[way] && !isTravelling());
    setAttribute(part(way), "title", known[way]);
  }
  setText(part("build"), isRunning("build") ? "Building…" : "Build");
  const warning = known.readOnly || (known.isStale ? STALE : "");
  setText(part("banner"), warning);
  part("banner").hidden = !warning;
}

let isDrawing = false;

function draw() {
  // Taking away a field that has the focus asks for a drawing in the middle of one.
  if (isDrawing) return queueMicrotask(draw);
  isDrawing = true;
  try {
    drawHeader();
    drawView();
    drawMessages();
    drawNotices();
    drawJobs();
    setAttribute(part("bench"), "aria-busy", isBusy());
    sessionStorage[KEPT_VIEW] = JSON.stringify(view, ["tab", "set", "item", "side", "element", "sheets"]);
  } finally {
    isDrawing = false;
  }
  commitLeftFields();
}

function build() {
  goTo("print", { sheets: "build" });
  if (!isRunning("build")) runJob("build");
}

function askAgainForPictures() {
  for (const image of document.images) {
    if (!image.naturalWidth) image.src = image.getAttribute("src") ?? "";
  }
}

Object.assign(view, JSON.parse(sessionStorage[KEPT_VIEW] ?? "{}"));
catchStrayDrops();
part("actions").hidden = !place;
part("faults").hidden = !place;
await loadViews();
drawWith(draw);
part("undo").onclick = undo;
part("redo").onclick = redo;
part("keys").onclick = showKeys;
part("build").onclick = build;
part("build").removeAttribute("disabled");
addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => (unsaved().length || isBusy()) && event.preventDefault());
addEventListener("storage", retryUnheard);
follow(async ({ wasStopped }) => {
  await reload();
  retryUnheard();
  if (wasStopped) askAgainForPictures();
});
follow(takeFirstLook, "first-look");
followJobs();
reload().catch(() => {}); // If it fails, `follow` tries again.
show();
