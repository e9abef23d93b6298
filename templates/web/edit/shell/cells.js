// A cell of a set, which both Cards and Design let you change.
import { inBrief } from "./words.js";

/** @typedef {import("./store.js").Json} Json */

/** @type {(set: Json, key: string, field: string) => string} */
export const cellId = (set, key, field) => JSON.stringify([set.name, key, field]);

/** @type {(set: Json, row: string, field: string, label: string) => import("./typing.js").Target} */
export function cellTarget(set, row, field, label) {
  const details = () => ({ set: set.name, row, field });
  return { id: cellId(set, row, field), label, edit: "set_cell", details, isCompared: true };
}

/** @type {(set: Json, field: string) => boolean} */
export const isPictures = (set, field) => field === "image" || set.pictureColumns.includes(field);

/** @type {(row: Json, field: string) => boolean} */
export const isColour = (row, field) => /colou?r/.test(field) || field in row.colours;

/** @type {(set: Json, field: string) => string} What a blank stands for. */
export const defaultOf = (set, field) => inBrief(set.defaults[field] ?? (field === "copies" ? "1" : ""));

/** @type {(row: Json, field: string) => string} Why it can't be changed here, if it is a list or a map. */
export const inParts = (row, field) =>
  typeof (row.cells[field] ?? "") === "object" ? "This has several parts. Change it under Files, in Rules." : "";
