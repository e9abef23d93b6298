// Blocks of cells as spreadsheets put them on the clipboard.
import { h } from "../../shared/dom.js";

// They put marks round a cell only if it needs them, so those of "Halt!" are part of its text.
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y;
const NEEDS_MARKS = /[\t\n]|""/;

/** @param {string} text */
export function readBlock(text) {
  const source = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  /** @type {string[][]} */
  const rows = [[]];
  CELL.lastIndex = 0;
  for (;;) {
    const [, quoted, plain, end] = CELL.exec(source) ?? [];
    rows[rows.length - 1].push(plain ?? (NEEDS_MARKS.test(quoted) ? quoted.replaceAll('""', '"') : `"${quoted}"`));
    if (!end) return rows;
    if (end === "\n") rows.push([]);
  }
}

/**
 * The table is for spreadsheets, which prefer it, and can't mistake its quotation marks.
 * @param {DataTransfer} clipboard
 * @param {string[][]} rows
 */
export function writeBlock(clipboard, rows) {
  const marked = (/** @type {string} */ cell) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  clipboard.setData("text/plain", rows.map((cells) => cells.map(marked).join("\t")).join("\n"));
  if (rows.flat().some((cell) => cell.includes("\n"))) return; // Excel would make a row of each line.
  const lines = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  clipboard.setData("text/html", h("table", {}, lines).outerHTML);
}
