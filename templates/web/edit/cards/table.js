// The table. Only the rows near the window have elements, and so does the one with the cursor.
import { h, setAttribute } from "../../shared/dom.js";
import { keyedList } from "../../shared/keyed.js";
import { cellId } from "../shell/cells.js";
import { show } from "../shell/store.js";
import { chosenBlock, cursor } from "./cursor.js";
import { factsOf } from "./facts.js";
import { makeHeading } from "./headings.js";
import { takeKeys } from "./keys.js";
import { makeGap, makeRow, ROW_HEIGHT } from "./row.js";
import { closeGaps, openSet, rowsOf, shapeOf } from "./sheet.js";

/** @typedef {import("./row.js").Shown} Shown */

const SPARE_ROWS = 8;

/** @param {() => void} leave Takes the focus out of the table. */
export function makeTable(leave) {
  const headings = h("tr");
  const head = h("thead", {}, headings);
  const body = h("div.sheet-rows");
  const table = h("table", {}, head, body);
  function onpointerleave() {
    closeGaps();
    show();
  }
  const element = h("div.sheet", { onscroll: () => show(), onpointerleave }, table);
  addEventListener("resize", () => element.isConnected && show());
  takeKeys(table, leave);
  const showHeadings = keyedList(
    headings,
    (/** @type {string} */ field) => field,
    (field) => (field ? makeHeading(field) : { element: h("td") }),
  );
  const showRows = keyedList(
    body,
    (/** @type {Shown} */ { set, row }) => JSON.stringify([set.name, row.key, row.isGap]),
    (shown) => (shown.row.isGap ? makeGap(shown) : makeRow(shown)),
  );

  /** @param {number} at */
  function scrollToRow(at) {
    const least = (at + 1) * ROW_HEIGHT + head.offsetHeight - element.clientHeight;
    element.scrollTop = Math.min(Math.max(element.scrollTop, least), at * ROW_HEIGHT);
  }

  /** @param {import("./cursor.js").Cell} cell */
  function fieldAt({ key, field }) {
    const id = cellId(openSet(), key, field);
    return [...body.querySelectorAll("textarea")].find((each) => each.dataset.key === id);
  }

  function update() {
    const set = openSet();
    const rows = rowsOf(set);
    const { columns, widths } = shapeOf(set);
    const { sought, wantsFocus } = cursor;
    Object.assign(cursor, { sought: null, wantsFocus: false });
    table.style.setProperty("--columns", columns.map((field) => widths.get(field)).join(" "));
    body.style.height = `${rows.length * ROW_HEIGHT}px`;
    setAttribute(table, "aria-label", set.title);
    setAttribute(table, "aria-rowcount", rows.length + 1);
    showHeadings(["", ...columns]);
    const soughtAt = rows.findIndex((row) => row.key === sought?.key);
    if (soughtAt >= 0) scrollToRow(soughtAt);

    const first = Math.floor(element.scrollTop / ROW_HEIGHT) - SPARE_ROWS;
    const last = first + Math.ceil(element.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS;
    const block = chosenBlock();
    const chosenKeys = new Set(block.size > 1 ? block.rows.map((row) => row.key) : []);
    const shown = rows.flatMap((row, at) => {
      if ((at < first || at > last) && row.key !== cursor.cell.key) return [];
      const chosen = chosenKeys.has(row.key) ? block.fields : [];
      return [{ set, row, at, columns, chosen, facts: factsOf(set, row.key) }];
    });
    showRows(shown);

    if (sought) fieldAt(sought)?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const field = wantsFocus && fieldAt(cursor.cell);
    if (!field) return;
    field.focus({ preventScroll: true });
    field.select();
  }
  return { element, update };
}
