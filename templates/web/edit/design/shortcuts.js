// The keyboard, wherever it isn't typing into something.
import { nudge } from "./dragging.js";
import { remove, reorder } from "./layers.js";
import { goTo } from "./stage.js";
import { show, view } from "../old/store.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const KEYS = {
  "Arrows": "Move the element by 0.5 mm, or with Shift by 5 mm",
  "Ctrl + arrows": "Resize it",
  "] and [": "Bring it forward, and send it backward",
  "Delete": "Remove it",
  "Escape": "Choose what holds it, and then the background",
  "Page Down, Page Up": "The next card, and the one before",
  "Shift, while dragging": "Keep to a straight line, or keep its shape",
  "Alt, while dragging": "Don't snap",
};

function actionFor({ key, target, shiftKey, ctrlKey, metaKey, altKey }) {
  const isCommand = (ctrlKey || metaKey) && !altKey;
  if (target.matches("input, textarea, select")) return null;
  if (key === "PageDown" || key === "PageUp") return isCommand ? null : () => goTo(view.index + (key === "PageUp" ? -1 : 1));
  if (!view.element.length) return null;
  if (key in ARROWS && !altKey) return () => nudge(...ARROWS[key].map((way) => way * (shiftKey ? 5 : 0.5)), isCommand);
  return { "]": () => reorder(1), "[": () => reorder(-1), Delete: remove, Backspace: remove, Escape: () => show({ element: view.element.slice(0, -1) }) }[key];
}

export function onKey(event) {
  const action = actionFor(event);
  if (action) event.preventDefault(), action();
}
