// Errors, warnings and notes, counted in a line that folds them away.
import { h } from "/static/shared/dom.js";

const box = document.getElementById("messages"), [heading, list] = box.children;
const isRoomy = matchMedia("(min-width: 800px)");
let shown = "", errorsShown = "";

export function showMessages({ messages, counts, isStale }) {
  const wanted = JSON.stringify([messages, counts, isStale]);
  const errors = JSON.stringify(messages.filter((each) => each.severity === "error"));
  if (wanted === shown) return;
  // A new error unfolds them. Otherwise they stay as they were left.
  if (counts.error && errors !== errorsShown) box.open = true;
  else if (box.hidden) box.open = isRoomy.matches;
  [shown, errorsShown] = [wanted, errors];
  box.hidden = !messages.length;
  box.classList.toggle("broken", Boolean(counts.error));
  const counted = Object.entries(counts).map(([severity, count]) => `${count} ${severity}${count === 1 ? "" : "s"}`);
  const staleness = counts.error && isStale ? h("small", {}, " Below is the last good result.") : "";
  heading.replaceChildren(h("b", {}, counted.join(", ")), staleness);
  const unshown = Object.values(counts).reduce((sum, count) => sum + count, -messages.length);
  list.replaceChildren(...messages.map(messageOf), unshown ? h("p", {}, `… and ${unshown} more. `, h("code", {}, "cheesepress check"), " lists them.") : "");
}

function messageOf({ severity, code, file, line, message, hint, source }) {
  return h(`div.message.${severity}`, {},
    h("p", {}, h("b", {}, severity), " ", file && h("code", {}, line ? `${file}:${line}` : file), ` ${message} `, h("small", {}, `[${code}]`)),
    source && h("pre", {}, h("span", {}, line), source),
    hint && h("p.hint", {}, hint));
}
