import { follow } from "/static/shared/follow.js";
import { read } from "/static/shared/requests.js";

const content = document.getElementById("content");

// Only what differs is touched, so the page keeps its place, and a picture stays until its successor has loaded.
function update(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (shown.nodeName !== wanted.nodeName || shown.nodeType !== Node.ELEMENT_NODE) return shown.replaceWith(wanted);
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  updateChildren(shown, wanted);
}

function updateChildren(shown, wanted) {
  const before = [...shown.childNodes], after = [...wanted.childNodes];
  after.forEach((node, index) => (before[index] ? update(before[index], node) : shown.append(node)));
  before.slice(after.length).forEach((node) => node.remove());
}

// Updating the rulebook in place is several times quicker than loading it again.
let rulebookShown = {};
async function followRulebook() {
  const frame = content.querySelector("iframe"), book = frame?.contentDocument, version = frame?.dataset.version;
  const isOpen = document.body.dataset.view === "rulebook" && book?.readyState === "complete" && book.URL !== "about:blank";
  if (!isOpen || (rulebookShown.book === book && rulebookShown.version === version)) return;
  const asked = (rulebookShown = { book, version });
  const response = await fetch(frame.src), page = await response.text();
  if (!response.ok || rulebookShown !== asked) return;
  update(book.documentElement, new DOMParser().parseFromString(page, "text/html").documentElement);
}

function showView() {
  const name = decodeURIComponent(location.hash.slice(1));
  document.body.dataset.view = ["sheets", "rulebook"].includes(name) ? name : "parts";
  const part = name.startsWith("at-") && document.getElementById(name);
  part ? part.scrollIntoView({ block: "center" }) : scrollTo(0, 0);
  followRulebook();
}

follow(async () => {
  const wanted = document.createElement("template");
  wanted.innerHTML = await read("/content");
  updateChildren(content, wanted.content);
  document.title = `${content.querySelector("h1").textContent}: preview`;
  followRulebook();
});
content.addEventListener("load", (event) => event.target.nodeName === "IFRAME" && followRulebook(), true);
addEventListener("hashchange", showView);
showView();
