// From the pointer to a place on the card, and to the element that is there.
import { known } from "../shell/store.js";
import { spots } from "./face.js";

/**
 * @typedef {import("./face.js").Spot} Spot
 * @typedef {{x: number, y: number}} Point
 */

/** @type {(box: number[], point: Point) => boolean} */
const holds = ([left, top, width, height], { x, y }) => x >= left && x <= left + width && y >= top && y <= top + height;

/** @type {(spot: Spot, point: DOMPointInit) => DOMPoint} In the terms of its holder. */
export const inside = (spot, point) => new DOMMatrix(spot.outer).inverse().transformPoint(point);

/** @param {Spot} spot */
const area = ({ box }) => box[2] * box[3];

/** @param {Spot} spot */
function ownTurn({ box: [left, top, width, height], turn }) {
  const [x, y] = [left + width / 2, top + height / 2];
  return new DOMMatrix().translate(x, y).rotate(turn).translate(-x, -y);
}

/**
 * @param {Element} card
 * @param {MouseEvent} event
 */
export function pointOf(card, event) {
  const { left, top, width } = card.getBoundingClientRect();
  const scale = width / known.face.size[0];
  return { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale, scale };
}

/**
 * The top thing that can be seen there. What can be seen through counts only if it is smaller, or is all there is.
 * @param {Point} point
 * @returns {Spot | undefined}
 */
export function spotAt(point) {
  const under = spots().filter((spot) => holds(spot.box, ownTurn(spot).inverse().transformPoint(inside(spot, point))));
  const solid = under.findLast((spot) => spot.isSolid && (spot.turn || holds(spot.ink, point)));
  const above = solid
    ? under.slice(under.indexOf(solid) + 1).filter((spot) => spot.sort !== "pattern" && area(spot) < area(solid) * 0.9)
    : under;
  const drawn = above.filter((spot) => spot.sort).reverse();
  return drawn.sort((one, other) => area(one) - area(other))[0] ?? solid;
}
