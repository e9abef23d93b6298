// Games that people play, and what came of them beside the bots' figures.

import { refilled } from "../../shared/changed.js";
import { h } from "../../shared/dom.js";
import { read } from "../../shared/requests.js";
import { jobs } from "../shell/jobs.js";
import { show } from "../shell/store.js";
import { goTo } from "../shell/views.js";

/**
 * @typedef {{title: string, rows: {key: string, title: string, people: string}[]}} Group
 * @typedef {{line: string, opinions: {name: string, rating: string, said: string}[]}} Game
 * @typedef {{key: string, title: string, about: string, isNow: boolean, groups: Group[], games: Game[]}} Version
 * @typedef {Record<string, string> | undefined} BotsFigures
 */

const GLANCE_MS = 5000;

/** @type {{versions: Version[], unread: string} | null} */
let played = null;

export async function loadPeople() {
  played = await read("/playtest/people");
}

/** @returns {import("./view.js").Panel} */
export function peoplePanel() {
  const about = "Bots can't tell you whether it is fun. Each game that people finish is kept, with what they said.";
  const sit = h("p.buttons", {}, h("button", { onclick: () => goTo("table") }, "Sit down to play"));
  return { element: h("section.panel", {}, h("h2", {}, "People play"), h("p.hint", {}, about), sit) };
}

/**
 * @param {Group} group
 * @param {BotsFigures} bots
 */
function shownGroup({ title, rows }, bots) {
  const headings = [title, "People", ...(bots ? ["Bots"] : [])].map((words) => h("th", { scope: "col" }, words));
  const lines = rows.map((row) =>
    h("tr", {}, h("th", { scope: "row" }, row.title), h("td", {}, row.people), bots && h("td", {}, bots[row.key])),
  );
  return h("tbody", {}, h("tr", {}, headings), lines);
}

/** @param {Game} game */
function shownGame({ line, opinions }) {
  const quotes = opinions.map(({ name, rating, said }) =>
    h("blockquote", {}, h("bdi", {}, said), h("small", {}, h("bdi", {}, name), rating && ` · ${rating}`)),
  );
  return [h("p.hint", {}, line), quotes];
}

/**
 * @param {Version} version
 * @param {number} at
 */
function shownVersion({ key, title, about, isNow, groups, games }, at) {
  /** @type {BotsFigures} */
  const bots = jobs.simulate?.result?.besidePeople[key];
  const figures = groups.map((group) => shownGroup(group, bots));
  return h(
    "details.version",
    { open: at === 0 || Boolean(bots) },
    h("summary", {}, h("b", {}, title), " ", h("small", {}, about)),
    games.map(shownGame),
    h("table", {}, figures),
    isNow && !bots && h("p.hint", {}, "Have the bots play with as many players, to see their figures beside these."),
  );
}

/** @returns {import("./view.js").Panel} */
export function resultsPanel() {
  const outcome = h("div.outcome");
  const showOutcome = refilled(outcome);
  const element = h("section.panel", { hidden: true }, h("h2", {}, "What people found"), outcome);
  // Answers come in from phones, and from a `play` that runs beside this. Keeping one is no change to the game.
  setInterval(async () => {
    if (document.hidden || !element.parentElement?.offsetParent) return;
    await loadPeople().catch(() => {}); // The shell says when the server is out of reach.
    show();
  }, GLANCE_MS);
  return {
    element,
    update() {
      element.hidden = !played?.versions.length && !played?.unread;
      showOutcome([played, jobs.simulate?.result?.besidePeople], () => [
        played?.unread ? h("p.message.warning", {}, played.unread) : null,
        played?.versions.map(shownVersion),
      ]);
    },
  };
}
