// Drawing only what has changed. A button that is made afresh loses the focus, and any tap that was on its way.
import { fill } from "./dom.js";

/**
 * @template {unknown[]} Given
 * @param {(...given: Given) => void} draw
 * @returns {(...given: Given) => void} Draws only when it is given something new. A function counts for nothing.
 */
export function whenChanged(draw) {
  let drawn = "";
  return (...given) => {
    const wanted = JSON.stringify(given);
    if (wanted === drawn) return;
    drawn = wanted;
    draw(...given);
  };
}

/**
 * @param {Element} holder
 * @returns {(about: unknown, contents: () => unknown) => void} Fills it again when what it is about has changed.
 */
export const refilled = (holder) => whenChanged((_, contents) => fill(holder, contents()));
