// The board, the pieces on it, and the moves that can be made there. Boxes come in the board's millimetres.
import { h } from "/static/shared/dom.js";
import { keyOf } from "./keys.js";

const [frame, surface, bands, trail, standing, spots, rail] = ["board", "surface", "bands", "trail", "pieces", "spots", "rail"].map((id) => document.getElementById(id));
const pieces = new Map();
let size = [1, 1], bandsShown = "";

function place(element, [x, y, width, height]) {
  const share = (length, whole) => `${(100 * length) / whole}%`;
  Object.assign(element.style, { left: share(x, size[0]), top: share(y, size[1]), width: share(width, size[0]), height: share(height, size[1]) });
  return element;
}

export function showBoard({ board, pieces: wanted, moves, focus }, acts) {
  const wasHidden = frame.hidden;
  frame.hidden = !board;
  if (board && JSON.stringify(board) !== bandsShown) {
    [size, bandsShown] = [board.size, JSON.stringify(board)];
    frame.ariaLabel = board.name;
    surface.style.aspectRatio = size.join(" / ");
    trail.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    bands.replaceChildren(...board.bands.map(({ url, box }) => place(h("img", { loading: "lazy", src: url, alt: "" }), box)));
  }
  showPieces(wanted);
  showRail(wanted);
  showSpots(moves, acts);
  point(null);
  if (board && focus) keepInSight(focus, wasHidden);
}

// A piece keeps its element, and so slides to its new place.
function showPieces(wanted) {
  const names = new Set(wanted.map(({ name }) => name));
  for (const [name, piece] of pieces) if (!names.has(name)) pieces.delete(name) && piece.remove();
  wanted.forEach(({ name, url, box, colour }, layer) => {
    if (!pieces.has(name)) pieces.set(name, standing.appendChild(h("img", { alt: name, title: name })));
    const piece = place(pieces.get(name), box);
    if (piece.getAttribute("src") !== url) piece.src = url;
    piece.classList.toggle("runner", Boolean(colour));
    piece.style.zIndex = layer;
  });
}

// The whole board in a strip. A click on a dot goes to its piece.
function showRail(wanted) {
  rail.replaceChildren(...wanted.filter(({ colour }) => colour).map(({ name, colour, box: [x, y, , height] }) => {
    const dot = h("span", { title: name, onclick: () => pieces.get(name).scrollIntoView({ block: "center" }) }, name.replace(/^The /, "")[0]);
    Object.assign(dot.style, { top: `${(100 * (y + height)) / size[1]}%`, left: `${(40 * x) / size[0] - 14}%`, borderColor: colour });
    return dot;
  }));
}

function showSpots(moves, acts) {
  const isFirstThere = ({ spot }, number) => spot && moves.findIndex((other) => `${other.spot}` === `${spot}`) === number;
  spots.replaceChildren(...moves.flatMap((move, number) => {
    if (!isFirstThere(move, number)) return [];
    const words = [move.label, move.note].filter(Boolean).join(": ");
    const attributes = { tabindex: -1, title: words, "aria-label": `On the board: ${words}`, "data-move": number, onclick: () => acts.move(number) };
    return place(h(move.isRisky ? "button.spot.risky" : "button.spot", { ...attributes, ...pointing(move, number) },
      h("kbd", {}, keyOf(number))), move.spot);
  }));
}

// For a move's button and its spot: pointing at either lights both, and draws the way there.
export function pointing(move, number) {
  const on = () => point(move, number);
  return { onpointerenter: on, onfocus: on, onpointerleave: () => point(null), onblur: () => point(null) };
}

function point(move, number) {
  trail.firstChild.setAttribute("points", move?.trail.join(" ") ?? "");
  for (const each of document.querySelectorAll("[data-move]")) each.classList.toggle("lit", each.dataset.move === `${number}`);
}

// A narrow frame shows only the width that matters, and so shows it larger.
function keepInSight([x, y, width, height], isAtOnce) {
  surface.style.setProperty("--zoom", size[0] / width);
  surface.style.setProperty("--middle", (x + width / 2) / size[0]);
  const scale = surface.clientHeight / size[1], spare = Math.max(0, frame.clientHeight - height * scale);
  frame.scrollTo({ top: y * scale - spare * 0.45, behavior: isAtOnce ? "instant" : "auto" });
}
