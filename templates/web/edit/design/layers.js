// The elements of the face, from the top down, and the ways to add, remove and reorder them.
import { h } from "../old/dom.js";
import { dialog } from "../../shared/dialogs.js";
import { tool, words } from "../old/fields.js";
import { aboutLayer, dot } from "../old/messages.js";
import { currentSet, edit, editLook, isSame, known, layerAt, lookOf, show, view } from "../old/store.js";

const SIGNS = { text: "T", shape: "■", path: "▲", pattern: "▒", picture: "▣", icon: "★", grid: "#", table: "≡", qr: "▦", "": "□" };
const NAMES = { qr: "QR code", path: "Own shape" };
let lifted = null;

function neighbour(way, element = view.element) {
  const others = (element.length && layerAt(element.slice(0, -1))?.inside) || [];
  return others[others.findIndex((each) => isSame(each.path, element)) + way]?.path.at(-1);
}

// The neighbour is sought late, so that quick presses all count.
export function reorder(way) {
  const look = lookOf(), { element } = view;
  return edit("reorder_element", () => {
    const past = neighbour(way, element);
    return past && { ...look, element, past };
  });
}
export const remove = () => editLook("remove_element", { element: view.element });

export function layers() {
  const { root, why } = known.face, isNone = !view.element.length;
  if (!root) return h("section.layers", {}, h("p.hint", {}, why));
  return h("section.layers", { "aria-label": "Elements" },
    h("div.heading", {}, h("h2", {}, "Elements"), h("button", { onclick: add, "aria-label": "Add an element" }, "+ Add")),
    h("div.tree", {}, list(root.inside), entry(root, "Background")),
    h("div.tools", {}, tool("↑", "Bring forward", () => reorder(1), !neighbour(1)), tool("↓", "Send backward", () => reorder(-1), !neighbour(-1)),
      h("button", { disabled: isNone, onclick: () => editLook("copy_element", { element: view.element }) }, "Copy"),
      h("button", { disabled: isNone, onclick: remove }, "Remove")));
}

const list = (inside) => inside.length > 0 && h("ul", {}, inside.toReversed().map((layer) =>
  h("li", { "data-key": layer.path.at(-1) }, entry(layer, layer.path.at(-1)), list(layer.inside))));

function entry(layer, name) {
  const { path } = layer, spot = known.face.spots.find((each) => isSame(each.path, path));
  const takes = () => lifted && path.length && !isSame(lifted, path) && isSame(lifted.slice(0, -1), path.slice(0, -1));
  return h(spot || !path.length ? "button.layer" : "button.layer.unused", {
    "aria-current": isSame(path, view.element) ? "true" : null, title: !spot && path.length > 0 && "Not on this card", draggable: path.length > 0 && "true",
    onclick: () => show({ element: path }), onpointerenter: () => show({ hover: spot }), onpointerleave: () => show({ hover: null }),
    ondragstart: () => (lifted = path), ondragend: () => (lifted = null), ondragover: (event) => takes() && event.preventDefault(),
    ondrop: () => takes() && editLook("reorder_element", { element: lifted, past: name }),
  }, h("i", { "aria-hidden": true }, path.length ? SIGNS[layer.sort] ?? "•" : "▬"), h("span", {}, name), dot(aboutLayer(layer)));
}

async function add() {
  const set = currentSet(), within = h("input", { type: "checkbox" }), holder = view.element;
  const isPicture = (field) => set.pictureColumns.includes(field) || field === "image";
  const chosen = await dialog("Add an element", (answer) => [
    h("h3", {}, "The same on every card"),
    h("div.shelf", {}, known.keys.addable.map((sort) => h("button", { onclick: () => answer({ sort }) }, h("i", { "aria-hidden": true }, SIGNS[sort]), NAMES[sort] ?? words(sort)))),
    h("h3", {}, "From a column of each card"),
    h("p.buttons", {}, set.columns.filter((field) => field !== "copies").map((field) =>
      h("button", { onclick: () => answer({ field, sort: !isPicture(field) ? "text" : field === "icon" ? "icon" : "picture" }) }, field))),
    holder.length > 0 && h("label", {}, within, ` Put it inside ‘${holder.at(-1)}’`),
  ]);
  if (!chosen) return;
  document.querySelector(".card")?.focus();
  editLook("add_element", { ...chosen, inside: within.checked ? holder : [] });
}
