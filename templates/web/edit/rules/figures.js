// The game's own values: its title and players, its figures and its checks.
import { h, setAttribute, setText } from "../../shared/dom.js";
import { keyedList } from "../../shared/keyed.js";
import { bindField } from "../shell/fields.js";
import { askFor } from "../shell/forms.js";
import { messageList } from "../shell/messages.js";
import { edit, known } from "../shell/store.js";
import { inWords } from "../shell/words.js";
import { addCheck } from "./adding-checks.js";
import { opened } from "./sources.js";

/**
 * @typedef {import("../shell/messages.js").Message} Message
 * @typedef {{file: string, line: number, value?: string, entries?: [string | number, Written][]}} Written
 * @typedef {object} Row A field, or the heading of those that it holds.
 * @property {(string | number)[]} path
 * @property {string} label
 * @property {string} name The label, with its holders'.
 * @property {Written} [written]
 * @property {Message[]} [messages]
 */

const FIGURES_HINT = "Numbers that you may want to change. Cards and the rulebook quote them, as in {{ rules.name }}.";
const CHECKS_HINT = "What must stay true of your cards, such as that no two share a name. A build stops if it doesn't.";

/** @type {Record<string, string>} */
const CHECK_LABELS = {
  field: "Column",
  min: "At least",
  max: "At most",
  unique: "No two alike in",
  sum: "Total of",
  every: "True of each",
  where: "Only where",
  by: "Grouped by",
};

/** @type {(written: Written | undefined, message: Message) => boolean} */
const isAt = (written, { file, line }) => Boolean(written) && written?.file === file && written?.line === line;

/** @type {(written: Written | undefined, message: Message) => boolean} */
export const holds = (written, message) =>
  isAt(written, message) || Boolean(written?.entries?.some(([, inner]) => holds(inner, message)));

/**
 * @param {Row} holder
 * @returns {Row[]}
 */
function rowsIn({ path, name, written }) {
  return (written?.entries ?? []).flatMap(([key, inner]) => {
    const isCheck = path.length === 1 && path[0] === "checks";
    const label =
      typeof key === "number"
        ? `${isCheck ? "Check " : ""}${key + 1}`
        : (path[0] === "checks" && CHECK_LABELS[key]) || inWords(key);
    const step = (isCheck && known.game.checkKeys[key]) || key;
    const row = { path: [...path, step], label, name: `${name} ${label}`.trim(), written: inner };
    return [row, ...rowsIn(row)];
  });
}

/** @param {string} key */
const group = (key) => rowsIn({ path: [key], label: "", name: "", written: known.game.values[key] });

/** @returns {Row[]} */
function gameRows() {
  const { title, version, players } = known.game.values;
  const { min, max } = Object.fromEntries(players?.entries ?? []);
  return [
    { path: ["title"], label: "Title", name: "Title", written: title },
    { path: ["version"], label: "Version", name: "Version", written: version },
    { path: ["players", "min"], label: "Fewest players", name: "Fewest players", written: min },
    { path: ["players", "max"], label: "Most players", name: "Most players", written: max },
  ];
}

/** @param {Row} first */
function valueRow({ path, name, written }) {
  const target = { id: `value ${path}`, label: name, edit: "set_value", details: () => ({ path }), isCompared: true };
  const label = h(written?.entries ? "h3" : "span");
  const field = h("textarea", { rows: 1 });
  const showValue = bindField(field, target);
  const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && edit("remove_check", { check: path[1] });
  const remove = h("button.quiet", { onclick }, "×");
  const isCheck = path[0] === "checks" && path.length === 2;
  const line = written?.entries ? h("header", {}, label, isCheck && remove) : h("label.field", {}, label, field);
  const faults = h("div");
  const showFaults = messageList(faults);
  const element = h("div.value", { style: `--depth: ${Math.max(0, path.length - 2)}` }, line, faults);

  /** @param {Row} row */
  function update(row) {
    target.label = row.name;
    setText(label, row.label);
    setAttribute(remove, "aria-label", `Remove ${row.name}`);
    field.readOnly = Boolean(known.readOnly);
    showValue(row.written?.value ?? "");
    showFaults(row.messages ?? []);
    if (opened.sought && !row.written?.entries && isAt(row.written, opened.sought)) {
      opened.sought = undefined;
      queueMicrotask(() => field.focus());
    }
  }
  return { element, update };
}

/**
 * @param {string} title
 * @param {string} hint
 * @param {HTMLElement} [add]
 */
function panel(title, hint, add) {
  const list = h("div");
  const keyOf = (/** @type {Row} */ row) => JSON.stringify([row.path, Boolean(row.written?.entries)]);
  const showRows = keyedList(list, keyOf, valueRow);
  const words = [h("h2", {}, title), hint && h("p.hint", {}, hint)];
  const element = h("section.panel.padded", {}, words, list, add && h("p.buttons", {}, add));
  /** @param {Row[]} rows */
  function show(rows) {
    // Several values may share a line, and its messages stand by the first.
    /** @type {Message[]} */
    const all = known.messages;
    const firsts = all.map((message) => rows.find((row) => isAt(row.written, message)));
    showRows(rows.map((row) => ({ ...row, messages: all.filter((_, at) => firsts[at] === row) })));
    element.hidden = !rows.length && !add;
  }
  return { element, show };
}

async function addFigure() {
  const [name, value] = await askFor("Add a figure", { Name: "", Value: "" });
  if (name) edit("add_figure", { name, value });
}

export function figuresPart() {
  const game = panel("The game", "");
  const figures = panel("Figures", FIGURES_HINT, h("button", { onclick: addFigure }, "+ Add a figure"));
  const checks = panel("Checks", CHECKS_HINT, h("button", { onclick: addCheck }, "+ Add a check"));
  const values = panel("Values", "");
  function update() {
    game.show(gameRows());
    figures.show(group("rules"));
    checks.show(group("checks"));
    values.show(group("values"));
  }
  const columns = [h("div", {}, game.element, figures.element), h("div", {}, checks.element, values.element)];
  return { element: h("div.figures", {}, columns), update };
}
