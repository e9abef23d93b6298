// The keys and the clipboard, as in a spreadsheet.
import { add, clearBlock, fillDown, moveChosen, paste, removeChosen } from "./actions.js";
import { readBlock, writeBlock } from "./clipboard.js";
import { chooseAll, chosenBlock, cursor, goToCell, setMode, stepped, stretchTo } from "./cursor.js";
import { takeFiles } from "./files.js";
import { openSet, textOf } from "./sheet.js";

export const KEYS = {
  "Arrows, Tab, Enter": "Go to another cell. Typing replaces what it holds.",
  "F2, or a second click": "Change part of a cell",
  F4: "Choose a picture or a colour for the cell",
  "Shift + Enter": "Start a new line in a cell",
  Escape: "Give up what you were typing, and then leave the table",
  "Shift + arrows": "Choose a block",
  "Ctrl + arrows": "Go to the edge of the table",
  "Ctrl + C, X, V": "Copy, cut and paste a block",
  Delete: "Clear the block",
  "Ctrl + D": "Fill down",
  "Alt + up, Alt + down": "Move the chosen rows",
  "Ctrl + Enter": "Add a row",
  "Ctrl + Delete": "Remove the chosen rows",
  "Ctrl + F": "Find",
};

const PAGE = 10;
/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @param {1 | -1} way */
function nextCell(way) {
  const { cell } = cursor;
  const beside = stepped(cell, 0, way);
  if (beside.field !== cell.field) return beside;
  const wrapped = stepped(cell, way, -way * Infinity);
  return wrapped.key === cell.key ? undefined : wrapped;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLTextAreaElement} field
 * @returns {(() => void) | undefined} Nothing for a key that the field should have.
 */
function meaningOf(event, field) {
  const { key, shiftKey, altKey } = event;
  const isCommand = (event.ctrlKey || event.metaKey) && !altKey;
  const isReady = cursor.mode === "ready";
  if (key === "Tab") {
    const next = nextCell(shiftKey ? -1 : 1);
    return next && (() => goToCell(next));
  }
  if (key === "Enter" && isCommand) return () => add();
  if (key === "Enter" && (shiftKey || altKey)) return () => startLine(field);
  if (key === "F2") return () => startEditing(field);
  if (isCommand && key.toLowerCase() === "d") return fillDown;
  if (isReady && isCommand && key.toLowerCase() === "a") return chooseAll;
  if (isReady && (key === "Delete" || key === "Backspace")) return isCommand ? removeChosen : clearBlock;
  const [down, across] = STEPS[key] ?? [0, 0];
  if (!(isReady ? down || across : cursor.mode === "typing" && down && !shiftKey)) return undefined;
  if (altKey) return down ? () => moveChosen(down > 0 ? 1 : -1) : undefined;
  const far = (/** @type {number} */ step) => (isCommand && step ? step * Infinity : step);
  const rows = isCommand && !Number.isFinite(across) ? across : far(down);
  return shiftKey
    ? () => stretchTo(stepped(cursor.corner, rows, far(across)))
    : () => goToCell(stepped(cursor.cell, rows, far(across)));
}

/** @param {HTMLTextAreaElement} field */
function startEditing(field) {
  if (cursor.mode === "ready") field.setSelectionRange(field.value.length, field.value.length);
  setMode("editing");
}

/** @param {HTMLTextAreaElement} field */
function startLine(field) {
  if (field.readOnly) return;
  startEditing(field);
  field.setRangeText("\n", field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {HTMLElement} table
 * @param {() => void} leave
 */
export function takeKeys(table, leave) {
  /** @param {KeyboardEvent} event */
  function beforeTheField(event) {
    const meaning = !event.isComposing && isCell(event.target) && meaningOf(event, event.target);
    if (!meaning) return;
    event.preventDefault();
    event.stopPropagation();
    meaning();
  }
  /** @param {KeyboardEvent} event */
  function afterTheField(event) {
    if (event.isComposing || !isCell(event.target)) return;
    if (event.key === "Enter") goToCell(stepped(cursor.cell, 1, 0));
    if (event.key !== "Escape") return;
    if (event.defaultPrevented || cursor.mode !== "ready" || chosenBlock().size > 1) goToCell(cursor.cell);
    else leave();
  }
  table.addEventListener("keydown", beforeTheField, true);
  table.addEventListener("keydown", afterTheField);
}

/**
 * @param {unknown} target
 * @returns {target is HTMLTextAreaElement}
 */
const isCell = (target) => target instanceof HTMLTextAreaElement && Boolean(target.closest(".sheet"));

/** @param {ClipboardEvent} event */
export function onCopy(event) {
  if (!event.clipboardData || !isCell(document.activeElement) || cursor.mode !== "ready") return;
  event.preventDefault();
  const { rows, fields } = chosenBlock();
  writeBlock(
    event.clipboardData,
    rows.map((row) => fields.map((field) => textOf(openSet(), row, field))),
  );
  if (event.type === "cut") clearBlock();
}

/** @param {ClipboardEvent} event */
export function onPaste(event) {
  const focused = document.activeElement;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const files = [...(event.clipboardData?.files ?? [])];
  const isInCell = isCell(focused);
  if (isInCell ? cursor.mode !== "ready" && !text.includes("\t") : focused?.matches("input, textarea")) return;
  event.preventDefault();
  if (text) paste(readBlock(text), !isInCell);
  else if (files.length) takeFiles(files, isInCell ? cursor.cell.key : undefined);
}
