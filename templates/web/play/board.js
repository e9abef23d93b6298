// The board, the pieces on it, and the moves that can be made there.

import { whenChanged } from "../shared/changed.js";
import { fill, h, part } from "../shared/dom.js";
import { keyedList } from "../shared/keyed.js";
import { keyOf } from "./keys.js";
import { makeMove } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./shown.js").Box} Box */
/** @typedef {import("./shown.js").Move} Move */
/** @typedef {import("./shown.js").Piece} Piece */

const frame = part("board");
const surface = part("surface");
const zoom = h("button", { id: "zoom", onclick: () => zoomIn(!frame.classList.contains("large")) }, "⤢");
frame.prepend(zoom);
let size = [1, 1];
/** @type {{focus: Box, spots: Box[]} | null} */
let inSight = null;

/**
 * @param {number} length
 * @param {number} whole
 */
const share = (length, whole) => `${(100 * length) / whole}%`;

/**
 * @param {HTMLElement} element
 * @param {Box} box
 */
function place(element, [x, y, width, height]) {
  const [across, down] = size;
  Object.assign(element.style, { left: share(x, across), width: share(width, across) });
  Object.assign(element.style, { top: share(y, down), height: share(height, down) });
  return element;
}

/** @param {boolean} isLarge On a phone, the board can take the whole screen. */
function zoomIn(isLarge) {
  frame.classList.toggle("large", isLarge);
  zoom.textContent = isLarge ? "×" : "⤢";
  frame.scrollLeft = 0;
}

const showBands = whenChanged((/** @type {import("./shown.js").Board} */ board) => {
  size = board.size;
  frame.ariaLabel = board.name;
  zoom.ariaLabel = say("enlarge", { name: board.name });
  surface.style.aspectRatio = size.join(" / ");
  part("trail").setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  fill(
    part("bands"),
    board.bands.map(({ url, box }) => place(h("img", { loading: "lazy", src: url, alt: "" }), box)),
  );
});

/**
 * A piece keeps its element, and so slides to its new place.
 * @param {Piece} piece
 */
function pieceEntry({ name }) {
  const element = h("img", { alt: name, title: name });
  /** @param {Piece & {layer: number}} piece */
  function update({ url, box, colour, layer }) {
    place(element, box);
    if (element.getAttribute("src") !== url) element.src = url;
    element.classList.toggle("runner", Boolean(colour));
    element.style.zIndex = `${layer}`;
  }
  return { element, update };
}

const showPieces = keyedList(part("pieces"), (/** @type {Piece & {layer: number}} */ { name }) => name, pieceEntry);

/**
 * The rail is the whole board in a strip. A click on a dot goes to its piece.
 * @param {Piece} piece
 */
function dotOf({ name, colour, box }) {
  const [x, y, , height] = box;
  const onclick = () => scrollTo(box, "auto");
  const dot = h("span", { title: name, onclick }, [...name.replace(/^The /, "")][0]);
  Object.assign(dot.style, { top: share(y + height, size[1]), left: `${(40 * x) / size[0] - 14}%` });
  dot.style.borderColor = colour;
  return dot;
}

const showSpots = whenChanged((/** @type {Move[]} */ moves) => {
  const spots = moves.map((move, number) => {
    const isFirstThere = moves.findIndex(({ spot }) => `${spot}` === `${move.spot}`) === number;
    if (!move.spot || !isFirstThere) return null;
    const title = [move.label, move.note].filter(Boolean).join(": ");
    const attributes = { tabindex: -1, title, "aria-label": say("onTheBoard", { move: title }), "data-move": number };
    const events = { onclick: () => makeMove(number), ...pointing(move, number) };
    const key = h("kbd", {}, keyOf(number));
    return place(h(move.isRisky ? "button.spot.risky" : "button.spot", { ...attributes, ...events }, key), move.spot);
  });
  fill(part("spots"), spots);
  zoomIn(false);
  point(null, null);
});

/**
 * For a move's button and its spot: pointing at either lights both, and draws the way there.
 * @param {Move} move
 * @param {number} number
 */
export function pointing(move, number) {
  const on = () => point(move, number);
  const off = () => point(null, null);
  return { onpointerenter: on, onfocus: on, onpointerleave: off, onblur: off };
}

/**
 * @param {Move | null} move
 * @param {number | null} number
 */
function point(move, number) {
  part("trail").firstElementChild?.setAttribute("points", move?.trail.join(" ") ?? "");
  for (const each of document.querySelectorAll("[data-move]")) {
    each.classList.toggle("lit", each.getAttribute("data-move") === `${number}`);
  }
}

/**
 * @param {Box} box
 * @param {ScrollBehavior} behavior
 */
function scrollTo([, y, , height], behavior) {
  const scale = surface.clientHeight / size[1];
  frame.scrollTo({ top: y * scale - (frame.clientHeight - height * scale) * 0.45, behavior });
}

/**
 * A low frame can't hold all that matters, so it has the spaces on offer, or else the top.
 * @param {ScrollBehavior} behavior
 */
function scrollToPlay(behavior) {
  if (!inSight) return;
  const { focus, spots } = inSight;
  const room = (frame.clientHeight * size[1]) / surface.clientHeight;
  if (focus[3] <= room) return scrollTo(focus, behavior);
  if (!spots.length) return scrollTo([0, focus[1], 0, room], behavior);
  const top = Math.min(...spots.map(([, y]) => y));
  const bottom = Math.max(...spots.map(([, y, , height]) => y + height));
  scrollTo([0, top, 0, bottom - top], behavior);
}

// A narrow frame shows only the width that matters, and so shows it larger.
const keepInSight = whenChanged((/** @type {Box | null} */ focus, /** @type {Box[]} */ spots) => {
  const behavior = inSight ? "auto" : "instant";
  inSight = focus && { focus, spots };
  if (!focus) return;
  const [x, , width] = focus;
  surface.style.setProperty("--zoom", `${size[0] / width}`);
  surface.style.setProperty("--middle", `${(x + width / 2) / size[0]}`);
  scrollToPlay(behavior);
});

new ResizeObserver(() => scrollToPlay("instant")).observe(frame);

/** @param {import("./shown.js").Game} game */
export function showBoard({ board, pieces, moves, focus }) {
  frame.hidden = !board;
  part("table").classList.toggle("with-board", Boolean(board));
  if (board) showBands(board);
  const layered = pieces.map((piece, layer) => ({ ...piece, layer }));
  // In a steady order, since an element that is moved doesn't slide.
  showPieces(layered.sort((one, other) => one.name.localeCompare(other.name)));
  fill(part("rail"), pieces.filter(({ colour }) => colour).map(dotOf));
  showSpots(moves);
  const spots = moves.flatMap(({ spot }) => (spot ? [spot] : []));
  keepInSight(board && focus, spots);
}
