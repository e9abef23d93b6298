// Making the page match a fresh copy of it. An element with a `data-key` stays with that key, wherever it goes, and so
// keeps the focus, the scroll and the cursor.
import { matchAttributes } from "../../shared/dom.js";
import { setValue } from "../shell/fields.js";
import { listen } from "./dom.js";

/**
 * @typedef {{handlers?: Record<string, Function>, given?: string, value?: string, type?: string}} Extras
 * @typedef {HTMLElement & Extras} Kept
 */

/** @param {Node} node */
const identity = (node) => `${node.nodeName} ${(node instanceof HTMLElement && node.dataset.key) || ""}`;

/**
 * @param {Element} shown
 * @param {Node[]} wanted
 */
export function patchChildren(shown, wanted) {
  const spare = Map.groupBy([...shown.childNodes], identity);
  const kept = wanted.map((node) => spare.get(identity(node))?.shift());
  for (const node of [...spare.values()].flat()) node.remove();
  let next = shown.firstChild;
  wanted.forEach((fresh, at) => {
    const node = kept[at];
    // Moving an element takes the focus from it, so the others go round it.
    if (node && (node === next || node.contains(document.activeElement))) next = node.nextSibling;
    else shown.insertBefore(node ?? fresh, next);
    if (node instanceof HTMLElement) patch(node, /** @type {Kept} */ (fresh));
    else if (node && node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
  });
}

/**
 * @param {Kept} shown
 * @param {Kept} wanted
 */
function patch(shown, wanted) {
  matchAttributes(shown, wanted);
  for (const type in { ...shown.handlers, ...wanted.handlers }) listen(shown, type, wanted.handlers?.[type]);
  patchChildren(shown, [...wanted.childNodes]);
  if (wanted.given === undefined) return;
  const mayBePicking = shown.type === "color" && shown.given === wanted.given;
  shown.given = wanted.given;
  if (!mayBePicking && shown.value !== wanted.given) setValue(shown, wanted.given);
}
