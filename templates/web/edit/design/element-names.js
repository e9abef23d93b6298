// An element's path changes when it is renamed. Its handle doesn't, so its fields stay and its waiting edits follow it.

/**
 * @typedef {{set: string, side: string}} Side
 * @typedef {{id: string, path: string[]}} Handle
 */

/** @type {Map<string, Handle>} */
const handles = new Map();

/** @type {(side: Side, path: string[]) => string} */
const placeOf = ({ set, side }, path) => JSON.stringify([set, side, path]);

/**
 * @param {Side} side
 * @param {string[]} path
 * @returns {Handle}
 */
export function handleOf(side, path) {
  const place = placeOf(side, path);
  let handle = handles.get(place);
  if (!handle) {
    const isTaken = [...handles.values()].some(({ id }) => id === place);
    handle = { id: isTaken ? crypto.randomUUID() : place, path };
    handles.set(place, handle);
  }
  return handle;
}

/**
 * @param {Side} side
 * @param {string[]} before
 * @param {string[]} path
 */
export function noteRenaming(side, before, path) {
  const handle = handleOf(side, before);
  handles.delete(placeOf(side, before));
  handles.set(placeOf(side, path), Object.assign(handle, { path }));
}
