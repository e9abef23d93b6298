// The parts of a form, and a dialog that asks for a few words.
import { dialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  control.setAttribute("aria-label", label);
  return h("label.field", {}, h("span", {}, label), control);
}

/** @param {(string | number | string[])[]} choices Each is a value, or a value and its words. */
export const optionsOf = (choices) =>
  choices.map((each) => (Array.isArray(each) ? new Option(each[1], each[0]) : new Option(String(each))));

/**
 * @param {Record<string, string>} choices The words of each, by its value.
 * @param {Record<string, unknown>} attributes
 */
export const selectOf = (choices, attributes = {}) => h("select", attributes, optionsOf(Object.entries(choices)));

/**
 * @param {string} title
 * @param {Record<string, string>} fields What each holds at first, by its label.
 * @returns {Promise<string[]>} The text of each, or none if the dialog is closed.
 */
export async function askFor(title, fields, action = "Add") {
  const given = await dialog(title, (answer) => {
    const inputs = Object.values(fields).map((value) => h("input", { required: "", value }));
    for (const input of inputs) input.onfocus = () => input.select();
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      answer(inputs.map((input) => input.value.trim()));
    }
    const rows = Object.keys(fields).map((label, at) => labelled(label, inputs[at]));
    return h("form", { onsubmit }, rows, h("p.buttons", {}, h("button.primary", {}, action)));
  });
  return given ?? [];
}
