// The set's cards, small, of which one is on the stage.

import { refilled } from "../../shared/changed.js";
import { h, setAttribute } from "../../shared/dom.js";
import { takeDrops } from "../../shared/drops.js";
import { keyedList } from "../../shared/keyed.js";
import { choose, currentSet, view } from "../shell/store.js";
import { putPicture } from "./art.js";
import { aboutItem } from "./face.js";
import { faultFlag, signButton } from "./widgets.js";

/** @typedef {import("./face.js").Json} Json */

const AT_ONCE = 30;
const firstShown = () => Math.floor(view.index / AT_ONCE) * AT_ONCE;

/** @param {number} index */
export function goToCard(index) {
  const item = currentSet()?.items[index];
  if (item) choose({ item: item.key, index });
}

/** @returns {import("../../shared/keyed.js").Entry<Json>} */
function thumbnail() {
  let index = 0;
  const flag = faultFlag();
  const holder = h("span");
  const showPicture = refilled(holder);
  const element = h("button.thumbnail", { onclick: () => goToCard(index) }, holder, flag.element);
  takeDrops(element, ([file]) => putPicture(file, { item: currentSet().items[index].key, side: "front" }));
  /** @type {(item: Json, at: number) => void} */
  function update(item, at) {
    index = firstShown() + at;
    setAttribute(element, "title", item.name);
    setAttribute(element, "aria-current", item.key === view.item ? "true" : null);
    const { picture, name } = item;
    showPicture([picture, name], () =>
      picture ? h("img", { src: picture, alt: name, loading: "lazy", draggable: "false" }) : name,
    );
    flag.update(aboutItem(item.id));
  }
  return { element, update };
}

export function strip() {
  const earlier = signButton("‹", "Earlier cards", () => goToCard(firstShown() - 1));
  const later = signButton("›", "Later cards", () => goToCard(firstShown() + AT_ONCE));
  const cards = h("span");
  const showCards = keyedList(cards, (item) => item.place, thumbnail);
  const element = h("nav.card-strip", { "aria-label": "The set's cards" }, earlier, cards, later);
  let shownIndex = 0;
  function keepChosenInSight() {
    const chosen = cards.querySelector("[aria-current]")?.getBoundingClientRect();
    if (!chosen || view.index === shownIndex) return;
    shownIndex = view.index;
    const { left, right } = element.getBoundingClientRect();
    element.scrollLeft += Math.min(0, chosen.left - left) + Math.max(0, chosen.right - right);
  }
  function update() {
    /** @type {Json[]} */
    const items = currentSet().items;
    earlier.hidden = firstShown() === 0;
    later.hidden = firstShown() + AT_ONCE >= items.length;
    // By place, since the cards that one row makes share its key.
    showCards(items.slice(firstShown(), firstShown() + AT_ONCE).map((item, at) => ({ ...item, place: String(at) })));
    keepChosenInSight();
  }
  return { element, update };
}
