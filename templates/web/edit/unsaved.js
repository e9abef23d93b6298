// Saying what is saved, and listing the typed text that isn't.
import { h } from "../shared/dom.js";
import { isBusy, known, view } from "./store.js";
import { discard, retry, unsaved } from "./typing.js";

export function savedWords() {
  if (unsaved().some((own) => own.refusal)) return "Not saved";
  if (isBusy()) return "Working…";
  if (unsaved().length) return "Typing…";
  return known.undo && !view.notice?.isFault ? "Saved" : "";
}

export const unsavedList = () => unsaved().filter((own) => own.refusal).map(entry);

/** @param {import("./typing.js").Typed} own */
function entry(own) {
  const { id, label, details } = own.target;
  const { message, hint, theirs, answers } = own.refusal;
  function save() {
    own.was = theirs ?? own.was;
    retry(own);
  }
  const way = theirs !== undefined ? "Save mine" : answers ? "Choose…" : "Try again";
  return h("section.notice.refused.unsaved", { "data-key": `unsaved ${id}`, "aria-label": "Not saved" },
    h("p", {}, h("b", {}, `${label} isn't saved. `), message, " ", hint),
    h("blockquote", {}, own.text),
    h("p.buttons", {},
      h("button", { disabled: !details, onclick: save }, way),
      h("button", { onclick: () => discard(id) }, "Discard")));
}
