// A move's key makes that move, the arrows go from move to move, and U undoes. A double press is one press.

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
// One key each, so that none is the start of another. U is taken, and I and O look like figures.
const MOVE_KEYS = "123456789ABCDEFGHJKLMNPQRSTVWXYZ";
const DOUBLE_PRESS_MS = 300;

/** @param {number} number */
export const keyOf = (number) => MOVE_KEYS[number] ?? "";

let pressedAt = -Infinity;

/** @param {KeyboardEvent} event */
function isRepeated({ key, repeat, timeStamp }) {
  if (repeat) return !(key in STEPS) && key !== "Tab" && !key.startsWith("Page");
  const isPress = key === "Enter" || key === " ";
  if (isPress && timeStamp - pressedAt < DOUBLE_PRESS_MS) return true;
  pressedAt = isPress ? timeStamp : -Infinity;
  return false;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target instanceof Element && event.target.closest("form")) return;
  if (document.querySelector("dialog[open]")) return;
  // A key that is held down, or bounces, must not play on.
  if (isRepeated(event)) return event.preventDefault();
  const moves = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#turn .move")]);
  const at = moves.findIndex((move) => move.matches(":focus"));
  const key = event.key.toUpperCase();
  if (key.length === 1 && MOVE_KEYS.includes(key)) moves[MOVE_KEYS.indexOf(key)]?.click();
  else if (key === "U") document.getElementById("undo")?.click();
  else if (event.key in STEPS && at >= 0) moves.at((at + STEPS[event.key]) % moves.length)?.focus();
  else return;
  event.preventDefault();
}

/**
 * The second click of a pair lands on whatever the first has put there.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("main button")) return;
  event.preventDefault();
  event.stopPropagation();
}

export function listenForKeys() {
  addEventListener("keydown", onKey);
  addEventListener("click", dropSecondClick, { capture: true });
}
