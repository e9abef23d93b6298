// Joining a field to the game. It saves when it is left, or on Enter, and Escape puts back what was there.
import { setAttribute } from "../../shared/dom.js";
import { commit, discard, isTypedIn, retry, type, typedFor } from "./typing.js";

/**
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 * @param {import("./typing.js").Target} target Its `label` may be changed later.
 * @param {{isProse?: boolean}} options In prose, Enter starts a line and Escape does nothing.
 * @returns {(saved: string) => void} Call it at each drawing. It never replaces typed text that isn't saved yet.
 */
export function bindField(field, target, { isProse = false } = {}) {
  let saved = "";
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.isComposing) return;
    const own = typedFor(target);
    if (event.key === "Enter" && !event.shiftKey) {
      if (own?.refusal) retry(own);
      else commit(target.id);
      event.preventDefault();
    } else if (event.key === "Escape" && (isTypedIn(field) || own?.refusal)) {
      discard(target.id);
      event.preventDefault();
    }
  }
  field.dataset.key = target.id;
  field.addEventListener("input", () => type(target, saved, field.value));
  field.addEventListener("blur", () => commit(target.id));
  if (field instanceof HTMLSelectElement) field.addEventListener("change", () => commit(target.id));
  else if (!isProse) /** @type {HTMLElement} */ (field).addEventListener("keydown", onKey);
  return (value) => {
    saved = value;
    const own = typedFor(target);
    setAttribute(field, "aria-label", target.label);
    setAttribute(field, "aria-invalid", own?.refusal ? true : null);
    setValue(field, own?.text ?? value);
  };
}

/**
 * A field that was wholly selected stays so, since the next key is meant to replace it.
 * @param {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} field
 * @param {string} value
 */
function setValue(field, value) {
  if (field.value === value) return;
  const isSelected = "select" in field && field.selectionStart === 0 && field.selectionEnd === field.value.length;
  field.value = value;
  if (isSelected && field === document.activeElement) field.select();
}
