// What the bots are to play.

import { refilled } from "../../shared/changed.js";
import { h, setAttribute, setText } from "../../shared/dom.js";
import { labelled, optionsOf, selectOf } from "../shell/forms.js";
import { isRunning, runJob } from "../shell/jobs.js";
import { show } from "../shell/store.js";
import { tweakList } from "./tweaks.js";

const GAMES = { 100: "100: a quick look", 1000: "1,000", 5000: "5,000: for small effects" };
const COMPARISONS = { "": "Nothing", tweak: "A tweak", printed: "The game as last printed" };

/** @returns {import("./view.js").Panel} */
export function botsPanel() {
  const players = h("select");
  const fillPlayers = refilled(players);
  const games = selectOf(GAMES, { value: "1000" });
  const bot = selectOf({ "": "Try to win", random: "Play at random: quicker" });
  const compare = selectOf(COMPARISONS, { onchange: () => show() });
  const tweaks = tweakList();
  const whyNot = h("p.message.warning");
  const start = h("button.primary", {}, "Play the games");

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (isRunning("simulate")) return;
    const counts = { games: Number(games.value), players: Number(players.value) };
    runJob("simulate", { ...counts, bot: bot.value, compare: compare.value, tweaks: tweaks.chosen() });
  }

  /** @param {import("./view.js").Choices} choices */
  function update(choices) {
    const chosen = Number(players.value);
    fillPlayers(choices.players, () => optionsOf(choices.players));
    const wanted = String(choices.players.includes(chosen) ? chosen : choices.usualPlayers);
    if (players.value !== wanted) players.value = wanted;
    tweaks.update(choices.subjects, compare.value === "tweak");
    setText(whyNot, choices.whyNotAsPrinted);
    whyNot.hidden = compare.value !== "printed" || !choices.whyNotAsPrinted;
    setAttribute(start, "disabled", !whyNot.hidden);
    setText(start, isRunning("simulate") ? "Playing…" : "Play the games");
  }

  const fields = Object.entries({ Players: players, Games: games, "The bots": bot, "Compare with": compare });
  const form = h(
    "form",
    { onsubmit },
    fields.map(([label, control]) => labelled(label, control)),
    tweaks.element,
    whyNot,
    h("p.buttons", {}, start),
  );
  return { element: h("section.panel", {}, h("h2", {}, "Bots play"), form), update };
}
