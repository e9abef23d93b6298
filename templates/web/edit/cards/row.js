// One row. All have the same height, with room for a message, so that none moves when a message comes or goes.
import { dialog } from "../../shared/dialogs.js";
import { h, setAttribute, setText } from "../../shared/dom.js";
import { takeDrops } from "../../shared/drops.js";
import { keyedList } from "../../shared/keyed.js";
import { messageBox, worst } from "../shell/messages.js";
import { inBrief } from "../shell/words.js";
import { add, moveRows } from "./actions.js";
import { makeCell } from "./cell.js";
import { chosenBlock, cursor, goToCell, stepped, stretchTo } from "./cursor.js";
import { takeFiles } from "./files.js";
import { removeRows } from "./sheet.js";

/**
 * @typedef {import("../shell/store.js").Json} Json
 * @typedef {object} Shown
 * @property {Json} set
 * @property {Json} row
 * @property {number} at
 * @property {string[]} columns
 * @property {string[]} chosen The fields that are in the chosen block.
 * @property {import("./facts.js").Facts} facts
 */

export const ROW_HEIGHT = 60;
/** @type {string[]} */
let dragged = [];

/** @param {Shown} first */
export function makeGap(first) {
  const element = h("tbody.removed", {}, h("tr", {}, h("td", {}, h("s", {}, inBrief(first.row.cells.name)))));
  return { element, update: (/** @type {Shown} */ { at }) => place(element, at) };
}

/** @type {(element: HTMLElement, at: number) => void} */
function place(element, at) {
  element.style.top = `${at * ROW_HEIGHT}px`;
}

/** @type {(element: HTMLElement, handle: HTMLElement, key: string) => void} */
function allowMoving(element, handle, key) {
  handle.addEventListener("dragstart", (event) => {
    const chosen = chosenBlock().rows.map((row) => row.key);
    dragged = chosen.includes(key) ? chosen : [key];
    event.dataTransfer?.setData("application/x-rows", "rows");
  });
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("application/x-rows")) return;
    event.preventDefault();
    element.classList.add("over");
  });
  element.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("application/x-rows")) return;
    event.preventDefault();
    moveRows(dragged, () => key);
  });
}

/** @param {Shown} first */
export function makeRow(first) {
  let shown = first;
  let name = "";
  const { key } = first.row;
  /** @param {MouseEvent} event */
  function chooseRow(event) {
    const [left, right] = [-Infinity, Infinity].map((way) => stepped({ key, field: "" }, 0, way));
    if (!event.shiftKey || !cursor.cell.key) return goToCell(left, right);
    goToCell({ ...left, key: cursor.cell.key });
    stretchTo(right);
  }
  const readAll = () => dialog(name, () => shown.facts.messages.map((each) => messageBox(each, true)));
  const picture = h("img", { alt: "", draggable: "false" });
  const number = h("small");
  const handle = h(
    "th",
    { scope: "row", draggable: "true", title: "Drag to move", onclick: chooseRow },
    number,
    picture,
  );
  const copy = h("button.quiet", { tabindex: -1, title: "Add a copy", onclick: () => add(shown.row) }, "+");
  const remove = h(
    "button.quiet",
    { tabindex: -1, title: "Remove", onclick: () => removeRows(shown.set, [shown.row], true) },
    "×",
  );
  const ends = h("td.row-ends", {}, copy, remove);
  const message = h("button.message", { tabindex: -1, onclick: readAll });
  const line = h("tr");
  const element = h("tbody", {}, line, h("tr.row-message", {}, h("td", {}, message)));
  /** @typedef {import("./cell.js").Shown | HTMLElement} Part */
  /** @type {(part: Part) => string} */
  const keyOf = (part) => (part instanceof HTMLElement ? part.tagName : `.${part.field}`);
  /** @type {(part: Part) => import("../../shared/keyed.js").Entry<any>} */
  const make = (part) => (part instanceof HTMLElement ? { element: part } : makeCell(part));
  const showCells = keyedList(line, keyOf, make);
  takeDrops(element, (files) => takeFiles(files, key));
  allowMoving(element, handle, key);

  /** @param {Shown} latest */
  function update(latest) {
    shown = latest;
    const { set, row, at, columns, chosen, facts } = latest;
    name = inBrief(row.cells.name) || `row ${facts.number}`;
    place(element, at);
    setAttribute(element, "aria-current", cursor.cell.key === key || null);
    setAttribute(line, "aria-rowindex", at + 2);
    setText(number, String(facts.number));
    setAttribute(picture, "src", facts.picture);
    setAttribute(copy, "aria-label", `Copy ${name}`);
    setAttribute(remove, "aria-label", `Remove ${name}`);
    copy.hidden = Boolean(set.readOnly);
    remove.hidden = Boolean(row.readOnly);
    message.hidden = !facts.messages.length;
    message.className = `message ${worst(facts.messages) ?? ""}`;
    setText(message, facts.messages.map((each) => each.message).join(" "));
    const cells = columns.map((field) => ({
      set,
      row,
      name,
      field,
      isChosen: chosen.includes(field),
      isFaulty: facts.faulty.includes(field),
    }));
    showCells([handle, ...cells, ends]);
  }
  return { element, update };
}
