// Messages: finding those about one thing, and the list of them all.
import { h } from "../shared/dom.js";
import { choose, known, show, view } from "./store.js";

const SEVERITIES = ["error", "warning", "note"], MOST = 100;

export const worst = (messages) => SEVERITIES.find((severity) => messages.some((each) => each.severity === severity));
export const aboutLayer = (layer) => (layer?.messages ?? []).map((number) => known.messages[number]).filter(Boolean);
export const aboutItem = (id) => known.messages.filter((each) => Object.hasOwn(each.items, id));
export const atLine = ({ file, line }) => known.messages.filter((each) => each.file === file && each.line === line);
export const dot = (messages) => worst(messages) && h(`b.dot.${worst(messages)}`, { title: messages[0].message, role: "img", "aria-label": worst(messages) }, "!");

export const message = (each, more) =>
  h(`div.message.${each.severity}`, {}, h("p", {}, each.message, " ", more),
    each.hint && h("p.hint", {}, each.hint), each.file && h("small", {}, each.file, each.line && `, line ${each.line}`));

export function messageList() {
  const counts = SEVERITIES.map((severity) => [severity, known.messages.filter((each) => each.severity === severity).length]);
  const summary = counts.filter(([, count]) => count).map(([severity, count]) => `${count} ${severity}${count > 1 ? "s" : ""}`).join(", ");
  const sorted = SEVERITIES.flatMap((severity) => known.messages.filter((each) => each.severity === severity));
  const isOpen = Boolean(summary) && Boolean(view.isListOpen || known.isStale || !known.game);
  return h(`footer.${worst(known.messages) ?? "sound"}`, {},
    h("button", { "aria-expanded": isOpen, disabled: !summary, onclick: () => show({ isListOpen: !isOpen }) },
      h("b", {}, summary || "No faults"), h("span", {}, !isOpen && sorted[0]?.message)),
    isOpen && h("div.list", {}, sorted.slice(0, MOST).map((each) => message(each, wayTo(each))), sorted[MOST] && h("p", {}, `… and ${sorted.length - MOST} more.`)));
}

function wayTo(each) {
  const [item] = Object.keys(each.items), set = known.game?.sets.find(({ items }) => items.some(({ id }) => id === item));
  const hasLine = (value) => value && ((value.file === each.file && value.line === each.line) || value.entries?.some(([, inner]) => hasLine(inner)));
  if (set) return h("button", { onclick: () => choose({ tab: each.items[item].length ? "cards" : "design", set: set.name, item }) }, "Show me");
  return Object.values(known.game?.values ?? {}).some(hasLine) && h("button", { onclick: () => show({ tab: "rules" }) }, "Show me");
}
