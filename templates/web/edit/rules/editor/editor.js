// A text area over a copy of its text, in which lines are numbered, faults are underlined and one line is lit.
import { fill, h } from "../../../shared/dom.js";
import { bindField } from "../../shell/fields.js";
import { worst } from "../../shell/messages.js";
import { known } from "../../shell/store.js";
import { commit } from "../../shell/typing.js";
import { indentOf } from "./lines.js";

/**
 * @typedef {import("../../shell/messages.js").Message & {column?: number, end?: number}} Fault
 * @typedef {ReturnType<typeof textEditor>} Editor
 */

const MARGIN_PX = 24;

/**
 * A fault with no columns takes its whole line. Columns count characters, where a string counts UTF-16.
 * @param {string} line
 * @param {Fault} fault
 */
function spanOf(line, { column, end }) {
  const offset = (/** @type {number} */ place) => [...line].slice(0, place - 1).join("").length;
  const isKnown = column && end && offset(column) < offset(end);
  return isKnown ? [offset(column), offset(end)] : [indentOf(line), line.length];
}

/**
 * @param {string} line
 * @param {Fault[]} faults
 */
function underlined(line, faults) {
  const spans = faults.map((fault) => spanOf(line, fault));
  const cuts = [...new Set([0, ...spans.flat(), line.length])].sort((one, other) => one - other);
  return cuts.slice(1).map((end, at) => {
    const here = faults.filter((_, place) => spans[place][0] < end && end <= spans[place][1]);
    const text = line.slice(cuts[at], end);
    return here.length ? h("mark", { class: worst(here) }, text) : text;
  });
}

/**
 * @param {import("../../shell/typing.js").Target} target
 * @param {{isProse?: boolean}} options
 */
export function textEditor(target, { isProse = false } = {}) {
  const field = h("textarea", { spellcheck: String(isProse), autocapitalize: "off", autocomplete: "off" });
  const copy = h("div.copy", { "aria-hidden": true });
  const sheet = h("div.sheet", {}, copy, field);
  const element = h("div.text-editor", { class: isProse ? "prose" : "code" }, sheet);
  const showSaved = bindField(field, target, { isProse: true });
  /** @type {string[]} What each line of the copy shows. */
  const drawn = [];
  /** @type {{faults: Fault[], text: string, lit?: number | null}} `text` is what the faults were found in. */
  let marks = { faults: [], text: "" };

  function drawCopy() {
    const [lines, tried] = [field.value.split("\n"), marks.text.split("\n")];
    while (copy.children.length > lines.length) copy.lastChild?.remove();
    drawn.length = lines.length;
    lines.forEach((line, at) => {
      const faults = line === tried[at] ? marks.faults.filter((each) => each.line === at + 1) : [];
      const wanted = JSON.stringify([line, faults, marks.lit === at + 1]);
      if (drawn[at] === wanted) return;
      drawn[at] = wanted;
      const row = copy.children[at] ?? copy.appendChild(h("div"));
      const classes = [worst(faults), marks.lit === at + 1 && "lit", /^\s*#/.test(line) && "hashed"];
      row.className = classes.filter(Boolean).join(" ");
      fill(row, underlined(line, faults));
    });
  }

  /** @param {number} line */
  const reveal = (line) => {
    const row = copy.children[line - 1];
    if (!(row instanceof HTMLElement)) return;
    element.scrollLeft = 0;
    const top = row.offsetTop - element.scrollTop;
    if (top < 0 || top + row.offsetHeight > element.clientHeight) {
      element.scrollTop = row.offsetTop - element.clientHeight / 3;
    }
  };

  /** @param {number} at A place in the text. Gives where it lies on the sheet. */
  function cursorBox(at) {
    const above = field.value.slice(0, at).split("\n");
    const point = h("span", {}, "\u200b");
    const probe = h("div", { style: "position: absolute; inset-inline: 0" }, above.at(-1), point);
    copy.children[above.length - 1].before(probe);
    const [box, whole] = [point.getBoundingClientRect(), sheet.getBoundingClientRect()];
    probe.remove();
    return { left: box.left - whole.left, bottom: box.bottom - whole.top + 3 };
  }

  function keepCursorInSight() {
    const { left, bottom } = cursorBox(field.selectionEnd);
    element.scrollTop = Math.max(element.scrollTop, bottom + MARGIN_PX - element.clientHeight);
    const isNearStart = left + MARGIN_PX < element.clientWidth;
    element.scrollLeft = isNearStart ? 0 : Math.max(element.scrollLeft, left + MARGIN_PX - element.clientWidth);
  }

  field.addEventListener("input", () => {
    drawCopy();
    keepCursorInSight();
  });
  field.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
    event.preventDefault();
    commit(target.id);
  });
  // A new line scrolls the field before the copy has made room for it.
  field.addEventListener("scroll", () => field.scrollTo(0, 0));

  return {
    element,
    field,
    sheet,
    cursorBox,
    /** @param {string} saved */
    showText(saved) {
      const [before, cursor] = [field.value, field.selectionStart];
      showSaved(saved);
      if (field.value !== before) field.setSelectionRange(cursor, cursor);
      field.readOnly = Boolean(known.readOnly);
    },
    /** @param {typeof marks} wanted */
    mark(wanted) {
      const hasMoved = wanted.lit !== marks.lit;
      marks = wanted;
      drawCopy();
      if (hasMoved && wanted.lit && document.activeElement !== field) reveal(wanted.lit);
    },
    /** @param {Fault} fault */
    select(fault) {
      const lines = field.value.split("\n");
      const at = Math.min(fault.line ?? 1, lines.length) - 1;
      const start = lines.slice(0, at).reduce((sum, line) => sum + line.length + 1, 0);
      const [from, to] = spanOf(lines[at], fault);
      // A whole line isn't selected, since the next key would wipe it.
      field.setSelectionRange(start + (fault.end ? from : to), start + to);
      field.focus({ preventScroll: true });
      reveal(at + 1);
      keepCursorInSight();
    },
  };
}
