// A set's rows and columns as the page shows them. A save's answer comes late, so it must move none of them.

import { cellId, isPictures } from "../shell/cells.js";
import { edit, known, show, upheavals, view } from "../shell/store.js";
import { unsaved } from "../shell/typing.js";
import { inBrief } from "../shell/words.js";

/**
 * @typedef {import("../shell/store.js").Json} Json
 * @typedef {{columns: string[], widths: Map<string, string>, since: number}} Shape
 */

const SAMPLE_ROWS = 50;
const LONG_CELL = 24;

/** @type {Map<string, Shape>} */
const shapes = new Map();
/** @type {Map<string, Json>} Rows that are on their way to the file, by key. */
const coming = new Map();
/** @type {Map<string, Json>} Rows that were removed, each of which leaves a gap until the pointer has gone. */
const gaps = new Map();
/** @type {Set<string>} Fixed when the search is typed, so that a row doesn't vanish while it is being changed. */
let unfound = new Set();
export const search = { words: "" };

/** @returns {Json} */
export const openSet = () =>
  known.game?.sets.find((/** @type {Json} */ set) => set.name === view.set) ?? known.game?.sets[0];

/**
 * With whatever has been typed there and isn't saved yet.
 * @type {(set: Json, row: Json, field: string) => string}
 */
export const textOf = (set, row, field) =>
  unsaved().find((own) => own.target.id === cellId(set, row.key, field))?.text ?? inBrief(row.cells[field]);

/** @type {(set: Json, field: string) => string} */
function widthOf(set, field) {
  const lengths = set.rows.slice(0, SAMPLE_ROWS).map((/** @type {Json} */ row) => inBrief(row.cells[field]).length);
  const longest = Math.max(0, ...lengths);
  if (field === "text" || longest > LONG_CELL) return "minmax(16rem, 4fr)";
  const isNumber = longest < 5 && (longest > 0 || field === "copies") && field !== "name";
  if (isNumber && !isPictures(set, field)) return `${Math.max(5.5, field.length * 0.55 + 2.2)}rem`;
  return "minmax(8rem, 1fr)";
}

/**
 * Columns keep their order and their width. One that is emptied stays, until an undo or another program's save.
 * @param {Json} set
 */
export function shapeOf(set) {
  let shape = shapes.get(set.name);
  if (shape?.since !== upheavals()) shape = { columns: [], widths: new Map(), since: upheavals() };
  shapes.set(set.name, shape);
  for (const field of set.columns) {
    if (shape.columns.includes(field)) continue;
    shape.columns.push(field);
    shape.widths.set(field, widthOf(set, field));
  }
  return shape;
}

export function forgetShapes() {
  shapes.clear();
  show();
}

/**
 * @param {Json} set
 * @returns {Json[]}
 */
export function rowsOf(set) {
  for (const [key, gap] of gaps) {
    if (gap.isRemoved && gap.since !== upheavals()) gaps.delete(key); // An undo may have brought its row back.
  }
  const keys = new Set(set.rows.map((/** @type {Json} */ row) => row.key));
  const isMissing = (/** @type {Json} */ row) => row.set === set.name && !keys.has(row.key);
  const all = [...set.rows, ...[...coming.values()].filter(isMissing)];
  const rows = all.filter((row) => !unfound.has(row.key) && !gaps.has(row.key));
  const own = [...gaps.values()].filter((gap) => gap.set === set.name && !gap.isClosed);
  for (const gap of own.sort((one, other) => one.at - other.at)) rows.splice(gap.at, 0, gap);
  return rows;
}

/** @param {Json} set */
export const liveRows = (set) => rowsOf(set).filter((row) => !row.isGap);

/** @param {string} text */
const folded = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** @param {string} text */
export const isFound = (text) => Boolean(search.words.trim()) && folded(text).includes(folded(search.words.trim()));

/** @param {string} words */
export function find(words) {
  search.words = words;
  /** @type {Json[]} */
  const rows = words.trim() ? openSet().rows : [];
  const misses = rows.filter((row) => !Object.values(row.cells).some((value) => isFound(inBrief(value))));
  unfound = new Set(misses.map((row) => row.key));
  closeGaps();
}

/**
 * It is shown at once, so that it can be typed in.
 * @param {Json} set
 * @param {Json} [like]
 * @returns {string} Its key.
 */
export function addRow(set, like) {
  const key = crypto.randomUUID();
  coming.set(key, { key, set: set.name, cells: { ...like?.cells, name: "", id: "" }, colours: {}, isComing: true });
  edit("add_row", { set: set.name, like: like?.key, row: key }).then(() => {
    coming.delete(key);
    show();
  });
  return key;
}

/**
 * @param {Json} set
 * @param {Json[]} rows
 * @param {boolean} leavesGaps
 */
export async function removeRows(set, rows, leavesGaps) {
  const places = new Map(rowsOf(set).map((row, at) => [row.key, at]));
  /** @type {Json[]} */
  const own = rows.map(({ key, cells }) => ({ key, cells, set: set.name, at: places.get(key), isGap: true }));
  for (const gap of own) gaps.set(gap.key, gap);
  if (!leavesGaps) closeGaps();
  const result = await edit("remove_rows", { set: set.name, rows: rows.map((row) => row.key) });
  for (const gap of own) {
    Object.assign(gap, { isRemoved: true, since: upheavals() });
    if (!result || gap.isClosed) gaps.delete(gap.key);
  }
  show();
}

export function closeGaps() {
  for (const [key, gap] of gaps) {
    gap.isClosed = true;
    if (gap.isRemoved) gaps.delete(key);
  }
}
