// The page of `preview`. The address says which view is open, and only that one asks the server for anything.
import { part, setAttribute, setText } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { read } from "../shared/requests.js";
import { CloseUp } from "./close-up.js";
import { showMessages } from "./messages.js";
import { showNews } from "./news.js";
import { linkTo, reportUnlessStopped } from "./pictures.js";
import { Rulebook } from "./rulebook.js";
import { Shelves } from "./shelves.js";

/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {boolean} hasResult
 * @property {boolean} isStale
 * @property {{id: string, name: string}[]} changed
 * @property {number} moreChanged
 * @property {string[]} removed
 * @property {number} moreRemoved
 * @property {boolean} hasRulebookChanged
 * @property {string} rulebook A hash of it, if there is one.
 * @property {Record<string, number>} counts Of all the messages, by severity.
 * @property {import("./messages.js").Message[]} messages The first few.
 */

const search = /** @type {HTMLInputElement} */ (part("search"));
const closeUp = new CloseUp();
const views = { parts: new Shelves("parts"), sheets: new Shelves("sheets"), rulebook: new Rulebook(), closeUp };
/** @type {keyof typeof views | undefined} */
let open;
/** @type {Promise<Summary> | undefined} */
let summary;
let asking = Promise.resolve();

// One at a time, so that an old answer never lands on a new one.
function refresh() {
  async function refreshOpenView() {
    if (summary && open) await views[open].refresh({ summary, search: search.value });
  }
  asking = asking.then(refreshOpenView, refreshOpenView);
  return asking;
}

function showView() {
  const name = decodeURIComponent(location.hash.slice(1));
  const before = open;
  if (name.startsWith("at-")) {
    open = "closeUp";
    closeUp.id = name.slice("at-".length);
    search.blur();
  } else {
    open = name === "sheets" || name === "rulebook" ? name : "parts";
    if (before === "closeUp" && open === closeUp.home) views[closeUp.home].wanted = closeUp.id;
  }
  for (const [each, view] of Object.entries(views)) view.element.classList.toggle("open", each === open);
  for (const link of document.querySelectorAll(".bar nav a")) {
    setAttribute(link, "aria-current", link.getAttribute("href") === `#${open}` ? "page" : null);
  }
  if (before !== open && document.activeElement !== search) views[open].focus();
  refresh().catch(reportUnlessStopped);
}

function onSearch() {
  if (open === "parts" || open === "sheets") refresh().catch(reportUnlessStopped);
  else location.hash = "parts";
}

/** The server is asked, since the page may still be showing what was found before the last key. */
async function openFirstFound() {
  const view = open === "sheets" ? open : "parts";
  const query = new URLSearchParams({ view, search: search.value, start: "0", stop: "1" });
  const [first] = await read(`/proofs?${query}`).catch(() => []);
  if (first) location.hash = linkTo(first.id);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.target === search) {
    if (event.key === "Enter" && !event.isComposing) openFirstFound();
    return;
  }
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "/") search.focus();
  else if (!(open === "closeUp" && closeUp.press(event.key))) return;
  event.preventDefault();
}

/** @param {Summary} given */
function showSummary(given) {
  document.title = `${given.title}: preview`;
  setText(part("title"), given.title);
  showNews(given);
  showMessages(given);
  return given;
}

search.addEventListener("input", onSearch);
addEventListener("keydown", onKey);
addEventListener("hashchange", showView);
showView();
follow(() => {
  // The open view is given the summary as a promise, so that it needn't wait to ask for its own part.
  summary = read("/summary").then(showSummary);
  return Promise.all([summary, refresh()]);
});
