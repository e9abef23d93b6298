// What to do now: a move, handing over the screen, or the result.
import { h } from "/static/shared/dom.js";
import { pointing } from "./board.js";
import { keyOf } from "./keys.js";

const panel = document.getElementById("turn");

export function showTurn(game, acts) {
  panel.classList.toggle("over", Boolean(game.result));
  panel.replaceChildren(...(game.result ? result(game, acts) : game.next ? passing(game, acts) : game.prompt ? moves(game, acts) : []).filter(Boolean));
}

function moves({ you, prompt, moves }, acts) {
  const buttons = moves.map((move, number) =>
    h(move.isRisky ? "button.move.risky" : "button.move", { "data-first": number === 0, "data-move": number, onclick: () => acts.move(number), ...pointing(move, number) },
      h("kbd", { "aria-hidden": true }, keyOf(number)),
      h("span", {}, h("b", {}, move.label), move.note && h("small", {}, move.note))));
  return [h("h2", { id: "prompt" }, h("span.you", {}, you), " ", prompt), h("div.moves", { role: "group", "aria-labelledby": "prompt" }, buttons)];
}

function passing({ you, next }, acts) {
  return [
    h("h2", {}, h("span.you", {}, you), ` It is ${next}’s turn.`),
    h("p.buttons", {}, h("button.primary", { "data-first": true, onclick: acts.handOver }, "Hide my cards")),
  ];
}

function result({ result: { headline, scores }, seats, seed }, acts) {
  return [
    h("h2", { tabindex: -1, "data-first": true }, headline),
    scores.length && h("ul.scores", {}, scores.map((line) => h("li", {}, line))),
    h("p.buttons", {},
      h("button.primary", { onclick: () => acts.start(seats, null) }, "Play again"),
      h("button", { onclick: () => acts.start(seats, seed) }, "Same deal again"),
      h("button", { onclick: acts.save }, "Save this game")),
  ];
}

export function coverPanel({ next }, acts) {
  return h("div.panel", {},
    // The button must not have the focus, or a second Enter would show the cards to the one who has just hidden theirs.
    h("h2", { tabindex: -1, "data-first": true }, `Pass the screen to ${next}`),
    h("p", {}, "Everyone else, look away."),
    h("p.buttons", {}, h("button.primary", { onclick: acts.handOver }, `I am ${next}`)));
}
