// Questions, each in a dialog that gives its answer, or nothing if it is closed.
import { h } from "./dom.js";

/**
 * @template [Answer=any]
 * @param {string} title
 * @param {(answer: (given?: Answer) => void) => unknown} contents
 * @returns {Promise<Answer | undefined>}
 */
export function dialog(title, contents) {
  return new Promise((resolve) => {
    /** @type {Answer | undefined} */
    let given;
    /** @param {Answer} [value] */
    function answer(value) {
      given = value;
      box.close();
    }
    function onclose() {
      box.remove();
      resolve(given);
    }
    const close = h("button.close.quiet", { "aria-label": "Close", onclick: () => answer() }, "×");
    const box = h("dialog", { "aria-label": title, onclose }, h("h2", {}, title), contents(answer), close);
    document.body.append(box);
    box.showModal();
  });
}

/**
 * @param {string} question
 * @param {Record<string, string>} answers The words of each, by its key.
 * @returns {Promise<string | undefined>}
 */
export function ask(question, answers) {
  return dialog("Before this is changed", (answer) => {
    const buttons = Object.entries(answers).map(([key, words]) => h("button", { onclick: () => answer(key) }, words));
    return [
      // It may open late, so no button has the focus, where a key that was meant for something else would press it.
      h("p", { tabindex: -1, autofocus: "" }, question),
      h("p.buttons", {}, buttons, h("button", { onclick: () => answer() }, "Leave it as it is")),
    ];
  });
}

/** @param {string[] | null} choices */
function control(choices) {
  const options = choices?.map((each) => new Option(each));
  return options ? h("select", {}, options) : h("input", { required: "" });
}

/**
 * @param {string} title
 * @param {Record<string, string[] | null>} fields Their labels, each with its choices if it has any.
 * @returns {Promise<string[] | undefined>} The text of each.
 */
export function askFor(title, fields, action = "Add") {
  return dialog(title, (answer) => {
    const inputs = Object.values(fields).map(control);
    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      answer(inputs.map((input) => input.value));
    }
    const rows = Object.keys(fields).map((label, at) => h("label.field", {}, h("span", {}, label), inputs[at]));
    return h("form", { onsubmit }, rows, h("p.buttons", {}, h("button.primary", {}, action)));
  });
}
