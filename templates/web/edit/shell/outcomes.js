// What the views that run jobs share: choices for a job, and the place where its outcome is shown.
import { fill, h } from "../../shared/dom.js";
import { messageBox } from "./messages.js";

const MOST_MESSAGES = 30;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  control.setAttribute("aria-label", label);
  return h("label.field", {}, h("span", {}, label), control);
}

/** @param {string[][]} choices Each is a value and its words. */
export const optionsOf = (choices) => choices.map(([value, words]) => new Option(words ?? value, value));

/**
 * @param {Record<string, string>} choices The words of each, by its value.
 * @param {Record<string, unknown>} attributes
 */
export const selectOf = (choices, attributes = {}) => h("select", attributes, optionsOf(Object.entries(choices)));

/**
 * Fills the holder again only when what it shows has changed, so that its buttons keep the focus.
 * @param {HTMLElement} holder
 * @returns {(about: unknown, contents: () => unknown) => void}
 */
export function refilled(holder) {
  let last = "";
  return (about, contents) => {
    const now = JSON.stringify([about]);
    if (now === last) return;
    last = now;
    fill(holder, contents());
  };
}

/** @param {import("./jobs.js").Job | undefined} job */
export function messagesOf(job) {
  const all = job?.messages ?? [];
  const errors = all.filter((each) => each.severity === "error");
  return (errors.length ? errors : all).slice(0, MOST_MESSAGES).map((each) => messageBox(each));
}

/**
 * @param {number} count
 * @param {string} thing
 */
export const counted = (count, thing) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
