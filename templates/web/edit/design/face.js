// The face that is on the stage: its layers as they are written, and the spots where they were drawn.
import { currentSet, edit, known, view } from "../shell/store.js";

/**
 * @typedef {import("../shell/store.js").Json} Json
 * @typedef {import("../shell/messages.js").Message} Message
 *
 * @typedef {object} Layer
 * @property {string[]} path Empty for the face itself.
 * @property {string} sort
 * @property {string} where
 * @property {Record<string, {value: any, from: string}>} keys
 * @property {Json} [handed] What it takes from its holders.
 * @property {string[]} reads
 * @property {Layer[]} inside
 * @property {number[]} messages
 *
 * @typedef {object} Spot Lengths are in mm.
 * @property {string[]} path
 * @property {number[]} box Left, top, width and height, in the terms of its holder.
 * @property {number[]} outer The matrix from those terms to the card's.
 * @property {number[]} ink
 * @property {number[]} room
 * @property {number} turn
 * @property {boolean} isSolid
 * @property {string} sort
 * @property {number | null} stack The axis of the stack that holds it.
 * @property {Record<string, string>} colours
 * @property {string | null} ghost
 */

/** The face that is on the page, which may not yet be the one that was last chosen. */
export const lookOf = () => ({ set: known.face.set, item: known.face.key, side: known.face.side });

/** @type {(name: string, details: Json) => Promise<Json | undefined>} */
export const editLook = (name, details) => edit(name, { ...lookOf(), ...details });

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(path: string[], holder: string[]) => boolean} */
export const isWithin = (path, holder) => isSame(path.slice(0, holder.length), holder);

/** @returns {Spot[]} From the bottom up. */
export const spots = () => known.face?.spots ?? [];

/** @param {string[]} path */
export function layerAt(path) {
  /** @type {Layer | undefined} */
  let layer = known.face?.root ?? undefined;
  for (const name of path) layer = layer?.inside.find((each) => each.path.at(-1) === name);
  return layer;
}

/** @param {string[]} path */
export const spotOf = (path) => spots().find((spot) => isSame(spot.path, path));

/** An element that is repeated has several spots, and the one that was clicked comes first. */
export function chosenSpot() {
  const clicked = spots()[view.spot];
  return clicked && isSame(clicked.path, view.element) ? clicked : spotOf(view.element);
}

/** @type {(layer: Layer | undefined) => Message[]} */
export const aboutLayer = (layer) => (layer?.messages ?? []).map((number) => known.messages[number]).filter(Boolean);

/** @type {(id: string) => Message[]} */
export const aboutItem = (id) =>
  known.messages.filter((/** @type {Message} */ each) => Object.hasOwn(each.items ?? {}, id));

/** @param {string} text It speaks of a card, and the set may be of tokens or boards. */
export const ofThisKind = (text) => text.replace(/\bcard\b/g, currentSet()?.kind ?? "card");

/** @param {number} length */
export const inMm = (length) => Number(length.toFixed(1));
