// Choosing, moving and resizing an element with the pointer.
import { era, show, view } from "../shell/store.js";
import { chosenSpot, isSame, isWithin, spots } from "./face.js";
import { anchored, moveBy, STILL } from "./moving.js";
import { inside, pointOf, spotAt } from "./picking.js";
import { linesFor, linesOf, snapped } from "./snapping.js";

/**
 * @typedef {import("./face.js").Spot} Spot
 * @typedef {ReturnType<typeof pointOf>} Point
 * @typedef {{edges: number[], guides: (number | undefined)[]}} Drag
 */

const SMALLEST_MM = 1;
const SHAKE_PX = 4;

/** @param {Spot | undefined} spot */
const select = (spot) => show({ element: spot?.path ?? [], spot: spot && spots().indexOf(spot) });

/**
 * @param {HTMLElement} card
 * @param {PointerEvent} event
 * @param {number[]} [handle] Which edges move, as -1, 0 or 1 on each axis. With none, they all do.
 */
export function startDrag(card, event, handle) {
  if (event.button) return;
  event.stopPropagation();
  const from = pointOf(card, event);
  const picked = spotAt(from);
  const chosen = chosenSpot();
  const spot = handle || (chosen && picked && isWithin(picked.path, chosen.path)) ? chosen : picked;
  card.focus({ preventScroll: true });
  select(spot);
  if (!spot) return;
  const since = era();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  /** @type {Drag | undefined} */
  let drag;

  /** @param {PointerEvent} move */
  const follow = (move) => {
    if (!drag && Math.hypot(move.clientX - event.clientX, move.clientY - event.clientY) < SHAKE_PX) return;
    drag = dragged(spot, handle, [from, pointOf(card, move)], move);
    show({ drag });
  };
  const finish = async () => {
    listening.abort();
    const edges = drag?.edges ?? STILL;
    if (!isSame(edges, STILL)) await moveBy(spot, () => edges, since);
    else if (!drag && !handle) select(picked);
    if (view.drag === drag) show({ drag: null });
  };
  /** @param {Event} reason */
  const giveUp = (reason) => {
    reason.preventDefault();
    listening.abort();
    show({ drag: null });
  };
  addEventListener("pointermove", follow, options);
  addEventListener("pointerup", finish, options);
  addEventListener("pointercancel", giveUp, options);
  addEventListener("keydown", (key) => key.key === "Escape" && giveUp(key), options);
}

/**
 * @param {Spot} spot
 * @param {number[] | undefined} handle
 * @param {Point[]} ends
 * @param {PointerEvent} event
 * @returns {Drag}
 */
function dragged(spot, handle, ends, { altKey, shiftKey }) {
  const turn = new DOMMatrix().rotate(handle ? spot.turn : 0);
  const [start, end] = ends.map((point) => turn.inverse().transformPoint(inside(spot, point)));
  const by = [end.x - start.x, end.y - start.y];
  const { box } = spot;
  const edges = [...STILL];
  const guides = [];
  if (shiftKey && !handle) by[Math.abs(by[0]) > Math.abs(by[1]) ? 1 : 0] = 0;
  for (const axis of [0, 1]) {
    if (handle ? !handle[axis] : !by[axis]) continue;
    const moving = linesOf(box, axis, handle ? [Number(handle[axis] > 0)] : [0.5, 0, 1]);
    const free = { by: Math.round(by[axis] * 10) / 10, line: undefined };
    const rest = altKey ? free : snapped(by[axis], moving, linesFor(spot, axis), ends[1].scale);
    guides[axis] = rest.line;
    if (handle) {
      const way = handle[axis];
      edges[axis + 1 + way] = way * Math.max(way * rest.by, SMALLEST_MM - box[axis + 2]);
    } else {
      edges[axis] = rest.by;
      edges[axis + 2] = rest.by;
    }
  }
  const keepsShape = shiftKey && handle?.[0] && handle[1];
  if (keepsShape) edges[2 + handle[1]] = (handle[1] * (edges[2] - edges[0]) * box[3]) / box[2];
  return { guides, edges: anchored(edges, turn) };
}
