// What opens over the table: cards at full size, the rulebook and the whole account.
import { dialog } from "../shared/dialogs.js";
import { h, part } from "../shared/dom.js";
import { urlOf } from "../shared/requests.js";
import { makeMove, state } from "./store.js";
import { say } from "./words.js";

/**
 * @param {string} title
 * @param {string} kind Its class.
 * @param {(close: () => void) => unknown} contents
 */
export function openOver(title, kind, contents) {
  dialog(title, contents);
  const box = /** @type {HTMLDialogElement} */ (document.body.lastElementChild);
  box.classList.add(kind);
  box.querySelector(".close")?.setAttribute("aria-label", say("close"));
  box.addEventListener("click", ({ clientX, clientY, target }) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    if (target === box && (clientX < left || clientX > right || clientY < top || clientY > bottom)) box.close();
  });
  return box;
}

/**
 * The whole row is there to leaf through, and a card that can be chosen has its move beneath it.
 * @param {string} title
 * @param {import("./shown.js").Card[]} cards
 * @param {number} first
 */
export function enlarge(title, cards, first) {
  const { moment, game } = state.shown ?? {};
  const box = openOver(title, "close-up", (close) => {
    /** @param {number} number */
    function choose(number) {
      close();
      if (state.shown?.moment === moment) makeMove(number);
    }
    const figures = cards.map(({ url, ratio, name, move: number }) => {
      const move = number == null ? null : game?.moves[number];
      const picture = h("img", { src: url, alt: name, style: `aspect-ratio: ${ratio}` });
      const button = move && h("button.primary", { onclick: () => choose(number ?? 0) }, move.label);
      return h("figure", { style: `--ratio: ${ratio}` }, picture, button, move?.note && h("small", {}, move.note));
    });
    return h("div.leaves", { tabindex: 0, autofocus: "" }, figures);
  });
  box.querySelectorAll("figure")[first]?.scrollIntoView({ inline: "center", block: "nearest" });
}

export function openRules() {
  const sandbox = "allow-same-origin allow-popups allow-popups-to-escape-sandbox";
  openOver(say("rules"), "reading", () => h("iframe", { title: say("rules"), sandbox, src: urlOf("/rulebook.html") }));
}

export function openAccount() {
  const lines = [...part("account").children].map((line) => line.cloneNode(true));
  const all = h("div.account", { tabindex: 0 }, lines);
  openOver(say("account"), "reading", () => all);
  all.scrollTop = all.scrollHeight;
}
