// A field for any key of the layout language, made from the server's account of it.
import { h } from "../old/dom.js";
import { pictureButton } from "../old/art.js";
import { handleOf } from "./element-names.js";
import { choiceField, put, row, swatch, textField, tool, words } from "../old/fields.js";
import { chosenSpot, editLook, known, lookOf, show, view } from "../old/store.js";

const opened = new Set(), paper = document.createElement("canvas").getContext("2d");
const isQuote = (value) => /\{[{%]/.test(value);

function colourOf(value) {
  if (!CSS.supports("color", value)) return undefined;
  paper.fillStyle = value;
  return paper.fillStyle.startsWith("#") ? paper.fillStyle : undefined;
}

/**
 * Where a setting of an element goes. The face is noted now, since another may be on show when the text is saved.
 * @param {import("../old/store.js").Json} layer
 * @param {string} label
 * @param {string} edit
 * @param {{key?: (string | number)[]}} more
 * @returns {import("../shell/typing.js").Target}
 */
export function elementTarget(layer, label, edit, more = {}) {
  const look = lookOf();
  const handle = handleOf(look, layer.path);
  const id = JSON.stringify([handle.id, more.key]);
  return { id, label, edit, details: () => ({ ...look, element: handle.path, ...more }) };
}

export function keyRow(layer, name) {
  const key = known.keys.keys[name], { value = "", from } = layer.keys[name] ?? {};
  const path = layer.path.length || name === "background" ? [name] : ["style", name];
  const drawn = name === "background" ? known.face.background : chosenSpot()?.colours[name];
  const shown = name === "repeat" && value ? Object.entries(value).flat().join(": ") : value;
  const handed = layer.handed?.[name];
  return valueRows(layer, path, words(name), key, shown, { drawn, note: from && `from ${from}`, placeholder: typeof handed === "string" && handed });
}

function valueRows(layer, path, label, key, value, { drawn, note, placeholder, owner = "" } = {}) {
  const id = JSON.stringify([layer.path, path]), hasParts = typeof value === "object", name = `${owner}${label}`;
  const target = elementTarget(layer, name, "set_key", { key: path });
  function clear() {
    opened.delete(id);
    editLook("set_key", { element: layer.path, key: path, value: "" });
  }
  const parts = Array.isArray(value) ? value.map((_, at) => [at, { ...key, parts: {} }]) : Object.entries(key.parts);
  const isOpen = hasParts || opened.has(id), what = "stops" in key.parts ? "gradient" : "parts";
  const toggle = hasParts ? tool("×", `Clear ${name}`, clear)
    : parts.length > 0 && tool(isOpen ? "▴" : "▾", `${name}: ${what}`, () => (opened.delete(id) || opened.add(id), show()));
  const own = hasParts ? h("span.hint", {}, `In ${what === "gradient" ? "a gradient" : "parts"}`)
    : control(layer, path.at(-1), name, key, value, target, drawn, placeholder);
  return h("div", { "data-key": label }, row(label, [own, toggle], { meaning: key.meaning, note }),
    isOpen && h("div.parts", {}, parts.map(([part, each]) =>
      valueRows(layer, [...path, part], words(Array.isArray(value) ? part + 1 : part), each, (hasParts && (value[part] ?? (part === "colour" && value.color))) || "", { owner: `${name} ` }))));
}

function control(layer, name, label, key, value, target, drawn, placeholder) {
  const attributes = { "aria-label": label, "aria-description": key.meaning, placeholder };
  if (key.choices.length && !isQuote(value)) {
    const choices = key.choices.map((each) => [each, { true: "yes", false: "no" }[each] ?? each]);
    const unset = ["", placeholder ? `(${placeholder})` : "–"];
    return choiceField(value, name === layer.sort ? choices : [unset, ...choices], target, attributes);
  }
  const list = name === "font" ? "fonts" : key.choices.length > 0 && `choices-${name}`;
  return [
    key.kind === "colour" && swatch(colourOf(value) ?? drawn, target, value),
    ["picture", "icon"].includes(name) && name === layer.sort &&
      pictureButton(value, label, (chosen) => put(target, value, chosen), { element: view.element }),
    textField(value, target, {
      ...attributes, list, step: key.kind === "number" && key.step, isLong: name === "text",
      class: isQuote(value) && "quote",
    }),
    list && h("datalist", { id: list }, (name === "font" ? known.game.fonts : key.choices).map((each) => h("option", {}, each))),
  ];
}

export function boxField(layer, name) {
  const key = known.keys.box[name], value = layer.keys.box?.value[name] ?? "";
  const target = elementTarget(layer, words(name), "set_key", { key: ["box", name] });
  const [, , width, height] = chosenSpot()?.box ?? [], size = { width, height }[name];
  return h("label", { title: key.meaning, "data-key": name }, h("span", {}, words(name)),
    textField(value, target, {
      step: 0.5, placeholder: size?.toFixed(1).replace(".0", ""), class: isQuote(value) && "quote",
    }));
}
