// The controls. Each saves when it is left, or on Enter, and Escape puts back what was there.
import { h } from "./dom.js";
import { commit, discard, isTypedIn, retry, type, typedFor } from "../shell/typing.js";

/**
 * @typedef {import("../shell/typing.js").Target} Target
 * @typedef {import("./store.js").Json} Json
 */

/**
 * Saves a value that was chosen, and not typed.
 * @param {Target} target
 * @param {string} was
 * @param {string} text
 */
export function put(target, was, text) {
  type(target, was, text);
  commit(target.id);
}

/**
 * With a `step`, the up and down keys change its number. `isLong` gives several lines, and then Shift+Enter starts one.
 * In prose, Enter starts a line and Escape does nothing, since there is much to lose.
 * @param {string} value
 * @param {Target} target
 * @param {Json} options The rest are attributes.
 */
export function textField(value, target, { step, isLong, isProse, ...attributes } = {}) {
  /** @param {KeyboardEvent & {currentTarget: HTMLInputElement}} event */
  function onkeydown(event) {
    if (isProse || event.isComposing) return;
    const field = event.currentTarget;
    const own = typedFor(target);
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = /^(-?\d*\.?\d+)(\D*)$/.exec(field.value || field.placeholder || "0");
    if (event.key === "Enter" && !event.shiftKey) {
      if (own?.refusal) retry(own);
      else commit(target.id);
    } else if (event.key === "Escape" && (isTypedIn(field) || own?.refusal)) {
      discard(target.id);
    } else if (way && step && number) {
      const stepped = Number(number[1]) + way * step * (event.shiftKey ? 10 : 1);
      put(target, value, Number(stepped.toFixed(3)) + number[2]);
    } else {
      return;
    }
    event.preventDefault();
  }
  const own = typedFor(target);
  const focused = document.activeElement;
  // It is never swapped for the other sort of field while it is in use.
  const isInUse = focused instanceof HTMLElement && focused.dataset.key === target.id;
  const hasLines = isInUse ? focused.matches("textarea") : Boolean(isLong || isProse || value.includes("\n"));
  return h(hasLines ? "textarea" : "input", {
    "data-key": target.id, "aria-label": target.label, value: own?.text ?? value,
    rows: hasLines && 1, autocomplete: "off", spellcheck: String(hasLines),
    ...attributes,
    ...(own?.refusal && { "aria-invalid": true }),
    onkeydown,
    oninput: (/** @type {Json} */ event) => type(target, value, event.currentTarget.value),
    onblur: () => commit(target.id),
  });
}

/**
 * @param {string} value One that is none of the choices is shown too.
 * @param {(string | string[])[]} choices Words, or pairs of a value and its words.
 * @param {Target} target
 * @param {Json} attributes
 */
export function choiceField(value, choices, target, attributes = {}) {
  const pairs = choices.map((each) => (Array.isArray(each) ? each : [each, each]));
  if (!pairs.some(([each]) => each === value)) pairs.unshift([value, value]);
  const onchange = (/** @type {Json} */ event) => put(target, value, event.currentTarget.value);
  const shown = typedFor(target)?.text ?? value;
  return h("select", { "data-key": target.id, "aria-label": target.label, ...attributes, value: shown, onchange },
    pairs.map(([each, name]) => new Option(name, each)));
}

/**
 * @param {string | undefined} colour As it is drawn.
 * @param {Target} target
 * @param {string} value As it is written.
 */
export function swatch(colour, target, value, disabled = false) {
  const onchange = (/** @type {Json} */ event) => put(target, value, event.currentTarget.value.toUpperCase());
  return h(colour ? "input.swatch" : "input.swatch.unset", {
    type: "color", value: colour?.slice(0, 7) ?? "#fffffe", "aria-label": `Pick ${target.label}`, disabled, onchange,
  });
}

/** @type {(label: string, control: unknown, more?: Json) => HTMLElement} */
export const row = (label, control, { meaning, note, key = label } = {}) =>
  h("div.row", { title: meaning, "data-key": key },
    h("span", {}, label), h("div.control", {}, control), note && h("small", {}, note));

/** @param {string | number} name */
export const words = (name) => String(name).replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** @type {(sign: string, label: string, onclick: (event: MouseEvent) => unknown, disabled?: boolean) => HTMLElement} */
export const tool = (sign, label, onclick, disabled = false) =>
  h("button.tool", { "aria-label": label, title: label, onclick, disabled }, sign);

export const valueTarget = (path, label) =>
  ({ id: JSON.stringify(path), label, edit: "set_value", details: () => ({ path }), isCompared: true });
