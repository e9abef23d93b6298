// The elements of the face, from the top down, and the ways to add, remove and reorder them.
import { dialog } from "../../shared/dialogs.js";
import { h, setAttribute, setText } from "../../shared/dom.js";
import { keyedList } from "../../shared/keyed.js";
import { isPictures } from "../shell/cells.js";
import { currentSet, edit, known, show, view } from "../shell/store.js";
import { inWords } from "../shell/words.js";
import { aboutLayer, editLook, isSame, layerAt, lookOf, ofThisKind, spotOf } from "./face.js";
import { faultFlag, shelf, signButton, signOf, tile } from "./widgets.js";

/** @typedef {import("./face.js").Layer} Layer */

/** @type {Record<string, string>} */
const SIGNS = {
  text: "T",
  shape: "■",
  path: "▲",
  pattern: "▒",
  picture: "▣",
  icon: "★",
  grid: "#",
  table: "≡",
  qr: "▦",
};
/** @type {Record<string, string>} */
const NAMES = { qr: "QR code", path: "Own shape" };
/** @type {string[] | undefined} The element that is being dragged along the list. */
let lifted;

/** @type {(way: number, element: string[]) => string | undefined} */
function neighbour(way, element) {
  const others = (element.length > 0 && layerAt(element.slice(0, -1))?.inside) || [];
  return others[others.findIndex((each) => isSame(each.path, element)) + way]?.path.at(-1);
}

/** @param {number} way */
export function reorder(way) {
  const look = lookOf();
  const { element } = view;
  // The neighbour is sought late, so that quick presses all count.
  return edit("reorder_element", () => {
    const past = neighbour(way, element);
    return past ? { ...look, element, past } : undefined;
  });
}

export const remove = () => editLook("remove_element", { element: view.element });

/** @param {string} field */
function sortFor(field) {
  if (field === "icon") return "icon";
  return isPictures(currentSet(), field) ? "picture" : "text";
}

async function add() {
  const holder = view.element;
  const within = h("input", { type: "checkbox" });
  /** @type {string[]} */
  const fields = currentSet().columns.filter((/** @type {string} */ field) => field !== "copies");
  /** @type {string[]} */
  const sorts = known.keys.addable;
  const chosen = await dialog("Add an element", (answer) => [
    shelf(
      ofThisKind("The same on every card"),
      sorts.map((sort) => tile(signOf(SIGNS[sort]), NAMES[sort] ?? inWords(sort), () => answer({ sort }))),
    ),
    shelf(
      ofThisKind("From a column of each card"),
      fields.map((field) => tile(signOf(SIGNS[sortFor(field)]), field, () => answer({ field, sort: sortFor(field) }))),
    ),
    holder.length > 0 && h("label.buttons", {}, within, `Put it inside ‘${holder.at(-1)}’`),
  ]);
  if (!chosen) return;
  /** @type {HTMLElement | null} */ (document.querySelector(".card-stage .card"))?.focus();
  editLook("add_element", { ...chosen, inside: within.checked ? holder : [] });
}

/**
 * @param {HTMLElement} button
 * @param {string[]} path
 */
function letReorder(button, path) {
  const takes = () => lifted && !isSame(lifted, path) && isSame(lifted.slice(0, -1), path.slice(0, -1));
  button.draggable = true;
  button.ondragstart = () => {
    lifted = path;
  };
  button.ondragend = () => {
    lifted = undefined;
  };
  button.addEventListener("dragover", (event) => takes() && event.preventDefault());
  button.addEventListener("drop", () => takes() && editLook("reorder_element", { element: lifted, past: path.at(-1) }));
}

/** @param {Layer} first */
function entry({ path }) {
  const sign = signOf("");
  const flag = faultFlag();
  const element = h("button.layer-entry", {}, sign, h("span", {}, path.at(-1) ?? "Background"), flag.element);
  element.style.marginLeft = `${Math.max(0, path.length - 1) * 0.8}rem`;
  element.onclick = () => show({ element: path });
  element.onpointerenter = () => show({ hover: spotOf(path) });
  element.onpointerleave = () => show({ hover: undefined });
  if (path.length) letReorder(element, path);
  /** @param {Layer} layer */
  function update(layer) {
    const isAbsent = path.length > 0 && !spotOf(path);
    setText(sign, path.length ? (SIGNS[layer.sort] ?? "□") : "▬");
    setAttribute(element, "aria-current", isSame(path, view.element) ? "true" : null);
    setAttribute(element, "title", isAbsent && ofThisKind("Not on this card"));
    flag.update(aboutLayer(layer));
  }
  return { element, update };
}

/** @type {(layer: Layer) => Layer[]} */
const topDown = (layer) => layer.inside.toReversed().flatMap((each) => [each, ...topDown(each)]);

export function layers() {
  const adding = h("button", { onclick: add, "aria-label": "Add an element" }, "+ Add");
  const why = h("p.hint");
  const list = h("div.layer-list");
  const showLayers = keyedList(list, (/** @type {Layer} */ layer) => JSON.stringify(layer.path), entry);
  const forward = signButton("↑", "Bring forward", () => reorder(1));
  const backward = signButton("↓", "Send backward", () => reorder(-1));
  const copying = h("button", { onclick: () => editLook("copy_element", { element: view.element }) }, "Copy");
  const removing = h("button", { onclick: remove }, "Remove");
  const element = h(
    "section.layer-panel",
    { "aria-label": "Elements" },
    h("header", {}, h("h2", {}, "Elements"), adding),
    why,
    list,
    h("footer", {}, forward, backward, copying, removing),
  );
  function update() {
    const root = layerAt([]);
    why.hidden = !known.face.why;
    setText(why, known.face.why ?? "");
    showLayers(root ? [...topDown(root), root] : []);
    adding.disabled = !root;
    forward.disabled = !neighbour(1, view.element);
    backward.disabled = !neighbour(-1, view.element);
    copying.disabled = !view.element.length;
    removing.disabled = !view.element.length;
  }
  return { element, update };
}
