// The game's own values and its rulebook.
import { h } from "../shared/dom.js";
import { askFor } from "./dialogs.js";
import { row, textField, tool, words } from "./fields.js";
import { atLine, message } from "./messages.js";
import { edit, known } from "./store.js";

const saving = (path) => (value) => edit("set_value", { path, value });

// `told` holds the messages that have been shown, since several values may share a line.
function rows(path, label, written, told) {
  const messages = written ? atLine(written).filter((each) => !told.has(each) && told.add(each)) : [];
  const name = path.slice(path.length > 1 && path[0] !== "players" ? 1 : 0).map((step) => (step.toFixed ? `${words(path[0] === "checks" ? "check" : "")} ${step + 1}`.trim() : words(step))).join(" ");
  const own = written?.entries
    ? [h("div.heading", {}, h("h3", {}, label), path[0] === "checks" && path.length === 2 && tool("×", `Remove ${name}`, (event) => event.detail < 2 && saving(path)(""))), h("div.parts", {}, inside(path, written, told))]
    : row(label, textField(written?.value ?? "", saving(path), { "aria-label": name, step: /^-?\d+$/.test(written?.value) && 1, isLong: written?.value.length > 30 }), { meaning: written && `${written.file}, line ${written.line}` });
  return h("div", { "data-key": label }, h("div", {}, messages.map((each) => message(each))), own);
}

const inside = (path, written, told) =>
  (written?.entries ?? []).map(([key, each]) => rows([...path, key], key.toFixed ? `${path.length === 1 ? "Check " : ""}${key + 1}` : words(key), each, told));

async function addFigure() {
  const [name, value] = (await askFor("Add a figure", { Name: null, Value: null })) ?? [];
  if (name) saving(["rules", name.trim().toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_")])(value);
}

export function rules() {
  const { values, rulebook } = known.game, told = new Set(), players = Object.fromEntries(values.players?.entries ?? []);
  const panel = (title, hint, ...contents) => h("section.panel", { "data-key": title }, h("h2", {}, title), hint && h("p.hint", {}, hint), contents);
  return h("main.rules", { "data-key": "rules" },
    h("div", {},
      panel("The game", "", rows(["title"], "Title", values.title, told), rows(["version"], "Version", values.version, told),
        rows(["players", "min"], "Fewest players", players.min, told), rows(["players", "max"], "Most players", players.max, told)),
      panel("Figures", "Cards and the rulebook quote these, as in {{ rules.name }}, so each is changed once.",
        inside(["rules"], values.rules, told), h("p.buttons", {}, h("button", { onclick: addFigure }, "+ Add a figure"))),
      values.checks?.entries?.length > 0 && panel("Checks", "What must stay true. A build stops if it doesn't.", inside(["checks"], values.checks, told)),
      values.values && panel("Values", "", inside(["values"], values.values, told))),
    panel("Rulebook", "A # starts a heading, and **this** is bold. It is saved when you leave it, and checked when you build.",
      textField(rulebook, (text) => edit("set_rulebook", { text }), { "aria-label": "Rulebook", isProse: true })));
}
