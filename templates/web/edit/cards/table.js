// A set's cards as a table: a row for each, as it is written.
import { h } from "../old/dom.js";
import { dropZone, putPicture } from "../old/art.js";
import { cell, inBrief, itemOf } from "../old/cells.js";
import { askFor } from "../../shared/dialogs.js";
import { tool, words } from "../old/fields.js";
import { aboutItem, atLine, message, worst } from "../old/messages.js";
import { addRow, closeGaps, removeRow, rowsOf, shapeOf } from "../old/steady-table.js";
import { choose, currentItem, currentSet, edit, isBusy, show, view } from "../old/store.js";

/** @typedef {import("../old/store.js").Json} Json */

const PAGE = 50;
// The first row on show. It follows the chosen card, and stays put while that has no row.
let first = 0;

/** @param {Json} row */
const toRow = (row) => view.item !== row.key && choose({ item: row.key });

/** @type {(set: Json, key: string) => Json} */
const takingPictures = (set, key) =>
  dropZone((/** @type {File} */ file) => putPicture(file, { set: set.name, item: key, side: "front" }));

export function table() {
  const set = currentSet();
  const rows = rowsOf(set);
  const chosenAt = rows.findIndex((row) => row.key === view.item);
  if (chosenAt >= 0 || first >= rows.length) first = Math.floor(Math.max(0, chosenAt) / PAGE) * PAGE;
  const keys = new Set(rows.map(({ key }) => key));
  const made = set.items.filter((/** @type {Json} */ item) => item.key === item.id && !keys.has(item.key)).length;
  function onpointerleave() {
    closeGaps();
    show();
  }
  return h("main.cards", { "data-key": `cards ${set.name}` },
    h("section.panel", { onpointerleave },
      heading(set),
      h("div", {},
        Boolean(set.readOnly) && h("p.message", {}, `Read-only. ${set.readOnly}`),
        made > 0 && h("p.message", {}, `${made} more are made by the set's own keys, and have no rows.`)),
      h("div.scroll", {}, h("table", {},
        h("thead", {}, h("tr", {},
          h("td"),
          shapeOf(set).columns.map((field) => h("th", { scope: "col" }, words(field))),
          h("td"))),
        rows.slice(first, first + PAGE).map((row, at) => (row.isGap ? gap(set, row) : line(set, row, first + at))))),
      rows.length > PAGE && pages(rows)),
    sample(set));
}

/** @param {Json} set */
function heading(set) {
  const disabled = Boolean(set.readOnly);
  async function addColumn() {
    const [field] = (await askFor("Add a column", { Name: null })) ?? [];
    if (field) edit("add_column", { set: set.name, field });
  }
  return h("div.heading", {},
    h("h2", {}, set.title),
    h("small", {}, `${set.count} to print · ${set.file}`),
    h("button", { disabled, onclick: () => add(set) }, `+ Add a ${set.kind}`),
    h("button", { disabled: disabled || !set.rows.length, onclick: addColumn }, "+ Add a column"),
    h("button", { onclick: () => isBusy() || edit("remove_set", { set: set.name }) }, "Remove this set"));
}

/**
 * @param {Json} set
 * @param {Json} [like]
 */
function add(set, like) {
  show({ item: addRow(set, like) });
  const fields = [...document.querySelectorAll("tbody[aria-current] textarea")];
  const field = fields[Math.max(0, shapeOf(set).columns.indexOf("name"))];
  if (field instanceof HTMLTextAreaElement) field.focus();
}

/**
 * @param {Json} set
 * @param {Json} row
 * @param {number} at
 */
function line(set, row, at) {
  const { columns, wordy } = shapeOf(set);
  const item = itemOf(set, row);
  const name = inBrief(row.cells.name) || `row ${at + 1}`;
  const messages = [...new Set([...(item ? aboutItem(item.id) : []), ...(row.isComing ? [] : atLine(row))])];
  /** @param {Json} event */
  function remove(event) {
    removeRow(set, row.key, { name, height: event.currentTarget.closest("tbody").getBoundingClientRect().height });
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) closeGaps();
  }
  const attributes = {
    "data-key": row.key, class: worst(messages), "aria-current": view.item === row.key ? "true" : null,
  };
  return h("tbody", { ...attributes, ...takingPictures(set, row.key) },
    h("tr", { onfocusin: () => (item || row.isComing) && toRow(row) },
      h("th", { scope: "row", title: row.file && `${row.file}, line ${row.line}`, onclick: () => toRow(row) },
        item?.picture ? h("img", { src: item.picture, alt: name, loading: "lazy" }) : at + 1),
      columns.map((field) => h(wordy.has(field) ? "td.wordy" : "td", { "data-key": field, "data-label": words(field) },
        h("div.control", {}, cell(set, row, field, `${words(field)} of ${name}`)))),
      h("td.ends", {}, h("div.control", {},
        tool("+", `Copy ${name}`, () => add(set, row), Boolean(set.readOnly)),
        tool("×", `Remove ${name}`, remove, Boolean(row.readOnly))))),
    messages.length > 0 && h("tr", {},
      h("td"),
      h("td", { colspan: columns.length + 1 }, messages.map((each) => message(each)))));
}

/** @type {(set: Json, row: Json) => HTMLElement} */
const gap = (set, row) =>
  h("tbody.gap", { "data-key": `gap ${row.key}` },
    h("tr", { style: `height:${row.height}px` }, h("td"),
      h("td", { colspan: shapeOf(set).columns.length + 1 }, h("s", {}, row.name))));

/** @param {Json[]} rows */
function pages(rows) {
  /** @param {number} start */
  function turnTo(start) {
    first = start;
    toRow(rows.slice(start).find((row) => !row.isGap) ?? rows[0]);
  }
  return h("p.buttons", {},
    tool("‹", "Earlier rows", () => turnTo(first - PAGE), !first),
    `${first + 1} to ${Math.min(first + PAGE, rows.length)} of ${rows.length}`,
    tool("›", "Later rows", () => turnTo(first + PAGE), first + PAGE >= rows.length));
}

/** @param {Json} set */
function sample(set) {
  const item = currentItem();
  return h("aside.sample", item && takingPictures(set, item.key),
    item?.picture && h("img", { src: item.picture, alt: item.name }),
    item?.picture && !set.readOnly && h("small", {}, "Drop a picture on a row to put it on that card."));
}
