// What the table has to say, above everything else.

import { whenChanged } from "../shared/changed.js";
import { fill, h, part } from "../shared/dom.js";
import { change } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./shown.js").Host} Host */

/** @param {Host["errors"][number]} error */
function errorLine({ file, line, message, hint }) {
  const place = file && h("code", {}, line ? `${file}:${line}` : file);
  return h("p.message.error", {}, place, ` ${message} `, h("span.hint", {}, hint));
}

/** @param {{name: string, seat: number, occupant: string}} absence */
function absenceLine({ name, seat, occupant }) {
  const button = h("button", { onclick: () => change("/hand-to", { seat, occupant }) }, say("giveToBot"));
  return h("p.message.warning", {}, say("away", { name }), " ", button);
}

/** @param {Host} host */
function absences({ guests, seats, bots }) {
  const occupant = seats.find(({ isBot }) => isBot)?.occupant ?? (bots.includes("expert") ? "expert" : bots[0]);
  return guests
    .filter(({ isAway }) => isAway)
    .map(({ id, name }) => ({ name, occupant, seat: seats.findIndex((seat) => seat.occupant === id) }))
    .filter(({ seat }) => seat >= 0);
}

const draw = whenChanged(
  /**
   * @param {string} refusal
   * @param {string[]} notes
   * @param {number | null} learnt
   * @param {ReturnType<typeof absences>} absent
   * @param {Host["errors"]} errors
   */
  (refusal, notes, learnt, absent, errors) =>
    fill(
      part("notices"),
      refusal ? h("p.message.error", {}, refusal) : null,
      notes.map((note) => h("p.message", {}, note)),
      learnt !== null && h("p.message", {}, say("learning"), " ", h("progress", { max: 100, value: learnt })),
      absent.map(absenceLine),
      errors.map(errorLine),
    ),
);

/**
 * @param {import("./shown.js").Shown | null} shown
 * @param {string} refusal
 */
export function showNotices(shown, refusal) {
  const host = shown?.host;
  const states = {
    botsFailed: shown?.haveBotsFailed,
    oldRules: host?.hasOldRules,
    putAside: host?.isPutAside,
    unkept: host?.isUnkept,
  };
  const notes = Object.entries(states).flatMap(([key, isSo]) => (isSo ? [say(key)] : []));
  if (shown?.notice) notes.unshift(shown.notice);
  draw(refusal, notes, shown?.learnt ?? null, host && shown?.isUnderWay ? absences(host) : [], host?.errors ?? []);
}
