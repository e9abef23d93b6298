// The cell that has the keys, and the block that is chosen. Both go by keys and names, so they follow a row that moves.
import { show } from "../shell/store.js";
import { liveRows, openSet, shapeOf } from "./sheet.js";

/**
 * @typedef {import("../shell/store.js").Json} Json
 * @typedef {{key: string, field: string}} Cell
 */

export const cursor = {
  /** @type {Cell} */
  cell: { key: "", field: "" },
  /** @type {Cell} The far corner of the block. */
  corner: { key: "", field: "" },
  /** @type {"ready" | "typing" | "editing"} A ready cell is replaced by the next key. In editing, arrows stay in it. */
  mode: "ready",
  /** @type {Cell | null} The next drawing scrolls to this. */
  sought: null,
  wantsFocus: false,
  /** Everything is chosen, while the cursor stays where it was. */
  isAll: false,
};

/** @type {(cell: Cell, corner?: Cell) => void} */
export function goToCell(cell, corner = cell) {
  Object.assign(cursor, { cell, corner, isAll: false, mode: "ready", sought: cell, wantsFocus: true });
  show({ item: cell.key });
}

/** @param {Cell} corner */
export function stretchTo(corner) {
  Object.assign(cursor, { corner, isAll: false, mode: "ready", sought: corner, wantsFocus: true });
  show();
}

export function chooseAll() {
  cursor.isAll = true;
  show();
}

/** @param {"typing" | "editing"} mode */
export function setMode(mode) {
  Object.assign(cursor, { mode, corner: cursor.cell, isAll: false });
  show();
}

/**
 * It stops at the edges.
 * @type {(from: Cell, down: number, across: number) => Cell}
 */
export function stepped(from, down, across) {
  const keys = liveRows(openSet()).map((row) => row.key);
  /** @type {(all: string[], own: string, by: number) => string} */
  const along = (all, own, by) => all[Math.max(0, Math.min(all.length - 1, all.indexOf(own) + by))] ?? "";
  return { key: along(keys, from.key, down), field: along(shapeOf(openSet()).columns, from.field, across) };
}

/** @type {<T>(all: T[], one: number, other: number) => T[]} */
function between(all, one, other) {
  const ends = [one, other < 0 ? one : other];
  return one < 0 ? [] : all.slice(Math.min(...ends), Math.max(...ends) + 1);
}

/** @returns {{rows: Json[], fields: string[], size: number}} */
export function chosenBlock() {
  const all = liveRows(openSet());
  const { columns } = shapeOf(openSet());
  if (cursor.isAll) return { rows: all, fields: columns, size: all.length * columns.length };
  const at = (/** @type {Cell} */ cell) => all.findIndex((row) => row.key === cell.key);
  const rows = between(all, at(cursor.cell), at(cursor.corner));
  const fields = between(columns, columns.indexOf(cursor.cell.field), columns.indexOf(cursor.corner.field));
  return { rows, fields, size: rows.length * fields.length };
}
