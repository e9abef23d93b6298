// Messages, each with the way to the thing at fault, and the list of them all.

import { refilled } from "../../shared/changed.js";
import { h, part, setAttribute, setText } from "../../shared/dom.js";
import { edit, known, show, view } from "./store.js";
import { views } from "./views.js";
import { counted } from "./words.js";

/**
 * @typedef {object} Message
 * @property {string} severity
 * @property {string} code
 * @property {string} message
 * @property {string} [hint]
 * @property {string} [file]
 * @property {number} [line]
 * @property {Record<string, string[]>} [items] The fields at fault, by their item's id.
 * @property {boolean} [isOfRows] Its words name the rows, so its file would add nothing.
 * @property {{label: string, edit: string, details: Record<string, unknown>}} [remedy]
 */

const SEVERITIES = ["error", "warning", "note"];
const MOST_LISTED = 100;

/** @param {Message[]} messages */
export const worst = (messages) => SEVERITIES.find((severity) => messages.some((each) => each.severity === severity));

/** @param {Message} message */
const wayTo = (message) => [...views.values()].map((each) => each.find?.(message)).find(Boolean);

/**
 * @param {Message} message
 * @param {boolean} isInPlace It stands beside the thing at fault, so it needs no way there.
 */
export function messageBox(message, isInPlace = false) {
  function onclick() {
    box.closest("dialog")?.close();
    wayTo(message)?.();
  }
  const way = !isInPlace && wayTo(message) && h("button", { onclick }, "Show me");
  const { remedy } = message;
  const mend = remedy && h("button", { onclick: () => edit(remedy.edit, remedy.details) }, remedy.label);
  const box = h(
    "div.message",
    { class: message.severity },
    h("p", {}, message.message, " ", way, " ", mend),
    message.hint && h("p.hint", {}, message.hint),
    message.file && !message.isOfRows && h("small", {}, message.file, message.line ? `, line ${message.line}` : ""),
  );
  return box;
}

const showList = refilled(part("fault-list"));

export function drawMessages() {
  /** @type {Message[]} */
  const all = known.messages;
  const groups = SEVERITIES.map((severity) => all.filter((each) => each.severity === severity));
  const counts = groups.map(({ length }, at) => length && counted(length, SEVERITIES[at]));
  const sorted = groups.flat();
  const isOpen = all.length > 0 && Boolean(view.isListOpen || known.isStale || !known.game);
  part("faults").className = worst(all) ?? "";
  part("fault-summary").onclick = () => show({ isListOpen: !isOpen });
  setAttribute(part("fault-summary"), "aria-expanded", isOpen);
  setAttribute(part("fault-summary"), "disabled", !all.length);
  setText(part("fault-count"), counts.filter(Boolean).join(", ") || (known.edition ? "No faults" : "Reading…"));
  setText(part("first-fault"), isOpen ? "" : (sorted[0]?.message ?? ""));
  part("fault-list").hidden = !isOpen;
  const wanted = isOpen ? sorted.slice(0, MOST_LISTED) : [];
  const more = isOpen ? sorted.length - wanted.length : 0;
  showList([wanted, more], () => [
    wanted.map((each) => messageBox(each)),
    more > 0 && h("p", {}, `… and ${more} more.`),
  ]);
}

/** @param {Element} holder It stands beside the thing at fault. */
export function messageList(holder) {
  const showAll = refilled(holder);
  return (/** @type {Message[]} */ all) => showAll(all, () => all.map((each) => messageBox(each, true)));
}

/**
 * The first card that a message is about, with the fields at fault.
 * @param {Message} message
 * @returns {{set: string, item: string, fields: string[]} | undefined}
 */
export function firstItemOf(message) {
  const [id, fields] = Object.entries(message.items ?? {})[0] ?? [];
  for (const set of id ? (known.game?.sets ?? []) : []) {
    const item = set.items.find((/** @type {{id: string}} */ each) => each.id === id);
    if (item) return { set: set.name, item: item.key, fields };
  }
  return undefined;
}
