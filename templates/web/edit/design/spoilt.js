// What a new size or shape has spoilt, beside a picture of how the card was.

import { refilled } from "../../shared/changed.js";
import { h } from "../../shared/dom.js";
import { messageBox } from "../shell/messages.js";
import { afterLoad, choose, known, show, undo } from "../shell/store.js";
import { isSame } from "./face.js";

/**
 * @typedef {import("./face.js").Message} Message
 * @typedef {{item: string, side: string, element: string[], words: string}} Harm
 * @typedef {{set: string, key: string, edition: string, before?: string, harms: Harm[], faults: string[]}} Change
 */

const MOST_FAULTS = 3;
/** @type {Change | undefined} */
let change;
/** @type {string | undefined} */
let lastPicture;
let lastEdition = "";

afterLoad((edited) => {
  if (edited?.result.spoilt) {
    const { spoilt: harms, faults, edition } = edited.result;
    const { set, key } = edited.given;
    change = harms.length || faults.length ? { set, key, edition, before: lastPicture, harms, faults } : undefined;
  } else if (edited?.name === "/undo" && change?.edition === lastEdition) {
    change = undefined;
  }
  if (change && edited?.given.element) {
    // An element that the designer has since changed is taken to be mended.
    change.harms = change.harms.filter((harm) => !isSame(harm.element, edited.given.element));
  }
  lastPicture = known.face?.picture;
  if (edited) lastEdition = known.edition;
});

const current = () => (change?.set === known.face.set ? change : undefined);

/** @param {string[]} path */
export const isSpoilt = (path) =>
  Boolean(current()?.harms.some((harm) => harm.side === known.face.side && isSame(harm.element, path)));

function dismiss() {
  change = undefined;
  show();
}

/** @param {Harm} harm */
function harmButton({ item, side, element, words }) {
  const onclick = () => choose({ item, side, element });
  return h("li", {}, h("button.quiet", { onclick }, side === "back" && "On the back, ", words));
}

/** @type {(change: Change, faults: Message[], canUndo: boolean) => unknown} */
function contents({ key, before, harms }, faults, canUndo) {
  const undoing = canUndo && h("button", { onclick: undo }, `Put the ${key} back`);
  return [
    before && h("figure", {}, h("img", { src: before, alt: "" }), h("small", {}, "Before")),
    h(
      "div",
      {},
      h("b", {}, `The new ${key} doesn't suit this layout.`),
      h("ul", {}, harms.map(harmButton)),
      faults.slice(0, MOST_FAULTS).map((each) => messageBox({ ...each, hint: "" })),
      h("p.buttons", {}, undoing, h("button", { onclick: dismiss }, "Keep it")),
    ),
  ];
}

export function spoiltNotice() {
  const element = h("section.spoilt", { "aria-label": "What the change has spoilt", "aria-live": "polite" });
  const showChange = refilled(element);
  function update() {
    const shown = current();
    const faults = known.messages.filter((/** @type {Message} */ each) => shown?.faults.includes(each.message));
    element.hidden = !(shown?.harms.length || faults.length);
    const canUndo = shown?.edition === known.edition;
    if (shown) showChange([shown, faults, canUndo], () => contents(shown, faults, canUndo));
  }
  return { element, update };
}
