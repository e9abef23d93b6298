// What the last run found: its findings first, each with the way to its cards, and then the figures.

import { refilled } from "../../shared/changed.js";
import { h } from "../../shared/dom.js";
import { jobs, messagesOf } from "../shell/jobs.js";
import { firstItemOf } from "../shell/messages.js";
import { known } from "../shell/store.js";
import { goTo } from "../shell/views.js";
import { counted } from "../shell/words.js";

/**
 * @typedef {{level: "caution" | "problem" | "note", says: string, evidence: string, cards: string[]}} Finding
 * @typedef {{title: string, figures: ({mean: string, range: string} | null)[], verdict: string, isReal: boolean}} Row
 *
 * @typedef {object} Found
 * @property {number} games
 * @property {number} players
 * @property {string[]} versions
 * @property {string[]} tweaks
 * @property {string[]} differences
 * @property {Finding[]} findings
 * @property {{title: string, rows: Row[]}[]} groups
 * @property {string[]} charts
 */

const MOST_CARDS = 4;
const LEVELS = { caution: "Caution", problem: "Problem", note: "Note" };
const WAITING = {
  none: "Bots play your game many times, and tell you whether a seat or a card wins too often, and how long it lasts.",
  running: "Playing. Bots that try to win must first learn any new rules, so the first run takes longest.",
  stopped: "You stopped the games.",
};

/** @param {string} id */
function cardButton(id) {
  const found = firstItemOf({ severity: "", code: "", message: "", items: { [id]: [] } });
  if (!found) return null;
  const set = known.game.sets.find((/** @type {{name: string}} */ each) => each.name === found.set);
  const { name, picture } = set.items.find((/** @type {{id: string}} */ each) => each.id === id);
  const onclick = () => goTo("cards", { set: found.set, item: found.item });
  const face = picture && h("img", { src: picture, alt: "" });
  return h("button.named-card", { onclick, "aria-label": `Go to ${name}` }, face, name);
}

/** @param {Finding} finding */
function shownFinding({ level, says, evidence, cards }) {
  const words = h("div", {}, h("small", {}, LEVELS[level]), h("h3", {}, says), h("p.hint", {}, evidence));
  return h("article.finding", { "data-level": level }, words, cards.slice(0, MOST_CARDS).map(cardButton));
}

/** @param {Row} row */
function shownRow({ title, figures, verdict, isReal }) {
  const cells = figures.map((each) => h("td", {}, each ? [h("b", {}, each.mean), h("small", {}, each.range)] : "none"));
  const change = verdict ? h("td", { class: isReal ? "real" : "hint" }, verdict) : null;
  return h("tr", {}, h("th", { scope: "row" }, title), cells, change);
}

/** @param {Found} found */
function figuresTable({ groups, versions }) {
  const columns = versions.length > 1 ? [...versions, "Difference"] : ["On average"];
  const bodies = groups.map(({ title, rows }) => {
    const headings = [title, ...columns].map((words) => h("th", { scope: "col" }, words));
    return h("tbody", {}, h("tr", {}, headings), rows.map(shownRow));
  });
  return h("table", {}, bodies);
}

/** @param {Found} found */
function shownFound(found) {
  const changes = [...found.tweaks, ...found.differences].map((line) => h("li", {}, line));
  const each = found.versions.length > 1 ? " of each version" : "";
  const charts = found.charts.map((href) => h("a.button", { href, target: "_blank" }, "Open the charts"));
  return [
    h("p", {}, `${counted(found.games, "game")}${each}, with ${counted(found.players, "player")}.`),
    changes.length > 0 && h("ul", { "aria-label": "What differs" }, changes),
    found.findings.length ? found.findings.map(shownFinding) : h("p", {}, "Nothing stands out in these games."),
    figuresTable(found),
    h("p.hint", {}, "The small figures give the range in which the true one probably lies."),
    h("p.buttons", {}, charts),
  ];
}

/** @param {import("../shell/jobs.js").Job | undefined} job */
function shownJob(job) {
  if (job?.state === "done") return [shownFound(job.result), messagesOf(job)];
  if (job?.state === "failed") return [h("h3", {}, "The games weren't played."), messagesOf(job)];
  return h("p.empty", {}, WAITING[job?.state ?? "none"]);
}

/** @returns {import("./view.js").Panel} */
export function findingsPanel() {
  const stale = h("p.message.warning", {}, "You have changed the game since these games were played.");
  const outcome = h("div.outcome");
  const showOutcome = refilled(outcome);
  return {
    element: h("section.panel", {}, h("h2", {}, "What the bots found"), stale, outcome),
    update() {
      const job = jobs.simulate;
      stale.hidden = !job?.result || job.result.edition === known.edition;
      showOutcome([job?.id, job?.state, known.edition], () => shownJob(job));
    },
  };
}
