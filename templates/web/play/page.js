// The page of `play`, for the host and for guests. The server holds the game.

import { whenChanged } from "../shared/changed.js";
import { fill, h, part, setText } from "../shared/dom.js";
import { follow } from "../shared/follow.js";
import { showAccount } from "./account.js";
import { showBar } from "./bar.js";
import { showBoard } from "./board.js";
import { listenForKeys } from "./keys.js";
import { showLobby } from "./lobby.js";
import { showNotices } from "./notices.js";
import { showOpinions } from "./opinions.js";
import { showRows } from "./rows.js";
import { showSeatsInPlay } from "./seats.js";
import { NO_GAME } from "./shown.js";
import { look, state } from "./store.js";
import { showCover, showTurn } from "./turn.js";
import { say } from "./words.js";

const showGoal = whenChanged((/** @type {string} */ goal) => {
  part("goal").hidden = !goal;
  fill(part("goal"), h("b", {}, say("goal")), " ", goal);
});

/** @param {import("./shown.js").Shown} shown */
function screenFor({ game }) {
  if (!game || state.isChoosingSeats) return "lobby";
  return game.isCovered ? "cover" : "table";
}

// With no keyboard, a move that had the focus would look like advice.
const isTouched = matchMedia("(hover: none)");
let focusedAt = "";

/**
 * Once for each question, so that another's move doesn't take the focus away.
 * @param {string} screen
 * @param {import("./shown.js").Shown} shown
 */
function focusFirst(screen, { moment, game }) {
  const now = screen === "lobby" ? screen : JSON.stringify([screen, moment, game?.next, game?.result]);
  if (now === focusedAt) return;
  focusedAt = now;
  const first = part(screen).querySelector("[data-first]");
  if (first instanceof HTMLElement && !(isTouched.matches && first.matches(".move")))
    first.focus({ preventScroll: true });
  if (screen === "table") part("turn").scrollIntoView({ block: "nearest" });
}

state.show = () => {
  const { shown } = state;
  showNotices(shown, state.refusal);
  if (!shown) return;
  const screen = screenFor(shown);
  for (const name of ["lobby", "cover", "table"]) part(name).hidden = name !== screen;
  showBar(shown, screen === "lobby");
  showLobby(shown);
  showSeatsInPlay(shown);
  showGoal(shown.goal);
  part("goal").classList.toggle("known", state.hasMoved);
  // Whatever is covered is taken out of the page, and not just hidden.
  const game = (screen === "table" && shown.game) || NO_GAME;
  part("table").classList.toggle("ended", Boolean(game.result));
  showCover(screen === "cover" ? shown.game : null, shown.goal);
  showRows(game.rows);
  showTurn(game);
  showOpinions(shown.asked);
  showAccount(game.account);
  showBoard(game);
  focusFirst(screen, shown);
  document.body.ariaBusy = String(state.asking > 0 || Boolean(shown.host?.isThinking));
};

part("goal").onclick = () => part("goal").classList.toggle("whole");
setText(part("story-title"), say("account"));
setText(part("stopped"), say("stopped"));
listenForKeys();
follow(look);
// A phone that wakes may not know yet that its line has gone dead.
document.addEventListener("visibilitychange", () => document.hidden || look().catch(() => {}));
