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
