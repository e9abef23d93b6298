// What can be done to the chosen block. Each reads the rows when its turn comes, after any saves that are before it.

import { cellId } from "../shell/cells.js";
import { edit, known, show, tell } from "../shell/store.js";
import { commit } from "../shell/typing.js";
import { inBrief, inWords } from "../shell/words.js";
import { chosenBlock, cursor, goToCell, stepped } from "./cursor.js";
import { addRow, liveRows, openSet, removeRows, shapeOf } from "./sheet.js";

/** @typedef {import("../shell/store.js").Json} Json */

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * @param {string} name
 * @param {(set: Json) => Json | undefined} details
 */
function editSet(name, details) {
  const before = openSet();
  commit(cellId(before, cursor.cell.key, cursor.cell.field));
  return edit(name, () => {
    const set = known.game.sets.find((/** @type {Json} */ each) => each.name === before.name);
    const given = set && details(set);
    return given && { set: set.name, ...given };
  });
}

/** @type {(action: string, rows: Json[], fields: string[], value: (field: string, set: Json) => string) => void} */
function setCells(action, rows, fields, value) {
  editSet("set_cells", (set) => {
    const values = Object.fromEntries(fields.map((field) => [field, value(field, set)]));
    return { action, cells: Object.fromEntries(rows.map((row) => [row.key, values])) };
  });
}

export function clearBlock() {
  const { rows, fields } = chosenBlock();
  setCells("Clear cells", rows, fields, () => "");
}

/** A block of one row is filled from the row above it. */
export function fillDown() {
  const { rows, fields } = chosenBlock();
  const source = rows.length > 1 ? rows[0].key : stepped(cursor.cell, -1, 0).key;
  const below = rows.filter((row) => row.key !== source);
  if (!below.length) return tell("Choose a cell and those below it, by dragging or with Shift, and then fill down.");
  setCells("Fill down", below, fields, (field, set) =>
    inBrief(set.rows.find((/** @type {Json} */ row) => row.key === source)?.cells[field]),
  );
}

/**
 * From the top left of the chosen block, or after the last row. One value fills the whole block.
 * @param {string[][]} block
 * @param {boolean} isAtEnd
 */
export async function paste(block, isAtEnd) {
  const { rows, fields } = chosenBlock();
  const { columns } = shapeOf(openSet());
  if (!isAtEnd && block.flat().length === 1) return setCells("Paste", rows, fields, () => block[0][0].trim());
  const result = await editSet("paste", (set) => {
    const keys = liveRows(set).map((row) => row.key);
    const top = isAtEnd ? keys.length : keys.indexOf(rows[0]?.key);
    if (top < 0) return undefined;
    return {
      block,
      rows: keys.slice(top, top + block.length),
      fields: columns.slice(isAtEnd ? 0 : columns.indexOf(fields[0])),
    };
  });
  if (result && isAtEnd) reveal(stepped(cursor.cell, Infinity, -Infinity));
}

/** @param {import("./cursor.js").Cell} cell */
function reveal(cell) {
  cursor.sought = cell;
  show();
}

/**
 * Blanks come last either way.
 * @param {string} field
 * @param {1 | -1} way
 */
export function sortBy(field, way) {
  /** @type {(one: Json, other: Json) => number} */
  function compare(one, other) {
    const [first, second] = [one, other].map((row) => inBrief(row.cells[field]));
    if (!first || !second) return Number(!first) - Number(!second);
    const difference = Number(first) - Number(second);
    return way * (Number.isNaN(difference) ? collator.compare(first, second) : difference);
  }
  editSet("order_rows", (set) => ({
    action: `Sort by ${inWords(field)}`,
    rows: [...set.rows].sort(compare).map((row) => row.key),
  }));
}

/**
 * @param {string[]} keys
 * @param {(set: Json) => string | undefined} target They go to this row's far side.
 */
export async function moveRows(keys, target) {
  const moved = new Set(keys);
  await editSet("order_rows", (set) => {
    /** @type {string[]} */
    const all = set.rows.map((/** @type {Json} */ row) => row.key);
    const past = target(set);
    if (!past || moved.has(past)) return undefined;
    const rows = all.filter((key) => !moved.has(key));
    rows.splice(rows.indexOf(past) + Number(all.indexOf(past) > all.indexOf(keys[0])), 0, ...keys);
    return { action: "Move rows", rows };
  });
  if (moved.has(cursor.cell.key)) reveal(cursor.cell);
}

/** @param {1 | -1} way */
export function moveChosen(way) {
  const keys = chosenBlock().rows.map((row) => row.key);
  const edge = { key: keys.at(way > 0 ? -1 : 0), field: "" };
  if (keys.length) moveRows(keys, () => stepped(edge, way, 0).key);
}

export function removeChosen() {
  const { rows } = chosenBlock();
  if (!rows.length) return;
  const below = stepped({ ...cursor.cell, key: rows[rows.length - 1].key }, 1, 0);
  const next = rows.some((row) => row.key === below.key) ? stepped({ ...below, key: rows[0].key }, -1, 0) : below;
  commit(cellId(openSet(), cursor.cell.key, cursor.cell.field));
  removeRows(openSet(), rows, false);
  goToCell(next);
}

/** @param {Json} [like] */
export function add(like) {
  const { columns } = shapeOf(openSet());
  goToCell({ key: addRow(openSet(), like), field: columns.includes("name") ? "name" : columns[0] });
}
