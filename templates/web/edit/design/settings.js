// One row of the panel: a label, a field, and the buttons that help to fill it.

import { refilled } from "../../shared/changed.js";
import { fill, h, setAttribute, setText } from "../../shared/dom.js";
import { takeDrops } from "../../shared/drops.js";
import { keyedList } from "../../shared/keyed.js";
import { bindField } from "../shell/fields.js";
import { optionsOf } from "../shell/forms.js";
import { put } from "../shell/typing.js";
import { addIcon, chooseIcon, choosePicture, putPicture } from "./art.js";
import { lookOf } from "./face.js";
import { addFonts, chooseFont } from "./fonts.js";
import { signButton } from "./widgets.js";

/**
 * @typedef {HTMLInputElement | HTMLTextAreaElement} TextField
 *
 * @typedef {object} Setting
 * @property {import("../shell/typing.js").Target} target
 * @property {string} label
 * @property {string} value
 * @property {"colour" | "picture" | "font" | "text"} [holds] It decides which button helps.
 * @property {import("./face.js").Json} [where] Where a new picture or font goes.
 * @property {string} [colour] As it is drawn.
 * @property {string[][]} [choices] Each value with its words. Nothing else can be typed.
 * @property {string[]} [suggestions]
 * @property {number} [step] By which the up and down keys change its number.
 * @property {string} [placeholder]
 * @property {string} [meaning]
 * @property {string} [note]
 * @property {boolean} [isFixed]
 * @property {boolean} [isAtFault]
 * @property {number} [depth] How many values it is a part of.
 * @property {{sign: string, label: string, act: () => unknown}} [toggle]
 */

/** @param {string} value */
export const isQuote = (value) => /\{[{%]/.test(value);

/** @type {(setting: Setting, text: string) => void} */
const putIn = ({ target, value }, text) => put(target, value, text);

/** @param {Setting} setting */
function tagFor({ choices, holds, value }) {
  if (choices) return "select";
  return holds === "text" || value.includes("\n") ? "textarea" : "input";
}

/** @type {(event: KeyboardEvent, field: TextField, setting: Setting) => void} */
function stepNumber(event, field, setting) {
  const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const number = /^(-?\d*\.?\d+)(\D*)$/.exec(field.value || field.placeholder || "0");
  if (!(way && setting.step && number)) return;
  event.preventDefault();
  const stepped = Number(number[1]) + way * setting.step * (event.shiftKey ? 10 : 1);
  putIn(setting, Number(stepped.toFixed(3)) + number[2]);
}

/** @type {(field: TextField, now: () => Setting) => HTMLElement} */
function iconButton(field, now) {
  let hasCursor = false;
  /** @param {string | undefined} icon */
  function insert(icon) {
    if (!icon) return;
    const end = field.value.length;
    if (!hasCursor) field.setSelectionRange(end, end);
    field.setRangeText(`:${icon}:`, field.selectionStart ?? end, field.selectionEnd ?? end, "end");
    putIn(now(), field.value);
    field.focus();
  }
  field.addEventListener("focus", () => {
    hasCursor = true;
  });
  takeDrops(field, async ([file]) => insert(await addIcon(file)));
  return signButton("★", `Insert an icon in ${now().target.label}`, async () => insert(await chooseIcon()));
}

/** @param {() => Setting} now */
function chooserButton(now) {
  return signButton(now().holds === "font" ? "Aa" : "▣", `Choose ${now().target.label}`, async () => {
    const { holds, where } = now();
    const chosen = await (holds === "font" ? chooseFont() : choosePicture());
    if (typeof chosen === "string") putIn(now(), chosen);
    else if (Array.isArray(chosen)) addFonts(chosen, where?.element);
    else if (chosen && where) putPicture(chosen, where);
    else if (chosen) await addIcon(chosen).then((name) => name && putIn(now(), name));
  });
}

/** @param {() => Setting} now */
function swatch(now) {
  const element = h("input.colour-well", { type: "color", "aria-label": `Pick ${now().target.label}` });
  element.onchange = () => putIn(now(), element.value.toUpperCase());
  let shown = "";
  function update() {
    const colour = now().colour?.slice(0, 7) ?? "#fffffe";
    if (colour !== shown) element.value = colour; // Or a drawing would undo a choice that is half made.
    shown = colour;
    element.classList.toggle("unset", !now().colour);
  }
  return { element, update };
}

/** @param {Setting} first */
function settingRow(first) {
  let setting = first;
  const now = () => setting;
  const field = h(tagFor(first), { autocomplete: "off", spellcheck: String(first.holds === "text"), rows: 1 });
  const showValue = bindField(field, first.target);
  const list = first.suggestions && h("datalist", { id: `suggestions ${first.target.id}` });
  const showOptions = refilled(list ?? field);
  const well = first.holds === "colour" && !first.isFixed ? swatch(now) : undefined;
  const helpers = h("span");
  if (!(field instanceof HTMLSelectElement || first.isFixed)) {
    /** @type {HTMLElement} */ (field).addEventListener("keydown", (event) => stepNumber(event, field, setting));
    if (first.holds === "text") fill(helpers, iconButton(field, now));
    if (first.holds === "font" || first.holds === "picture") fill(helpers, chooserButton(now));
  }
  const toggle = h("button.sign.quiet", { onclick: () => setting.toggle?.act() });
  const note = h("small");
  const controls = h("div", {}, well?.element, field, helpers, list, toggle);
  const element = h("div.setting", { "data-depth": first.depth }, h("span", {}, first.label), controls, note);
  setAttribute(field, "list", list?.id);

  /** @param {Setting} latest */
  function update(latest) {
    setting = latest;
    const { value, choices, suggestions } = setting;
    const isListed = !choices || choices.some(([each]) => each === value);
    const options = isListed ? (choices ?? suggestions) : [value, ...choices];
    if (options) showOptions(options, () => optionsOf(options));
    showValue(value);
    if (setting.isAtFault) setAttribute(field, "aria-invalid", true);
    field.classList.toggle("worked-out", isQuote(value));
    setAttribute(field, "placeholder", setting.placeholder);
    setAttribute(field, "readonly", setting.isFixed && "");
    setAttribute(element, "title", setting.meaning?.replaceAll("`", ""));
    setText(note, setting.note ?? "");
    toggle.hidden = !setting.toggle;
    setText(toggle, setting.toggle?.sign ?? "");
    for (const name of ["aria-label", "title"]) setAttribute(toggle, name, setting.toggle?.label);
    well?.update();
  }
  return { element, update };
}

/**
 * A row is made anew for another card, since its target names the card, and when it needs another sort of field.
 * @param {Element} holder
 */
export function settingList(holder) {
  // A cell's id names its card, which is shown before its face comes. Made anew then, it would lose the next keys.
  /** @param {Setting} each */
  const faceOf = (each) => (each.target.edit === "set_cell" ? null : lookOf());
  /** @param {Setting} each */
  const keyOf = (each) => JSON.stringify([faceOf(each), each.target.id, tagFor(each), each.holds, each.isFixed]);
  return keyedList(holder, keyOf, settingRow);
}
