// A set's rows and columns as the page shows them. A save's answer comes late, so it must move none of them.
import { edit, show, upheavals } from "./store.js";

/**
 * @typedef {import("./store.js").Json} Json
 * @typedef {{columns: string[], wordy: Set<string>, since: number}} Shape
 */

const SAMPLE_ROWS = 50;
const LONG_CELL = 24;

/** @type {Map<string, Shape>} */
const shapes = new Map();
/** @type {Map<string, Json>} Rows that are on their way to the file, by key. */
const coming = new Map();
/** @type {Map<string, Json>} Rows that were removed, each of which leaves a gap until the pointer has gone. */
const gaps = new Map();

/**
 * Columns keep their order and their width. One that is emptied stays, until an undo or another program's save.
 * @param {Json} set
 */
export function shapeOf(set) {
  const shape = shapes.get(set.name) ?? { columns: [], wordy: new Set(), since: upheavals() };
  shapes.set(set.name, shape);
  if (shape.since !== upheavals()) shape.columns = shape.columns.filter((field) => set.columns.includes(field));
  shape.since = upheavals();
  for (const field of set.columns) {
    if (shape.columns.includes(field)) continue;
    shape.columns.push(field);
    const isLong = (/** @type {Json} */ row) => row.cells[field]?.length > LONG_CELL;
    if (field === "text" || set.rows.slice(0, SAMPLE_ROWS).some(isLong)) shape.wordy.add(field);
  }
  return shape;
}

/**
 * @param {Json} set
 * @returns {Json[]}
 */
export function rowsOf(set) {
  for (const [key, gap] of gaps) {
    if (gap.isRemoved && gap.since !== upheavals()) gaps.delete(key); // An undo may have brought its row back.
  }
  /** @type {Json[]} */
  const rows = set.rows.map((/** @type {Json} */ row) => gaps.get(row.key) ?? row);
  const keys = new Set(rows.map(({ key }) => key));
  const isMissing = (/** @type {Json} */ row) => row.set === set.name && !keys.has(row.key);
  rows.push(...[...coming.values()].filter((row) => isMissing(row) && !gaps.has(row.key)));
  for (const gap of [...gaps.values()].filter(isMissing).sort((one, other) => one.at - other.at)) {
    rows.splice(gap.at, 0, gap);
  }
  return rows.filter((row) => !row.isClosed);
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
 * @param {string} key
 * @param {{name: string, height: number}} look
 */
export async function removeRow(set, key, look) {
  const at = rowsOf(set).findIndex((row) => row.key === key);
  /** @type {Json} */
  const gap = { key, set: set.name, at, isGap: true, ...look };
  gaps.set(key, gap);
  const result = await edit("remove_row", { set: set.name, row: key });
  Object.assign(gap, { isRemoved: true, since: upheavals() });
  if (!result || gap.isClosed) gaps.delete(key);
  show();
}

export function closeGaps() {
  for (const [key, gap] of gaps) {
    gap.isClosed = true;
    if (gap.isRemoved) gaps.delete(key);
  }
}
