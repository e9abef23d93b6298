// The panel for the chosen element, or with none for the whole face.
import { h } from "../old/dom.js";
import { cell } from "../old/cells.js";
import { align } from "./dragging.js";
import { handleOf } from "./element-names.js";
import { choiceField, row, textField, words } from "../old/fields.js";
import { boxField, elementTarget, keyRow } from "./keys.js";
import { aboutItem, aboutLayer, message } from "../old/messages.js";
import { valueTarget } from "../old/fields.js";
import { shapeOf } from "../old/steady-table.js";
import { chosenSpot, currentItem, currentSet, known, layerAt, lookOf, show, view } from "../old/store.js";

// These are shown even when they aren't written. Any other key that applies is under "More".
const USUAL = ["font", "size", "colour", "bold", "italic", "align", "valign", "fill", "stroke", "stroke_width", "radius", "fit", "opacity", "shadow", "turn"];
const USUAL_BOX = ["left", "right", "top", "bottom", "width", "height"];

const part = (title, ...contents) => h("section", { "data-key": title }, h("h3", {}, title), contents);

export function inspector() {
  const layer = layerAt(view.element);
  return h("aside.inspector", { "aria-label": "Settings", "data-key": handleOf(lookOf(), view.element).id },
    layer?.path.length ? element(layer) : face(layer));
}

function thisCard(fields) {
  const set = currentSet();
  const card = set.rows.find(({ key }) => key === currentItem()?.key);
  const own = shapeOf(set).columns.filter(fields);
  return own.length > 0 && card && part("On this card",
    card.readOnly && h("p.hint", {}, card.readOnly),
    own.map((field) => row(words(field), cell(set, card, field, `This card's ${field}`))));
}

function element(layer) {
  const { keys, inherited, sorts, box } = known.keys, spot = chosenSpot();
  const applies = (name) => !sorts.includes(name) && name !== "background" &&
    (!keys[name].sorts.length || keys[name].sorts.includes(layer.sort) || (layer.inside.length > 0 && inherited.includes(name)));
  const names = Object.keys(keys).filter((name) => applies(name) || (name in layer.keys && name !== layer.sort));
  const isUsual = (name) => USUAL.includes(name) && (!keys[name].sorts.length || keys[name].sorts.includes(layer.sort));
  const usual = [...USUAL.filter((name) => names.includes(name) && isUsual(name)), ...names.filter((name) => !isUsual(name) && (name in layer.keys || view.isMore))];
  const sides = Object.keys(box).filter((name) => !USUAL_BOX.includes(name) && (layer.keys.box?.value[name] || view.isMore));
  return [
    h("header", {}, textField(layer.path.at(-1), elementTarget(layer, "The element's name", "rename_element")),
      h("small", {}, `${words(layer.sort || "group")} · ${layer.where}`)),
    h("div", {}, aboutLayer(layer).map((each) => message(each)), !spot && h("p.hint", {}, "This isn't on this card. Its ‘When’, or that of what holds it, may leave it out.")),
    h("div", {}, thisCard((field) => layer.reads.includes(field))),
    part("Place on every card, in mm", h("div.sides", {}, [...USUAL_BOX, ...sides].map((name) => boxField(layer, name))),
      h("p.buttons", {}, ["Centre across", "Centre down"].map((label, axis) => h("button", { disabled: !spot, onclick: () => align(spot, axis) }, label)))),
    part("On every card", layer.sort && keyRow(layer, layer.sort), usual.map((name) => keyRow(layer, name))),
    more(),
  ];
}

const more = () => h("button.more", { "aria-expanded": Boolean(view.isMore), onclick: () => show({ isMore: !view.isMore }) }, view.isMore ? "Fewer settings" : "More settings");

function face(root) {
  const set = currentSet(), { side, layout } = known.face, { sizes, layouts } = known.game;
  const look = lookOf();
  const size = { ...valueTarget(["sets", set.name, "size"], "Size"), isCompared: false };
  const chosen = { id: JSON.stringify(look), label: "Layout", edit: "choose_layout", details: () => look };
  const styles = known.keys.inherited.filter((name) => root && (["font", "colour"].includes(name) || name in root.keys || view.isMore));
  return [
    h("header", {}, h("h2", {}, `${set.title}: ${side}`), h("small", {}, root?.where)),
    h("div", {}, [...new Set([...aboutLayer(root), ...aboutItem(known.face.item)])].map((each) => message(each)),
      root && h("p.hint", {}, "Click anything on the card to change it, or drop a picture on it.")),
    part("On every card", root && keyRow(root, "background"),
      row("Size", [textField(set.size ?? "", size, { list: "sizes", placeholder: "standard" }),
        h("datalist", { id: "sizes" }, sizes.map((each) => h("option", {}, each)))], { meaning: "A name such as poker, or a size such as 70x70mm." }),
      row("Layout", choiceField(layout ?? "none", side === "back" ? [...layouts, "none"] : layouts, chosen))),
    h("div", {}, thisCard(() => true)),
    root && [part("All its text", styles.map((name) => keyRow(root, name))), more()],
  ];
}
