// What Enter and Tab do, so that nobody has to count spaces.
import { holdersOf, holdsSteps, indentOf, isListed, keyOf, linesTo, withoutComment } from "./lines.js";

/** @param {string} line */
const stepOf = (line) => (isListed(line) ? 4 : 2);

/**
 * As if it were typed, so that the browser's own undo covers it.
 * @param {HTMLTextAreaElement} field
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
export function typeOver(field, start, end, text) {
  field.setSelectionRange(start, end);
  if (text || end > start) document.execCommand(text ? "insertText" : "delete", false, text);
}

/**
 * @param {string[]} above
 * @param {string} line
 */
function nextStart(above, line) {
  const indent = " ".repeat(indentOf(line));
  if (!withoutComment(line).endsWith(":")) return isListed(line) ? `${indent}- ` : indent;
  const keys = [...holdersOf(above, line), line].map(keyOf);
  if (keys[1] === "counters" && keys.length === 3) return indent; // `pot:` is a whole counter.
  const isList = holdsSteps(keys) || ["needs", "checks"].includes(keyOf(line));
  return indent + " ".repeat(stepOf(line)) + (isList ? "- " : "");
}

/**
 * On a dash with nothing after it, it goes out by one level.
 * @param {HTMLTextAreaElement} field
 */
export function startLine(field) {
  const { value, selectionStart: start, selectionEnd: end } = field;
  const { above, line } = linesTo(value, start);
  const isAtEnd = /^ *(\n|$)/.test(value.slice(end));
  if (line.trim() !== "-" || !isAtEnd) return typeOver(field, start, end, `\n${nextStart(above, line)}`);
  const holder = holdersOf(above, line).at(-1) ?? "";
  typeOver(field, start - line.length, end, " ".repeat(indentOf(holder)) + (isListed(holder) ? "- " : ""));
}

/**
 * Moves the selected lines together.
 * @param {HTMLTextAreaElement} field
 * @param {boolean} isOutward
 */
export function shiftLines(field, isOutward) {
  const { value, selectionStart: start, selectionEnd: end } = field;
  const { above, line } = linesTo(value, start);
  const from = start - line.length;
  const to = `${value}\n`.indexOf("\n", Math.max(start, end - 1));
  const lines = value.slice(from, to).split("\n");
  const outward = indentOf(holdersOf(above, lines[0]).at(-1) ?? "") - indentOf(lines[0]);
  const by = isOutward ? outward : stepOf(lines[0]);
  const shifted = lines.map((each) => " ".repeat(Math.max(0, indentOf(each) + by)) + each.trimStart()).join("\n");
  typeOver(field, from, to, shifted);
  const cursor = Math.max(from, start + by);
  if (start === end) field.setSelectionRange(cursor, cursor);
  else field.setSelectionRange(from, from + shifted.length);
}
