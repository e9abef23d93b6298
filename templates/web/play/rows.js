// The rows of cards: the player's own, drawn large, and everyone else's.

import { whenChanged } from "../shared/changed.js";
import { h, part } from "../shared/dom.js";
import { keyedList } from "../shared/keyed.js";
import { enlarge } from "./close-up.js";
import { makeMove } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./shown.js").Row} Row */

// A finger can't point before it presses, so there a tap shows the card first.
const hasMouse = matchMedia("(hover: hover) and (min-width: 541px)");

/**
 * @param {Row} row
 * @param {number} at
 * @param {boolean} isNew
 */
function cardOf({ title, cards }, at, isNew) {
  const { url, ratio, name, isSpent, isCurrent, move } = cards[at];
  const showLarge = () => enlarge(title, cards, at);
  const onclick = () => (move != null && hasMouse.matches ? makeMove(move) : showLarge());
  const picture = h("img", { src: url, alt: name, title: name, draggable: "false", style: `aspect-ratio: ${ratio}` });
  // The keyboard has one stop in each row, from which it can leaf through the rest.
  const lens = { tabindex: at ? -1 : 0, "aria-label": say("enlarge", { name }), onclick: showLarge };
  const card = h("div.card", {}, h("div.face", { onclick }, picture), h("button.lens", lens, "+"));
  const states = { spent: isSpent, current: isCurrent, dealt: isNew, playable: move != null };
  for (const [state, isSo] of Object.entries(states)) card.classList.toggle(state, Boolean(isSo));
  return card;
}

function rowEntry() {
  const element = h("section.row");
  /** @type {string[]} */
  let had = [];
  const draw = whenChanged((/** @type {Row} */ row) => {
    const cards = row.cards.map(({ url }, at) => cardOf(row, at, had[at] !== url));
    had = row.cards.map(({ url }) => url);
    element.ariaLabel = row.title;
    element.style.setProperty("--seat", row.colour || null);
    element.style.setProperty("--count", `${cards.length}`);
    element.replaceChildren(h("header", {}, h("h3", {}, row.title), h("p", {}, row.note)));
    if (cards.length) element.append(h("div.cards", {}, cards));
  });
  return { element, update: (/** @type {{row: Row}} */ { row }) => draw(row) };
}

/** @param {string} id */
function rowList(id) {
  const show = keyedList(part(id), (/** @type {{row: Row, at: number}} */ { at }) => `${at}`, rowEntry);
  return (/** @type {Row[]} */ rows) => show(rows.map((row, at) => ({ row, at })));
}

const showNear = rowList("near");
const showFar = rowList("far");

/** @param {Row[]} rows */
export function showRows(rows) {
  showNear(rows.filter(({ isNear }) => isNear));
  showFar(rows.filter(({ isNear }) => !isNear));
}
