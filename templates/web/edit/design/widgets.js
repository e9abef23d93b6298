// Small parts that the stage, the list and the panel share.
import { h, setAttribute } from "../../shared/dom.js";
import { worst } from "../shell/messages.js";

/** @type {(sign: string, label: string, onclick: () => unknown) => HTMLButtonElement} */
export const signButton = (sign, label, onclick) =>
  h("button.sign", { "aria-label": label, title: label, onclick }, sign);

/** A mark on something that has messages. */
export function faultFlag() {
  const element = h("b", { role: "img" }, "!");
  /** @param {import("./face.js").Message[]} messages */
  function update(messages) {
    element.hidden = !messages.length;
    element.className = `fault-flag ${worst(messages) ?? ""}`;
    setAttribute(element, "aria-label", worst(messages));
    setAttribute(element, "title", messages[0]?.message);
  }
  return { element, update };
}

/** @type {(picture: Element, name: string, onclick: () => unknown, note?: string) => HTMLButtonElement} */
export const tile = (picture, name, onclick, note = "") =>
  h("button", { "aria-label": name, onclick }, picture, h("span", {}, name), note !== "" && h("small", {}, note));

/** @type {(title: string, tiles: Element[], sort?: string) => unknown} */
export const shelf = (title, tiles, sort = "") =>
  tiles.length > 0 && [title !== "" && h("h3.tiles-title", {}, title), h("div.tiles", { class: sort || null }, tiles)];

/** @param {string} sign */
export const signOf = (sign) => h("i", { "aria-hidden": true }, sign);
