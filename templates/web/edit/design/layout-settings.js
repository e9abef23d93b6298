// The settings for any key of the layout language, made from the server's account of it.
import { known, show } from "../shell/store.js";
import { inWords } from "../shell/words.js";
import { handleOf } from "./element-names.js";
import { chosenSpot, editLook, inMm, lookOf } from "./face.js";
import { isQuote } from "./settings.js";

/**
 * @typedef {import("./face.js").Layer} Layer
 * @typedef {import("./settings.js").Setting} Setting
 * @typedef {{kind: string, step: number, choices: string[], meaning: string, parts: Record<string, Key>}} Key
 * @typedef {{path: (string | number)[], key: Key, value: any, label: string, owner: string, depth: number}} Value
 */

/** @type {Record<string, string>} */
const FLAGS = { true: "yes", false: "no" };
/** @type {Record<string, Setting["holds"]>} */
const HOLDS = { text: "text", font: "font", picture: "picture", icon: "picture" };
/** @type {Set<string>} The values whose parts are on show, though they have none yet. */
const opened = new Set();
const paper = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/** @param {string} value */
export function colourOf(value) {
  if (!CSS.supports("color", value)) return undefined;
  paper.fillStyle = value;
  return paper.fillStyle.startsWith("#") ? paper.fillStyle : undefined;
}

/**
 * The face is noted now, since another may be on show when the text is saved.
 * @param {Layer} layer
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

/** @type {(layer: Layer, name: string) => Setting[]} The key's own, and then those of its parts. */
export function keySettings(layer, name) {
  const { value: written = "", from = "" } = layer.keys[name] ?? {};
  const path = layer.path.length || name === "background" ? [name] : ["style", name];
  const value = name === "repeat" && written ? Object.entries(written).flat().join(": ") : written;
  const key = known.keys.keys[name];
  // Beside the set's own size, that of its words needs another name.
  const label = name === "size" && !layer.path.length ? "Type size" : inWords(name);
  const [own, ...parts] = valueSettings(layer, { path, key, value, label, owner: "", depth: 0 });
  const handed = layer.handed?.[name];
  if (typeof handed === "string") own.placeholder ??= handed;
  if (own.choices && name !== layer.sort) own.choices[0] = ["", own.placeholder ? `(${own.placeholder})` : "–"];
  if (own.choices && name === layer.sort) own.choices.shift();
  own.colour ??= name === "background" ? known.face.background : chosenSpot()?.colours[name];
  own.holds ??= HOLDS[name];
  return [{ ...own, note: from && `from ${from}`, where: { element: layer.path } }, ...parts];
}

/** @type {(layer: Layer, value: Value) => Setting[]} */
function valueSettings(layer, { path, key, value, label, owner, depth }) {
  const name = owner + label;
  const target = elementTarget(layer, name, "set_key", { key: path });
  const hasParts = typeof value === "object";
  const what = "stops" in key.parts ? "gradient" : "parts";
  /** @type {[string | number, Key][]} */
  const parts = Array.isArray(value) ? value.map((_, at) => [at, { ...key, parts: {} }]) : Object.entries(key.parts);
  const isOpen = hasParts || opened.has(target.id);
  function clear() {
    opened.delete(target.id);
    editLook("set_key", { element: layer.path, key: path, value: "" });
  }
  function toggle() {
    if (!opened.delete(target.id)) opened.add(target.id);
    show();
  }
  /** @type {Setting} */
  const own = { target, label, depth, meaning: key.meaning, ...(hasParts ? { value: "" } : fieldFor(key, value)) };
  if (hasParts) {
    own.isFixed = true;
    own.placeholder = what === "gradient" ? "A gradient" : "In parts";
    own.toggle = { sign: "×", label: `Clear ${name}`, act: clear };
  } else if (parts.length) {
    own.toggle = { sign: isOpen ? "▴" : "▾", label: `${name}: ${what}`, act: toggle };
  }
  const inner = (isOpen ? parts : []).flatMap(([part, each]) => {
    const written = hasParts && (value[part] ?? (part === "colour" && value.color));
    const named = { label: inWords(typeof part === "number" ? part + 1 : part), owner: `${name} `, depth: depth + 1 };
    return valueSettings(layer, { path: [...path, part], key: each, value: written || "", ...named });
  });
  return [own, ...inner];
}

/** @type {(key: Key, value: string) => Partial<Setting> & {value: string}} */
function fieldFor({ kind, step, choices }, value) {
  if (choices.length && isQuote(value)) return { value, suggestions: choices };
  if (choices.length) return { value, choices: [["", "–"], ...choices.map((each) => [each, FLAGS[each] ?? each])] };
  if (kind === "colour") return { value, holds: "colour", colour: colourOf(value) };
  return { value, step: kind === "number" ? step : undefined };
}

/** @type {(layer: Layer, name: string) => Setting} */
export function boxSetting(layer, name) {
  const size = chosenSpot()?.box.slice(2)[["width", "height"].indexOf(name)];
  return {
    target: elementTarget(layer, inWords(name), "set_key", { key: ["box", name] }),
    label: inWords(name),
    value: String(layer.keys.box?.value[name] ?? ""),
    meaning: known.keys.box[name].meaning,
    placeholder: size === undefined ? undefined : String(inMm(size)),
    step: 0.5,
  };
}
