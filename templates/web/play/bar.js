// The buttons at the top: what helps a player, and what only the host can do.
import { h, part, setText } from "../shared/dom.js";
import { enlarge, openAccount, openRules } from "./close-up.js";
import { openSeats } from "./seats.js";
import { act, chooseSeats, state } from "./store.js";
import { say } from "./words.js";

const rules = h("button", { onclick: openRules }, say("rules"));
const aid = h("button", { onclick: () => enlarge(say("aid"), state.shown?.aids ?? [], 0) }, say("aid"));
const undo = h("button", { id: "undo", "aria-keyshortcuts": "U", onclick: () => act("/undo") }, say("undo"));
const seats = h("button", { onclick: openSeats }, say("seats"));
const newGame = h("button", { id: "new", onclick: () => chooseSeats(true) }, say("newGame"));
part("tools").append(rules, aid, undo, seats, newGame);
part("story-title").after(
  h("button.quiet", { "aria-label": say("enlarge", { name: say("account") }), onclick: openAccount }, "⤢"),
);

/**
 * @param {import("./shown.js").Shown} shown
 * @param {boolean} isInLobby
 */
export function showBar({ title, aids, host }, isInLobby) {
  const heading = document.querySelector("h1");
  if (heading) setText(heading, title);
  const seed = host?.seed != null && `${say("seed")} ${host.seed}`;
  setText(part("about"), [seed, ...(host?.settings ?? [])].filter(Boolean).join(" · "));
  aid.hidden = !aids.length;
  for (const button of [undo, seats, newGame]) button.hidden = !host || isInLobby;
  undo.disabled = !host?.canUndo || isInLobby;
}
