// The game's own values and its rulebook.
import { h } from "../old/dom.js";
import { askFor } from "../../shared/dialogs.js";
import { row, textField, tool, valueTarget, words } from "../old/fields.js";
import { atLine, message } from "../old/messages.js";
import { edit, known } from "../old/store.js";

/**
 * @typedef {import("../old/store.js").Json} Json
 * @typedef {{path: (string | number)[], label: string, name: string}} Place `name` is the label, with its holders'.
 */

const LONG_VALUE = 30;
const FIGURES_HINT = "Cards and the rulebook quote these, as in {{ rules.name }}, so each is changed once.";
const CHECKS_HINT = "What must stay true. A build stops if it doesn't.";
const RULEBOOK_HINT =
  "A # starts a heading, and **this** is bold. It is saved when you leave it, and checked when you build.";
const RULEBOOK = { id: "rulebook", label: "Rulebook", edit: "set_rulebook", details: () => ({}), isCompared: true };

/**
 * @param {Place} place
 * @param {Json | undefined} written
 * @param {Set<Json>} told The messages that have been shown, since several values may share a line.
 * @returns {HTMLElement}
 */
function rows(place, written, told) {
  const { path, label, name } = place;
  const messages = (written ? atLine(written) : []).filter((/** @type {Json} */ each) => !told.has(each));
  for (const each of messages) told.add(each);
  const holder = h("div", { "data-key": JSON.stringify(path) }, h("div", {}, messages.map((each) => message(each))));
  if (written?.entries) {
    const isCheck = path[0] === "checks" && path.length === 2;
    const remove = (/** @type {MouseEvent} */ event) => event.detail < 2 && edit("remove_check", { check: path[1] });
    holder.append(
      h("div.heading", {}, h("h3", {}, label), isCheck && tool("×", `Remove ${name}`, remove)),
      h("div.parts", {}, inside(path, name, written, told)));
  } else {
    const value = written?.value ?? "";
    const options = { step: /^-?\d+$/.test(value) && 1, isLong: value.length > LONG_VALUE };
    const meaning = written && `${written.file}, line ${written.line}`;
    holder.append(row(label, textField(value, valueTarget(path, name), options), { meaning, key: "value" }));
  }
  return holder;
}

/** @type {(path: Place["path"], name: string, written: Json | undefined, told: Set<Json>) => HTMLElement[]} */
const inside = (path, name, written, told) =>
  (written?.entries ?? []).map((/** @type {[string | number, Json]} */ [key, each]) => {
    const isCheck = path.length === 1 && path[0] === "checks" && typeof key === "number";
    const label = typeof key === "number" ? `${isCheck ? "Check " : ""}${key + 1}` : words(key);
    const step = isCheck ? known.game.checkKeys[key] : key;
    return rows({ path: [...path, step], label, name: `${name} ${label}`.trim() }, each, told);
  });

async function addFigure() {
  const [name, value] = (await askFor("Add a figure", { Name: null, Value: null })) ?? [];
  if (name) edit("add_figure", { name, value });
}

/** @type {(title: string, hint: string, ...contents: unknown[]) => HTMLElement} */
const panel = (title, hint, ...contents) =>
  h("section.panel", { "data-key": title }, h("h2", {}, title), hint && h("p.hint", {}, hint), contents);

export function rules() {
  const { values, rulebook } = known.game;
  const told = new Set();
  const players = Object.fromEntries(values.players?.entries ?? []);
  const group = (/** @type {string} */ key) => inside([key], "", values[key], told);
  return h("main.rules", { "data-key": "rules" },
    h("div", {},
      panel("The game", "",
        rows({ path: ["title"], label: "Title", name: "Title" }, values.title, told),
        rows({ path: ["version"], label: "Version", name: "Version" }, values.version, told),
        rows({ path: ["players", "min"], label: "Fewest players", name: "Players Min" }, players.min, told),
        rows({ path: ["players", "max"], label: "Most players", name: "Players Max" }, players.max, told)),
      panel("Figures", FIGURES_HINT, group("rules"),
        h("p.buttons", {}, h("button", { onclick: addFigure }, "+ Add a figure"))),
      values.checks?.entries?.length > 0 && panel("Checks", CHECKS_HINT, group("checks")),
      values.values && panel("Values", "", group("values"))),
    panel("Rulebook", RULEBOOK_HINT, textField(rulebook, RULEBOOK, { isProse: true })));
}
