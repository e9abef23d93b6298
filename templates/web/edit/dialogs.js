// Questions, each in a dialog that gives its answer, or nothing if it is closed.
import { h } from "../shared/dom.js";

// `contents` is given the function that answers.
export function dialog(title, contents) {
  return new Promise((resolve) => {
    let given;
    const answer = (value) => ((given = value), box.close());
    const box = h("dialog", { "aria-label": title, onclose: () => (box.remove(), resolve(given)) },
      h("h2", {}, title), contents(answer),
      h("button.close", { "aria-label": "Close", onclick: () => answer() }, "×"));
    document.body.append(box);
    box.showModal();
  });
}

export const ask = (question, answers) =>
  dialog("Before this is changed", (answer) => [
    // It may open late, so no button has the focus, where a key that was meant for something else would press it.
    h("p", { tabindex: -1, autofocus: "" }, question),
    h("p.buttons", {}, Object.entries(answers).map(([key, words]) => h("button", { onclick: () => answer(key) }, words)),
      h("button", { onclick: () => answer() }, "Leave it as it is")),
  ]);

// Gives the text of each field. `fields` has their labels, each with its choices if it has any.
export const askFor = (title, fields) =>
  dialog(title, (answer) => {
    const inputs = Object.values(fields).map((choices) =>
      choices ? h("select", {}, choices.map((each) => h("option", {}, each))) : h("input", { required: "" }));
    const onsubmit = (event) => (event.preventDefault(), answer(inputs.map((input) => input.value)));
    return h("form", { onsubmit }, Object.keys(fields).map((label, at) => h("label.row", {}, h("span", {}, label), inputs[at])),
      h("p.buttons", {}, h("button.primary", {}, "Add")));
  });
