// Picking, moving and resizing an element, by pointer or by keyboard. Distances are in mm.
import { linesFor, snapped } from "./snapping.js";
import { chosenSpot, edit, era, isSame, known, lookOf, show, view } from "../old/store.js";

const STILL = [0, 0, 0, 0], SMALLEST_MM = 1;
const holds = ([x, y, width, height], point) => point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
const inside = (spot, point) => new DOMMatrix(spot.outer).inverse().transformPoint(point);
const ownTurn = ({ box: [x, y, width, height], turn }) => new DOMMatrix().translate(x + width / 2, y + height / 2).rotate(turn).translate(-x - width / 2, -y - height / 2);
const area = ({ box }) => box[2] * box[3];

export function pointOf(event) {
  const card = document.querySelector(".card").getBoundingClientRect(), scale = card.width / known.face.size[0];
  return { x: (event.clientX - card.left) / scale, y: (event.clientY - card.top) / scale, scale };
}

// The top thing that can be seen there. What can be seen through counts only if it is smaller, or there is nothing else.
export function spotAt(point) {
  const under = known.face.spots.filter((spot) => holds(spot.box, ownTurn(spot).inverse().transformPoint(inside(spot, point))));
  const solid = under.findLast((spot) => spot.isSolid && (spot.turn || holds(spot.ink, point)));
  const above = under.slice(under.indexOf(solid) + 1).filter((spot) => !solid || area(spot) < area(solid) * 0.9);
  const drawn = above.filter((spot) => spot.sort && (!solid || spot.sort !== "pattern"));
  return drawn.reverse().sort((one, other) => area(one) - area(other))[0] ?? solid;
}

// `handle` says which edges move, as -1, 0 or 1 on each axis. With none, they all do.
export function startDrag(event, handle) {
  if (event.button) return;
  event.stopPropagation();
  const from = pointOf(event), picked = spotAt(from), chosen = chosenSpot(), card = document.querySelector(".card");
  const isWithin = chosen && picked && isSame(picked.path.slice(0, chosen.path.length), chosen.path);
  const spot = handle || isWithin ? chosen : picked, lines = spot && linesFor(spot, known.face);
  const select = (each) => show({ element: each?.path ?? [], spot: known.face.spots.indexOf(each) });
  let drag = null;
  card.focus({ preventScroll: true });
  select(spot);
  if (!spot) return;
  const since = era();
  const listening = new AbortController(), on = (type, handler) => addEventListener(type, handler, { signal: listening.signal, capture: true });
  function giveUp() {
    listening.abort();
    show({ drag: null });
  }
  on("pointermove", (move) => {
    if (!drag && Math.hypot(move.clientX - event.clientX, move.clientY - event.clientY) < 4) return;
    show({ drag: (drag = dragged(spot, handle, from, pointOf(move), lines, move)) });
  });
  on("pointerup", async () => {
    listening.abort();
    if (drag && !isSame(drag.edges, STILL)) await moveBy(spot, () => drag.edges, since);
    else if (!drag && !handle) select(picked);
    if (view.drag === drag) show({ drag: null });
  });
  on("pointercancel", giveUp);
  on("keydown", (key) => key.key === "Escape" && (key.preventDefault(), giveUp()));
}

function dragged(spot, handle, from, to, lines, { altKey, shiftKey }) {
  const turn = new DOMMatrix().rotate(handle ? spot.turn : 0), [start, end] = [from, to].map((point) => turn.inverse().transformPoint(inside(spot, point)));
  const by = [end.x - start.x, end.y - start.y], { box } = spot, edges = [...STILL], guides = [];
  if (shiftKey && !handle) by[+(Math.abs(by[0]) > Math.abs(by[1]))] = 0;
  for (const axis of [0, 1]) {
    if (handle ? !handle[axis] : !by[axis]) continue;
    const shares = handle ? [+(handle[axis] > 0)] : [0.5, 0, 1];
    const rest = altKey ? { by: Math.round(by[axis] * 10) / 10 } : snapped(by[axis], shares.map((share) => box[axis] + share * box[axis + 2]), lines[axis], to.scale);
    guides[axis] = rest.line;
    if (!handle) edges[axis] = edges[axis + 2] = rest.by;
    else edges[axis + 1 + handle[axis]] = handle[axis] * Math.max(handle[axis] * rest.by, SMALLEST_MM - box[axis + 2]);
  }
  if (shiftKey && handle?.[0] && handle[1]) edges[2 + handle[1]] = (handle[1] * (edges[2] - edges[0]) * box[3]) / box[2];
  return { guides, edges: anchored(edges, turn) };
}

// A turned box turns about its middle, which must move so that the far side stays put.
function anchored(edges, turn) {
  const middle = { x: (edges[0] + edges[2]) / 2, y: (edges[1] + edges[3]) / 2 }, turned = turn.transformPoint(middle);
  return edges.map((edge, at) => edge + (at % 2 ? turned.y - middle.y : turned.x - middle.x));
}

function moveBy(spot, edges, since = era()) {
  const look = { ...lookOf(), page: view.page };
  const placed = { element: spot.path, size: spot.box.slice(2), room: spot.room, stacked_axis: spot.stack };
  return edit("move", () => ({ ...look, ...placed, edges: edges() }), { since });
}

// Presses that come while one is being saved are added up, so a held key doesn't leave a queue behind.
let waiting = null;
export function nudge(across, down, isResizing) {
  const spot = chosenSpot();
  if (!spot) return;
  const isNew = !isSame(waiting?.path, spot.path), own = isNew ? (waiting = { path: spot.path, edges: STILL }) : waiting;
  // An arrow points across the card, however the element's holder is turned.
  const { x, y } = inside(spot, { x: across, y: down, w: 0 });
  const step = isResizing ? anchored([0, 0, across, down], new DOMMatrix().rotate(spot.turn)) : [x, y, x, y];
  own.edges = own.edges.map((edge, at) => edge + step[at]);
  if (isNew) moveBy(spot, () => (waiting === own && (waiting = null), own.edges));
}

export const align = (spot, axis) => {
  const holder = known.face.spots.findLast((each, at) => at < known.face.spots.indexOf(spot) && isSame(each.path, spot.path.slice(0, -1)));
  const around = holder?.box ?? [0, 0, ...known.face.size];
  const by = around[axis] + around[axis + 2] / 2 - spot.box[axis] - spot.box[axis + 2] / 2;
  return moveBy(spot, () => (axis ? [0, by, 0, by] : [by, 0, by, 0]));
};
