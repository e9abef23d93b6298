// Where a dragged edge comes to rest: on a line of the card or of another element, or else on a half millimetre.
import { isSame } from "../old/store.js";

export const SAFE_MM = 3;
const REACH_PX = 5, GRID_MM = 0.5;
const isUpright = (spot) => !spot.turn && isSame(spot.outer, [1, 0, 0, 1, 0, 0]);

// For each axis, the lines that this spot may snap to.
export function linesFor(spot, face) {
  const others = face.spots.filter((each) => isUpright(each) && !isSame(each.path.slice(0, spot.path.length), spot.path));
  return face.size.map((whole, axis) => !isUpright(spot) ? [] : [
    whole / 2, 0, whole, SAFE_MM, whole - SAFE_MM,
    ...others.flatMap(({ box }) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2])),
  ]);
}

// `edges` all move `by` the same distance. Gives the distance to use, and the line that it met.
export function snapped(by, edges, lines, pixelsPerMm) {
  let best = { by: Math.round(by / GRID_MM) * GRID_MM }, nearest = REACH_PX / pixelsPerMm;
  for (const line of lines) {
    for (const edge of edges) {
      const miss = Math.abs(edge + by - line);
      if (miss < nearest - 1e-6) [best, nearest] = [{ by: line - edge, line }, miss];
    }
  }
  return best;
}
