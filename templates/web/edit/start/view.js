// Start: the games in this folder, the starters, and a place to drop what you already have.
import { fill, h, setText } from "../../shared/dom.js";
import { dropZone } from "../../shared/drops.js";
import { keyedList } from "../../shared/keyed.js";
import { read } from "../../shared/requests.js";
import { tellRefusal } from "../shell/store.js";
import { beginFromFiles } from "./from-files.js";
import { filesChosen, filesDropped } from "./gathering.js";
import { beginFromStarter, landOnCards, openGame } from "./opening.js";

/**
 * @typedef {{name: string, isOpen: boolean}} Game
 * @typedef {{name: string, title: string, about: string, freeName: string}} Starter
 */

/** @type {{folder: string, games: Game[], starters: Starter[]}} */
let shelf = { folder: "", games: [], starters: [] };
let covers = Promise.resolve();

landOnCards();

/**
 * One at a time: a browser has few connections, and a large game's cover must not hold up a click.
 * @param {HTMLImageElement} image
 * @param {string} game
 */
function drawCover(image, game) {
  covers = covers.then(async () => {
    image.src = `/start/cover?${new URLSearchParams({ game })}`;
    await image.decode().catch(() => image.replaceWith(h("span.no-cover", {}, "No picture yet")));
  });
}

/** @param {Game} game */
function gameTile({ name, isOpen }) {
  const image = h("img", { alt: "" });
  drawCover(image, name);
  const onclick = () => openGame(name).catch(tellRefusal);
  const note = isOpen && h("small", {}, "Open now");
  return { element: h("button.game-tile", { onclick, "aria-label": `Open ${name}` }, image, h("b", {}, name), note) };
}

/** @param {Starter} first */
function starterTile(first) {
  let starter = first;
  const element = h(
    "button.game-tile",
    { onclick: () => beginFromStarter(starter, shelf.folder), "aria-label": `Start from ${first.title}` },
    h("img", { alt: "", src: `/start/cover?starter=${first.name}` }),
    h("b", {}, first.title),
    h("small", {}, first.about),
  );
  return { element, update: (/** @type {Starter} */ latest) => (starter = latest) };
}

/** @param {HTMLElement} root */
function dropping(root) {
  /** @param {File[]} files */
  const take = (files) => beginFromFiles(Promise.resolve(filesChosen(files)), shelf.folder);
  const zone = dropZone("Drop a spreadsheet, pictures or a PDF here, or click to choose", take, { multiple: true });
  const folder = h("input", { type: "file", webkitdirectory: "", hidden: "", "aria-label": "A folder" });
  folder.addEventListener("change", () => {
    if (folder.files?.length) take([...folder.files]);
    folder.value = "";
  });
  // The whole view takes a drop, before the zone does, since only the event can tell what a folder holds.
  /** @param {DragEvent} event */
  function onDrop(event) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    beginFromFiles(filesDropped(event.dataTransfer), shelf.folder);
  }
  root.addEventListener("drop", onDrop, { capture: true });
  const hint = "If your spreadsheet names pictures, drop them with it, or the folder that holds both. ";
  const choose = h("button", { onclick: () => folder.click() }, "Choose a folder");
  return [zone, h("p.hint", {}, hint, choose), folder];
}

/** @type {import("../shell/views.js").View} */
export default {
  needsNoGame: true,
  async load() {
    shelf = await read("/start/games");
  },
  mount(root) {
    const where = h("small");
    const games = h("div.game-tiles");
    const starters = h("div.game-tiles");
    const own = h("section", {}, h("h2", {}, "Your games ", where), games);
    const showGames = keyedList(games, (game) => game.name, gameTile);
    const showStarters = keyedList(starters, (starter) => starter.name, starterTile);
    fill(
      root,
      own,
      h("section", {}, h("h2", {}, "Start from what you have"), dropping(root)),
      h("section", {}, h("h2", {}, "Or copy a small game, and make it yours"), starters),
    );
    return () => {
      own.hidden = !shelf.games.length;
      setText(where, `in ${shelf.folder}`);
      showGames(shelf.games);
      showStarters(shelf.starters);
    };
  },
};
