// The shell's store, with what the views that patch themselves add to it.
import { edit, known, view } from "../shell/store.js";

export * from "../shell/store.js";

/** The face that is on the page, which may not yet be the one that was last chosen. */
export const lookOf = () => ({ set: known.face.set, item: known.face.key, side: known.face.side });

/**
 * @param {string} name
 * @param {Json} details
 */
export const editLook = (name, details) => edit(name, { ...lookOf(), ...details });

/** @type {(path: unknown, other: unknown) => boolean} */
export const isSame = (path, other) => JSON.stringify(path) === JSON.stringify(other);

/** @param {string[]} path */
export const layerAt = (path) =>
  path.reduce((layer, name) => layer?.inside.find((/** @type {Json} */ each) => each.path.at(-1) === name),
    known.face?.root);

/** An element that is repeated has several spots, and the one that was clicked comes first. */
export function chosenSpot() {
  /** @type {Json[]} */
  const spots = known.face?.spots ?? [];
  const isChosen = (/** @type {Json} */ spot) => spot && isSame(spot.path, view.element);
  return isChosen(spots[view.spot]) ? spots[view.spot] : spots.find(isChosen);
}
