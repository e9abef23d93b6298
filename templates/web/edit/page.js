// The workbench: its bar, and whichever of its three tabs is open.
import { h } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { read } from "../shared/requests.js";
import { build } from "./building.js";
import { askFor } from "./dialogs.js";
import { tool, words } from "./fields.js";
import { inspector } from "./inspector.js";
import { layers } from "./layers.js";
import { aboutItem, dot, messageList } from "./messages.js";
import { patchChildren } from "./patch.js";
import { rules } from "./rules.js";
import { onKey, showKeys } from "./shortcuts.js";
import { stage, watchStage } from "./stage.js";
import { choose, drawWith, edit, isBusy, known, redo, reload, show, tell, undo, view } from "./store.js";
import { table } from "./table.js";
import { commitLeftFields, retryUnheard, unsaved } from "./typing.js";
import { savedWords, unsavedList } from "./unsaved.js";

const bench = document.getElementById("bench");
const TABS = { design: () => h("main.design", { "data-key": "design" }, layers(), stage(), inspector()), cards: table, rules };

const bar = () => h("header.bar", {},
  h("h1", {}, known.game?.title ?? "cheesepress"),
  h("nav", { "aria-label": "Views" }, Object.keys(TABS).map((tab) => h("button", { "aria-pressed": view.tab === tab, onclick: () => show({ tab }) }, words(tab)))),
  h("span.saved", {}, savedWords()),
  h("span.actions", {},
    h("button", { disabled: !known.undo, title: known.undo, onclick: undo }, "Undo"),
    h("button", { disabled: !known.redo, title: known.redo, onclick: redo }, "Redo"),
    h("button", { "aria-label": "Keys", title: "Keys", onclick: showKeys }, "?"),
    h("button.primary", { onclick: () => view.isBuilding || build() }, view.isBuilding ? "Building…" : "Build")));

async function addSet() {
  const [name, kind] = (await askFor("Add a set of parts", { Name: null, Kind: ["card", "token", "standee"] })) ?? [];
  if (name) edit("add_set", { name, kind });
}

const sets = () => h("nav.sets", { "aria-label": "Sets", hidden: view.tab === "rules" || !known.game },
  known.game?.sets.map((set) => h("button", {
    "data-key": set.name, "aria-pressed": set.name === view.set, "aria-label": `Set: ${set.title}`,
    onclick: () => choose({ set: set.name, item: "", index: 0, side: "front", element: [] }),
  }, set.title, " ", h("small", {}, set.count), dot(known.messages.length ? set.items.flatMap((item) => aboutItem(item.id)) : []))),
  h("button", { onclick: addSet }, "+ Add a set"));

function contents() {
  if (!known.game) return h("main", {}, h("p.empty", {}, known.edition && "The game will appear here once its errors are mended."));
  return known.face || view.tab === "rules" ? TABS[view.tab]() : h("main", {}, h("p.empty", {}, "There are no parts yet. Add a set."));
}

function draw() {
  const warning = known.readOnly || (known.isStale && "The game can't be read, so this is how it last was. Undo, or mend the error in a text editor.");
  const { text, isFault } = view.notice || {};
  patchChildren(bench, [
    bar(), h("p.banner", { hidden: !warning }, warning), sets(), contents(), messageList(),
    h("div.notices", { role: "status" }, unsavedList(), text && h(isFault ? "div.notice.refused" : "div.notice", {},
      h("p", {}, text), tool("×", "Dismiss", () => tell("")))),
  ]);
  bench.setAttribute("aria-busy", isBusy());
  if (known.game) document.title = `${known.game.title}: edit`;
  sessionStorage.view = JSON.stringify(view, ["tab", "set", "item", "side", "element"]);
  watchStage();
}

Object.assign(view, JSON.parse(sessionStorage.view ?? "{}"));
// Replacing a field that has the focus would ask for a drawing in the middle of one.
let isDrawing = false;
drawWith(() => {
  if (isDrawing) return queueMicrotask(() => show());
  isDrawing = true;
  try {
    draw();
  } finally {
    isDrawing = false;
  }
  commitLeftFields();
});
addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => (unsaved().length || isBusy()) && event.preventDefault());
addEventListener("storage", retryUnheard);
// A picture that misses its card must not take the page's place.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
follow(async ({ wasStopped }) => {
  known.keys ??= await read("/keys");
  await reload();
  retryUnheard();
  if (wasStopped) for (const image of document.images) image.naturalWidth || (image.src = image.getAttribute("src"));
});
