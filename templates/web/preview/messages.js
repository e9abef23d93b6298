// Errors, warnings and notes, counted in a line that folds them away.
import { fill, h, part } from "../shared/dom.js";

/**
 * @typedef {object} Message
 * @property {string} severity
 * @property {string} code
 * @property {string | null} file
 * @property {number | null} line
 * @property {string} message
 * @property {string} hint
 * @property {string} source The line itself.
 */

const box = /** @type {HTMLDetailsElement} */ (part("messages"));
const isRoomy = matchMedia("(min-width: 800px)");
let shown = "";
let errorsShown = "";

/** @param {import("./page.js").Summary} summary */
export function showMessages({ messages, counts, isStale }) {
  const wanted = JSON.stringify([messages, counts, isStale]);
  const errors = JSON.stringify(messages.filter((each) => each.severity === "error"));
  if (wanted === shown) return;
  // A new error unfolds them. Otherwise they stay as they were left.
  if (counts.error && errors !== errorsShown) box.open = true;
  else if (box.hidden) box.open = isRoomy.matches;
  shown = wanted;
  errorsShown = errors;
  box.hidden = !messages.length;
  box.classList.toggle("broken", Boolean(counts.error));
  const counted = Object.entries(counts).map(([severity, count]) => `${count} ${severity}${count === 1 ? "" : "s"}`);
  const staleness = counts.error > 0 && isStale && h("small", {}, " Below is the last good result.");
  fill(part("message-count"), h("b", {}, counted.join(", ")), staleness);
  const unshown = Object.values(counts).reduce((sum, count) => sum + count, -messages.length);
  const rest = h("p", {}, `… and ${unshown} more. `, h("code", {}, "cheesepress check"), " lists them.");
  fill(part("message-list"), messages.map(messageOf), unshown > 0 && rest);
}

/** @param {Message} message */
function messageOf({ severity, code, file, line, message, hint, source }) {
  const place = file && h("code", {}, line ? `${file}:${line}` : file);
  return h(
    "div.message",
    { class: severity },
    h("p", {}, h("b", {}, severity), " ", place, ` ${message} `, h("small", {}, `[${code}]`)),
    source && h("pre", {}, h("span", {}, line), source),
    hint && h("p.hint", {}, hint),
  );
}
