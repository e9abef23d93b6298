// A game, a step at a time. The server plays it again from its start, so it keeps its place when the rules change.
import { fill, h, setAttribute, setText } from "../../shared/dom.js";
import { keyedList } from "../../shared/keyed.js";
import { send } from "../../shared/requests.js";
import { messageBox } from "../shell/messages.js";
import { inTurn, known } from "../shell/store.js";
import { counted } from "../shell/words.js";
import { sources } from "./sources.js";

/**
 * @typedef {{players: number, seed: number, moves: string[], stop: number}} Position
 * @typedef {{name: string, value: string, cards: string[]}} Spot
 * @typedef {object} Moment
 * @property {Position} position
 * @property {number[]} playerCounts
 * @property {{text: string, file: string, line: number} | null} next
 * @property {string} you
 * @property {string[]} actions
 * @property {boolean} isOver
 * @property {Spot[]} spots
 * @property {{text: string, isHeading: boolean}[]} story
 * @property {import("../shell/messages.js").Message[]} messages
 */

const MOST_CARDS = 13;

/** @param {Spot} first */
function spotRow(first) {
  const [value, cards] = [h("td"), h("td")];
  const element = h("tr", {}, h("th", { scope: "row" }, first.name), value, cards);
  /** @param {Spot} spot */
  function update(spot) {
    const more = spot.cards.length - MOST_CARDS;
    const listed = spot.cards.slice(0, MOST_CARDS).join(", ") + (more > 0 ? ` and ${more} more` : "");
    const hasChanged = value.textContent !== spot.value || cards.textContent !== listed;
    element.classList.toggle("changed", hasChanged && Boolean(value.textContent));
    setText(value, spot.value);
    setText(cards, listed);
    cards.title = spot.cards.join(", ");
  }
  return { element, update };
}

/** @param {Moment} moment */
function whatIsNext({ next, you, actions, isOver }) {
  if (isOver) return "The game is over.";
  const where = next && next.file !== sources.playFile && h("small", {}, ` ${next.file}, line ${next.line}`);
  return [h("b", {}, actions.length ? `${you} decides: ` : "Next: "), next?.text, where];
}

export function stepper() {
  /** @type {Position} */
  let position = { players: 0, seed: 1, moves: [], stop: 1 };
  /** @type {Moment | undefined} */
  let moment;
  let edition = "";

  /** @param {(now: Position) => object | undefined} change Asked when its turn comes, so no quick click is lost. */
  function go(change) {
    return inTurn(async () => {
      try {
        moment = await send("/rules/step", { ...position, at_random: atRandom.checked, ...change(position) });
      } catch (/** @type {any} */ refusal) {
        moment = undefined;
        setText(trouble, refusal.message);
      }
      trouble.hidden = Boolean(moment);
      game.hidden = !moment;
      if (moment) draw(moment);
    });
  }

  /** @type {(words: string, change: (now: Position) => object) => HTMLElement} */
  const button = (words, change) => h("button", { onclick: () => go(change) }, words);
  const afresh = { moves: [], stop: 1 };
  const step = button("Step", () => ({ go: "step" }));
  step.classList.add("primary");
  const players = h("select", {
    "aria-label": "Players",
    onchange: () => go(() => ({ ...afresh, players: Number(players.value) })),
  });
  const atRandom = h("input", { type: "checkbox" });
  const [trouble, next, moves, faults] = [h("p.empty"), h("p", { "aria-live": "polite" }), h("p.buttons"), h("div")];
  const [spots, story] = [h("tbody"), h("div.story", { role: "log", "aria-label": "What has happened", tabindex: 0 })];
  const showSpots = keyedList(spots, (/** @type {Spot} */ spot) => spot.name, spotRow);
  const showCounts = keyedList(players, String, (/** @type {number} */ count) => ({
    element: new Option(counted(count, "player"), String(count)),
  }));
  const game = h(
    "div.stepped",
    { hidden: true },
    h(
      "p.buttons",
      {},
      button("Back", ({ stop }) => ({ stop: stop - 1 })),
      step,
      button("Next turn", () => ({ go: "turn" })),
      button("Play on", () => ({ go: "end" })),
      h("label", {}, atRandom, " Choose moves at random"),
    ),
    h("div.up-next", {}, next, moves, faults),
    h("div.spots", { tabindex: 0 }, h("table", { "aria-label": "Piles and counters" }, spots)),
    story,
  );

  /**
   * @param {string} move
   * @param {number} offeredAt A second click must not answer the next decision.
   */
  const moveButton = (move, offeredAt) =>
    button(move, (now) => (now.stop === offeredAt ? { moves: [...now.moves, move], go: "step" } : {}));

  /** @param {Moment} now */
  function draw(now) {
    position = now.position;
    showCounts(now.playerCounts);
    players.value = String(position.players);
    fill(next, whatIsNext(now));
    if (moves.contains(document.activeElement)) step.focus();
    const offered = now.actions.map((move) => moveButton(move, position.stop));
    fill(moves, offered, offered.length > 1 && button("Any, at random", () => ({ go: "step" })));
    moves.hidden = !offered.length;
    fill(
      faults,
      now.messages.map((each) => messageBox(each)),
    );
    showSpots(now.spots);
    fill(
      story,
      now.story.map(({ text, isHeading }) => h(isHeading ? "h3" : "p", {}, text)),
    );
    story.scrollTop = story.scrollHeight;
    setAttribute(step, "aria-disabled", now.isOver);
  }

  const again = button("New deal", ({ seed }) => ({ ...afresh, seed: seed + 1 }));
  const heading = h("header", {}, h("h2", {}, "Step through"), players, again);
  return {
    element: h("section.panel.writing", { "aria-label": "Step through" }, heading, trouble, game),
    /** Gives the step that is next. */
    update() {
      if (edition !== known.edition) {
        edition = known.edition;
        go(() => ({}));
      }
      return moment?.next;
    },
  };
}
