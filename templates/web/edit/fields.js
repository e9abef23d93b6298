// The controls. Each saves when it is left, or on Enter, and Escape puts back what was there.
import { h } from "../shared/dom.js";
import { abandon, begin, show } from "./store.js";

async function commit(field, save, value = field.value) {
  field.isTyped = false;
  if (value === field.given) return abandon();
  field.value = field.given = value;
  field.isSaving = (field.isSaving ?? 0) + 1;
  await save(value);
  field.isSaving--;
  show();
}

// With a `step`, the up and down keys change its number. `isLong` gives several lines, and then Shift+Enter starts one.
export function textField(value, save, { step, isLong, isProse, ...attributes } = {}) {
  function onkeydown(event) {
    const field = event.currentTarget, way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const number = /^(-?\d*\.?\d+)(\D*)$/.exec(field.value || field.placeholder || "0");
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing && !isProse) commit(field, save);
    else if (event.key === "Escape" && field.isTyped) (field.value = field.given), commit(field, save);
    else if (way && step && number) commit(field, save, +(+number[1] + way * step * (event.shiftKey ? 10 : 1)).toFixed(3) + number[2]);
    else return;
    event.preventDefault();
  }
  const hasLines = isLong || isProse || /\n/.test(value);
  return h(hasLines ? "textarea" : "input", {
    value, rows: hasLines && 1, autocomplete: "off", spellcheck: hasLines ? "true" : "false", ...attributes, onkeydown,
    oninput: (event) => ((event.currentTarget.isTyped = true), begin()),
    onblur: (event) => event.currentTarget.isTyped && commit(event.currentTarget, save),
  });
}

// `choices` are words, or pairs of a value and its words. A value that is none of them is shown too.
export function choiceField(value, choices, save, attributes = {}) {
  const pairs = choices.map((each) => (Array.isArray(each) ? each : [each, each]));
  if (!pairs.some(([each]) => each === value)) pairs.unshift([value, value]);
  return h("select", { ...attributes, value, onchange: (event) => commit(event.currentTarget, save) },
    pairs.map(([each, words]) => Object.assign(document.createElement("option"), { value: each, textContent: words })));
}

export function swatch(colour, save, label, disabled = false) {
  const onchange = (event) => commit(event.currentTarget, (value) => save(value.toUpperCase()));
  return h(colour ? "input.swatch" : "input.swatch.unset", {
    type: "color", value: colour?.slice(0, 7) ?? "#fffffe", "aria-label": `Pick ${label}`, disabled, onchange,
  });
}

export const row = (label, control, { meaning, note } = {}) =>
  h("div.row", { title: meaning, "data-key": label }, h("span", {}, label), h("div.control", {}, control), note && h("small", {}, note));

export const words = (name) => String(name).replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
export const tool = (sign, label, onclick, disabled = false) => h("button.tool", { "aria-label": label, title: label, onclick, disabled }, sign);
