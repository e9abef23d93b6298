// The page of `preview`. The address says which view is open, and only that one asks the server for anything.
import { follow } from "/static/shared/follow.js";
import { read } from "/static/shared/requests.js";
import { CloseUp } from "/static/preview/close-up.js";
import { showMessages } from "/static/preview/messages.js";
import { showNews } from "/static/preview/news.js";
import { linkTo } from "/static/preview/pictures.js";
import { Rulebook } from "/static/preview/rulebook.js";
import { Shelves } from "/static/preview/shelves.js";

const search = document.getElementById("search");
const views = { parts: new Shelves("parts"), sheets: new Shelves("sheets"), rulebook: new Rulebook(), "close-up": new CloseUp() };
let open = null, summary = null, asking = Promise.resolve();

// One at a time, so that an old answer never lands on a new one.
function refresh() {
  asking = asking.catch(() => {}).then(() => summary && views[open].refresh({ summary, search: search.value }));
  return asking;
}

// If the server has stopped, `follow` refreshes once it is back.
const refreshIfRunning = () => refresh().catch((error) => error.isUnanswered || reportError(error));

function showView() {
  const name = decodeURIComponent(location.hash.slice(1)), before = open;
  open = name.startsWith("at-") ? "close-up" : ["sheets", "rulebook"].includes(name) ? name : "parts";
  if (open === "close-up") views[open].id = name.slice(3);
  else if (before === "close-up" && open === views[before].home) views[open].wanted = views[before].id;
  for (const [each, view] of Object.entries(views)) view.element.classList.toggle("open", each === open);
  for (const link of document.querySelectorAll(".bar nav a")) link.ariaCurrent = link.hash === `#${open}` ? "page" : null;
  if (before !== open && document.activeElement !== search) views[open].focus();
  refreshIfRunning();
}

search.addEventListener("input", () => (open in { parts: 1, sheets: 1 } ? refreshIfRunning() : (location.hash = "parts")));
search.addEventListener("keydown", async ({ key, isComposing }) => {
  if (key !== "Enter" || isComposing) return;
  // The server is asked, since the page may still be showing what was found before the last key.
  const view = open === "sheets" ? open : "parts";
  const query = new URLSearchParams({ view, search: search.value, start: 0, stop: 1 });
  const [first] = await read(`/proofs?${query}`).catch(() => []);
  if (first) location.hash = linkTo(first.id);
});
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === search) return;
  if (event.key === "/") search.focus();
  else if (!(open === "close-up" && views[open].press(event.key))) return;
  event.preventDefault();
});
addEventListener("hashchange", () => {
  if (location.hash.startsWith("#at-")) search.blur();
  showView();
});
showView();
function showSummary(given) {
  document.title = `${given.title}: preview`;
  document.querySelector("h1").textContent = given.title;
  showNews(given);
  showMessages(given);
  return given;
}

// The open view is given the summary as a promise, so that it needn't wait to ask for its own part.
follow(() => Promise.all([(summary = read("/summary").then(showSummary)), refresh()]));
