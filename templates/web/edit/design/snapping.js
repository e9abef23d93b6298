// Where a dragged edge comes to rest: on a line of the card or of another element, or else on a half millimetre.
import { known } from "../shell/store.js";
import { isSame, isWithin, spots } from "./face.js";

/** @typedef {import("./face.js").Spot} Spot */

export const SAFE_MM = 3;
const REACH_PX = 5;
const GRID_MM = 0.5;

/** @param {Spot} spot */
const isUpright = (spot) => !spot.turn && isSame(spot.outer, [1, 0, 0, 1, 0, 0]);

/** @type {(box: number[], axis: number, shares: number[]) => number[]} */
export const linesOf = (box, axis, shares) => shares.map((share) => box[axis] + share * box[axis + 2]);

/**
 * @param {Spot} spot
 * @param {number} axis
 */
export function linesFor(spot, axis) {
  if (!isUpright(spot)) return [];
  const others = spots().filter((each) => isUpright(each) && !isWithin(each.path, spot.path));
  const whole = known.face.size[axis];
  return [
    whole / 2,
    0,
    whole,
    SAFE_MM,
    whole - SAFE_MM,
    ...others.flatMap(({ box }) => linesOf(box, axis, [0, 0.5, 1])),
  ];
}

/**
 * @param {number} by How far all the edges have been dragged.
 * @param {number[]} edges
 * @param {number[]} lines
 * @param {number} pixelsPerMm
 * @returns {{by: number, line?: number}} The distance to use, and the line that it met.
 */
export function snapped(by, edges, lines, pixelsPerMm) {
  /** @type {{by: number, line?: number}} */
  let best = { by: Math.round(by / GRID_MM) * GRID_MM };
  let nearest = REACH_PX / pixelsPerMm;
  for (const line of lines) {
    for (const edge of edges) {
      const miss = Math.abs(edge + by - line);
      if (miss < nearest - 1e-6) {
        best = { by: line - edge, line };
        nearest = miss;
      }
    }
  }
  return best;
}
