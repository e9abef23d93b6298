// The rows of cards: the player's own, drawn large, and everyone else's.
import { h } from "/static/shared/dom.js";

const near = document.getElementById("near"), far = document.getElementById("far");
let before = [];

export function showRows(rows, acts) {
  const made = (wanted) => rows.filter((row) => row.isNear === wanted).map((row) => rowOf(row, acts));
  near.replaceChildren(...made(true));
  far.replaceChildren(...made(false));
  before = rows;
}

function rowOf({ title, note, colour, cards }, acts) {
  const had = before.find((row) => row.title === title)?.cards ?? [];
  const row = h("section.row", { "aria-label": title },
    h("header", {}, h("h3", {}, title), h("p", {}, note)),
    cards.length > 0 && h("div.cards", {}, cards.map((card, at) => cardOf(card, had[at]?.url !== card.url, acts))));
  if (colour) row.style.setProperty("--seat", colour);
  return row;
}

function cardOf({ url, ratio, name, isSpent, isCurrent, move }, isNew, acts) {
  const picture = h("img", { src: url, alt: name, title: name, draggable: "false" });
  picture.style.aspectRatio = ratio;
  // Each move also has a button, which is where the keyboard goes.
  const card = move === null ? h("span.card", {}, picture) : h("button.card", { tabindex: -1, onclick: () => acts.move(move) }, picture);
  for (const [state, is] of Object.entries({ spent: isSpent, current: isCurrent, dealt: isNew })) card.classList.toggle(state, is);
  return card;
}
