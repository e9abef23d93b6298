// The page of `play`. The server holds the game, and answers each request with all that this player may see.
import { h } from "/static/shared/dom.js";
import { follow } from "/static/shared/follow.js";
import { send } from "/static/shared/requests.js";
import { showAccount } from "./account.js";
import { showBoard } from "./board.js";
import { listenForKeys } from "./keys.js";
import { lobbyForm } from "./lobby.js";
import { showRows } from "./rows.js";
import { coverPanel, showTurn } from "./turn.js";

const PATIENCE_MS = 1500;
const part = (id) => document.getElementById(id);
let shown = null, isBusy = false, isChoosingSeats = false, refusal = "";

const acts = {
  move: (move) => ask("/move", { move }),
  handOver: () => ask("/hand-over"),
  undo: () => ask("/undo"),
  start: (seats, seed) => ask("/new", { seats, seed }),
  chooseSeats(is = true) {
    isChoosingSeats = is;
    show(shown);
  },
  async save() {
    const file = await send("/saved", { moment: shown.moment }).catch(refuse);
    if (file) h("a", { download: file.name, href: URL.createObjectURL(new Blob([file.text], { type: "application/json" })) }).click();
  },
};

async function ask(address, more = {}) {
  if (isBusy) return;
  document.body.ariaBusy = isBusy = true;
  const waiting = address === "/new" && more.seats.includes("expert") && setTimeout(sayWhyWeWait, PATIENCE_MS);
  try {
    const answer = await send(address, { moment: shown.moment, ...more });
    refusal = "";
    isChoosingSeats = false;
    show(answer);
  } catch (error) {
    refuse(error);
  } finally {
    clearTimeout(waiting);
    document.body.ariaBusy = isBusy = false;
  }
}

function sayWhyWeWait() {
  const why = "The expert is learning these rules, which takes about half a minute. It then remembers them until they change.";
  part("notices").replaceChildren(h("p.message", {}, why));
}

function refuse(error) {
  refusal = error.isUnanswered ? "" : error.message;
  showNotices();
}

function showNotices() {
  const errors = (shown?.errors ?? []).map(({ file, line, message, hint }) =>
    h("p.message.error", {}, file && h("code", {}, line ? `${file}:${line}` : file), ` ${message} `, h("span.hint", {}, hint)));
  const old = shown?.hasOldRules && h("p.message", {}, "The rules have changed. This game carries on with the old ones, and a new game uses the new.");
  part("notices").replaceChildren(...[refusal && h("p.message.error", {}, refusal), old, ...errors].filter(Boolean));
}

function show(answer) {
  const { title, settings, lobby, game } = (shown = answer);
  const screen = !game || isChoosingSeats ? "lobby" : game.isCovered ? "cover" : "table";
  document.querySelector("h1").textContent = title;
  const seed = game?.seed != null && `Seed ${game.seed}`;
  part("about").textContent = [seed, settings.length && `Trying ${settings.join(", ")}`].filter(Boolean).join(" · ");
  part("undo").disabled = !game?.canUndo || screen === "lobby";
  part("new").disabled = !lobby || screen === "lobby";
  showNotices();
  for (const name of ["lobby", "cover", "table"]) part(name).hidden = name !== screen;
  part("lobby").replaceChildren(screen === "lobby" && lobby ? lobbyForm(lobby, game, acts) : "");
  part("cover").replaceChildren(screen === "cover" ? coverPanel(game, acts) : "");
  // Whatever is covered is taken out of the page, and not just hidden.
  const seen = screen === "table" ? game : { rows: [], moves: [], pieces: [], account: [] };
  showRows(seen.rows, acts);
  showTurn(seen, acts);
  showBoard(seen, acts);
  showAccount(seen.account);
  if (screen === "table") part("turn").scrollIntoView({ block: "nearest" });
  part(screen).querySelector("[data-first]")?.focus({ preventScroll: true });
}

part("undo").onclick = acts.undo;
part("new").onclick = () => acts.chooseSeats();
listenForKeys();
follow(async () => {
  const before = shown, answer = await send("/look").catch(refuse);
  if (isBusy) throw { isUnanswered: true }; // A move is on its way, so look again after it.
  if (!answer || shown !== before || JSON.stringify(answer) === JSON.stringify(shown)) return;
  refusal = "";
  show(answer);
});
