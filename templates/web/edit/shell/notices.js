// Saying what is saved, listing the typed text that isn't, and the toast that `tell` asks for.
import { h, part, setText } from "../../shared/dom.js";
import { keyedList } from "../../shared/keyed.js";
import { isSaving, known, tell, view } from "./store.js";
import { discard, retry, unsaved } from "./typing.js";

/** @typedef {import("./typing.js").Typed} Typed */

export function savedWords() {
  if (unsaved().some((own) => own.refusal)) return "Not saved";
  if (isSaving()) return "Saving…";
  if (unsaved().length) return "Typing…";
  return (known.undo || known.redo) && !view.notice?.isFault ? "Saved" : "";
}

/** @param {Typed} first */
function unsavedToast(first) {
  let own = first;
  function save() {
    own.was = own.refusal?.theirs ?? own.was;
    retry(own);
  }
  const reason = h("span");
  const text = h("blockquote");
  const again = h("button", { onclick: save });
  const element = h(
    "section.toast.refused",
    { "aria-label": "Not saved" },
    h("p", {}, h("b", {}, `${own.target.label} isn't saved. `), reason),
    text,
    h("p.buttons", {}, again, h("button", { onclick: () => discard(own.target.id) }, "Discard")),
  );
  /** @param {Typed} latest */
  function update(latest) {
    own = latest;
    const { message = "", theirs, answers } = own.refusal ?? {};
    setText(reason, message);
    setText(text, own.text);
    setText(again, theirs === undefined ? (answers ? "Choose…" : "Try again") : "Save mine");
    again.disabled = !own.target.details;
  }
  return { element, update };
}

/** @param {{text: string, isFault?: boolean}} notice */
function toast({ text, isFault }) {
  const dismiss = h("button.quiet", { "aria-label": "Dismiss", onclick: () => tell("") }, "×");
  return { element: h("div.toast.in-line", { class: isFault && "refused" }, h("p", {}, text), dismiss) };
}

const showUnsaved = keyedList(part("unsaved"), (own) => own.target.id, unsavedToast);
const showNotice = keyedList(part("notice"), (notice) => JSON.stringify(notice), toast);

export function drawNotices() {
  showUnsaved(unsaved().filter((own) => own.refusal));
  showNotice(view.notice ? [view.notice] : []);
}
