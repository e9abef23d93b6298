// Making the page match a fresh copy of it. Elements are kept, and with them the focus, the scroll and what is being typed.
import { listen, matchAttributes } from "../shared/dom.js";

export function patchChildren(shown, wanted) {
  const before = [...shown.childNodes];
  wanted.forEach((node, index) => (before[index] ? patch(before[index], node) : shown.append(node)));
  before.slice(wanted.length).forEach((node) => node.remove());
}

function patch(shown, wanted) {
  if (shown.nodeName !== wanted.nodeName || shown.dataset?.key !== wanted.dataset?.key) {
    shown.querySelectorAll?.(":focus").forEach((field) => (field.handlers = {}));
    return shown.replaceWith(wanted);
  }
  if (shown.nodeType === Node.TEXT_NODE) return void (shown.data === wanted.data || (shown.data = wanted.data));
  matchAttributes(shown, wanted);
  for (const type in { ...shown.handlers, ...wanted.handlers }) listen(shown, type, wanted.handlers?.[type]);
  patchChildren(shown, [...wanted.childNodes]);
  if (!("given" in wanted) || shown.isSaving) return;
  const isTyping = shown === document.activeElement && shown.isTyped;
  shown.given = wanted.given;
  if (!isTyping && shown.value !== wanted.given) shown.value = wanted.given;
}
