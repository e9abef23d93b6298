// Saving a move or a new size. Edges are how far the left, top, right and bottom have gone, in mm.
import { edit, era, known, view } from "../shell/store.js";
import { chosenSpot, isSame, lookOf, spots } from "./face.js";
import { inside } from "./picking.js";

/** @typedef {import("./face.js").Spot} Spot */

export const STILL = [0, 0, 0, 0];

/**
 * A turned box turns about its middle, which must move so that the far side stays put.
 * @param {number[]} edges
 * @param {DOMMatrix} turn
 */
export function anchored(edges, turn) {
  const middle = { x: (edges[0] + edges[2]) / 2, y: (edges[1] + edges[3]) / 2 };
  const turned = turn.transformPoint(middle);
  return edges.map((edge, at) => edge + (at % 2 ? turned.y - middle.y : turned.x - middle.x));
}

/**
 * @param {Spot} spot
 * @param {() => number[]} edges Asked when the edit's turn comes.
 */
export function moveBy(spot, edges, since = era()) {
  const look = { ...lookOf(), page: view.page };
  const placed = { element: spot.path, size: spot.box.slice(2), room: spot.room, stacked_axis: spot.stack };
  return edit("move", () => ({ ...look, ...placed, edges: edges() }), { since });
}

/** @type {{place: unknown, edges: number[]} | undefined} */
let waiting;

/**
 * Presses that come while one is being saved are added up, so a held key doesn't leave a queue behind.
 * @param {number} across
 * @param {number} down
 * @param {boolean} isResizing
 */
export function nudge(across, down, isResizing) {
  const spot = chosenSpot();
  if (!spot) return;
  // An arrow points across the card, however the element's holder is turned.
  const { x, y } = inside(spot, { x: across, y: down, w: 0 });
  const step = isResizing ? anchored([0, 0, across, down], new DOMMatrix().rotate(spot.turn)) : [x, y, x, y];
  const place = [lookOf(), spot.path];
  if (waiting && isSame(waiting.place, place)) {
    waiting.edges = waiting.edges.map((edge, at) => edge + step[at]);
    return;
  }
  const own = { place, edges: step };
  waiting = own;
  moveBy(spot, () => {
    if (waiting === own) waiting = undefined;
    return own.edges;
  });
}

/** @param {number} axis */
export function centre(axis) {
  const spot = chosenSpot();
  if (!spot) return;
  const beneath = spots().slice(0, spots().indexOf(spot));
  const holder = beneath.findLast((each) => isSame(each.path, spot.path.slice(0, -1)));
  const around = holder?.box ?? [0, 0, ...known.face.size];
  const by = around[axis] + around[axis + 2] / 2 - spot.box[axis] - spot.box[axis + 2] / 2;
  moveBy(spot, () => (axis ? [0, by, 0, by] : [by, 0, by, 0]));
}
