// The keyboard, wherever it isn't typing into something.
import { known, show, view } from "../shell/store.js";
import { remove, reorder } from "./layers.js";
import { nudge } from "./moving.js";
import { goToCard } from "./strip.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, () => unknown>} */
const ON_AN_ELEMENT = {
  "]": () => reorder(1),
  "[": () => reorder(-1),
  Delete: remove,
  Backspace: remove,
  Escape: () => show({ element: view.element.slice(0, -1) }),
};
export const KEYS = {
  Arrows: "Move the element by 0.5 mm, or with Shift by 5 mm",
  "Ctrl + arrows": "Resize it",
  "] and [": "Bring it forward, and send it backward",
  Delete: "Remove it",
  Escape: "Choose what holds it, and then the background",
  "Page Down, Page Up": "The next card, and the one before",
  "Up and down, in a setting": "Change its number",
  "Shift, while dragging": "Keep to a straight line, or keep its shape",
  "Alt, while dragging": "Don't snap",
};

/** @param {KeyboardEvent} event */
function actionFor({ key, target, shiftKey, ctrlKey, metaKey, altKey }) {
  const isCommand = (ctrlKey || metaKey) && !altKey;
  if (!known.face || (target instanceof Element && target.matches("input, textarea, select"))) return undefined;
  if (key === "PageDown" && !isCommand) return () => goToCard(view.index + 1);
  if (key === "PageUp" && !isCommand) return () => goToCard(view.index - 1);
  if (!view.element.length) return undefined;
  if (!(key in ARROWS) || altKey) return ON_AN_ELEMENT[key];
  const [across, down] = ARROWS[key].map((way) => way * (shiftKey ? 5 : 0.5));
  return () => nudge(across, down, isCommand);
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}
