// What to do now: a move, waiting, or handing over the screen.

import { whenChanged } from "../shared/changed.js";
import { fill, h, part } from "../shared/dom.js";
import { pointing } from "./board.js";
import { ending } from "./ending.js";
import { keyOf } from "./keys.js";
import { act, makeMove } from "./store.js";
import { say } from "./words.js";

/** @typedef {Pick<import("./shown.js").Game, "you" | "prompt" | "moves" | "next" | "awaited" | "result">} Turn */

const handOver = () => act("/hand-over");

/**
 * @param {import("./shown.js").Move} move
 * @param {number} number
 */
function moveButton(move, number) {
  const attributes = { "data-first": number === 0, "data-move": number, onclick: () => makeMove(number) };
  return h(
    move.isRisky ? "button.move.risky" : "button.move",
    { ...attributes, ...pointing(move, number) },
    h(move.spot ? "kbd.placed" : "kbd", { "aria-hidden": true }, keyOf(number)),
    h("span", {}, h("b", {}, move.label), move.note && h("small", {}, move.note)),
  );
}

/** @param {Turn} turn */
function contents({ you, prompt, moves, next, awaited, result }) {
  const name = you && h("span.you", {}, you);
  if (result) return ending(result);
  if (next) {
    const hide = h("button.primary", { "data-first": true, onclick: handOver }, say("hide"));
    return [h("h2", {}, name, " ", say("turnOf", { name: next })), h("p.buttons", {}, hide)];
  }
  if (prompt) {
    const buttons = h("div.moves", { role: "group", "aria-labelledby": "prompt" }, moves.map(moveButton));
    return [h("h2", { id: "prompt" }, name, " ", prompt), buttons];
  }
  const waiting = awaited.length ? say("waitingFor", { names: awaited.join(", ") }) : say("waiting");
  return h("h2.waiting", {}, name, " ", waiting);
}

const drawTurn = whenChanged((/** @type {Turn | null} */ turn) => {
  part("turn").classList.toggle("asking", Boolean(turn?.prompt));
  fill(part("turn"), turn && contents(turn));
});

/** @param {import("./shown.js").Game} game */
export function showTurn({ you, prompt, moves, next, awaited, result }) {
  drawTurn(part("table").hidden ? null : { you, prompt, moves, next, awaited, result });
}

/** @param {Turn} turn */
function cover({ next, result }) {
  if (result) return ending(result);
  if (!next) return h("h2", {}, say("waiting"));
  return [
    // The button must not have the focus, or a second Enter would show the cards to the one who has just hidden theirs.
    h("h2", { tabindex: -1, "data-first": true }, say("passTo", { name: next })),
    h("p", {}, say("lookAway")),
    h("p.buttons", {}, h("button.primary", { onclick: handOver }, say("iAm", { name: next }))),
  ];
}

export const showCover = whenChanged((/** @type {Turn | null} */ turn, /** @type {string} */ goal) => {
  const reminder = !turn?.result && goal && h("p.goal", {}, h("b", {}, say("goal")), " ", goal);
  fill(part("cover"), turn && h("div.panel", {}, cover(turn), reminder));
  // Nor may an enlarged card, or the account, stay open.
  if (turn) for (const box of document.querySelectorAll("dialog")) if (!box.matches(".seating")) box.close();
});
