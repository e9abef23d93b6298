// One cell: its text, and the swatch or the picture beside it.
import { h, setAttribute } from "../../shared/dom.js";
import { artOf, choosePicture } from "../design/art.js";
import { cellTarget, defaultOf, inParts, isColour, isPictures } from "../shell/cells.js";
import { bindField } from "../shell/fields.js";
import { known } from "../shell/store.js";
import { put, typedFor } from "../shell/typing.js";
import { inBrief, inWords } from "../shell/words.js";
import { cursor, goToCell, setMode, stretchTo } from "./cursor.js";
import { takeFiles } from "./files.js";
import { isFound } from "./sheet.js";

/**
 * @typedef {import("../shell/store.js").Json} Json
 * @typedef {{set: Json, row: Json, name: string, field: string, isChosen: boolean, isFaulty: boolean}} Shown
 */

let isDragging = false;
addEventListener("mouseup", () => {
  isDragging = false;
});

/** @param {string} name */
const isArt = (name) =>
  [...known.game.icons, ...known.game.art].some((each) => each === name || each.startsWith(`${name}.`));

/** @param {Shown} first */
export function makeCell(first) {
  const { field } = first;
  const here = { key: first.row.key, field };
  const target = cellTarget(first.set, here.key, field, "");
  const text = h("textarea", { rows: 1, spellcheck: "false", onfocus, onmousedown, onmouseenter });
  const showText = bindField(text, target);
  const isCursor = () => cursor.cell.key === here.key && cursor.cell.field === field;
  let saved = "";

  function onfocus() {
    if (!isCursor()) goToCell(here);
    else if (cursor.mode === "ready") text.select();
  }
  /** @param {MouseEvent} event */
  function onmousedown(event) {
    const isAgain = text === document.activeElement && !event.shiftKey;
    if (event.button || (isAgain && cursor.mode !== "ready")) return;
    isDragging = true;
    if (isAgain) {
      text.setSelectionRange(0, 0); // Or the selected text would be dragged.
      return setMode("editing");
    }
    event.preventDefault();
    if (event.shiftKey && cursor.cell.key) stretchTo(here);
    else goToCell(here);
  }
  function onmouseenter() {
    if (isDragging && (cursor.mode === "ready" || !isCursor())) stretchTo(here);
  }
  text.addEventListener("blur", () => text.scrollTo(0, 0));
  text.addEventListener("input", () => cursor.mode === "ready" && setMode("typing"));

  async function pick() {
    const chosen = await choosePicture();
    if (typeof chosen === "string") put(target, saved, chosen);
    else if (chosen) takeFiles([chosen], here.key, field);
  }
  const swatch = h("input", { type: "color", tabindex: -1 });
  swatch.onchange = () => put(target, saved, swatch.value.toUpperCase());
  const art = h("img", { alt: "" });
  const picker = h("button.picker", { title: "Choose a picture", tabindex: -1, onclick: pick }, art);
  const element = h("td", {}, text);

  /** @param {Shown} shown */
  function update({ set, row, name, isChosen, isFaulty }) {
    saved = inBrief(row.cells[field]);
    target.label = `${inWords(field)} of ${name}`;
    // Typing that began before the row was in the file has nothing to be compared with.
    if (!typedFor(target)) target.isCompared = !row.isComing;
    const reason = row.readOnly || inParts(row, field);
    showText(saved);
    if (isFaulty) setAttribute(text, "aria-invalid", true);
    setAttribute(text, "readonly", Boolean(reason) && "");
    setAttribute(text, "title", reason || null);
    setAttribute(text, "placeholder", defaultOf(set, field));
    setAttribute(text, "tabindex", isCursor() ? 0 : -1);
    setAttribute(element, "data-mode", isCursor() && cursor.mode);
    element.classList.toggle("chosen", isChosen);
    element.classList.toggle("found", isFound(saved));
    const helper = isPictures(set, field) ? picker : isColour(row, field) && swatch;
    if (!helper) return;
    if (!helper.parentNode) element.prepend(helper);
    helper.disabled = Boolean(reason);
    setAttribute(helper, "aria-label", `Choose ${target.label}`);
    if (helper === picker) setAttribute(art, "src", isArt(saved) && artOf(saved));
    else if (swatch !== document.activeElement) swatch.value = (row.colours[field] ?? "#FFFFFF").slice(0, 7);
  }
  text.addEventListener(
    "keydown",
    (event) => event.key === "F4" && element.querySelector("button, input")?.dispatchEvent(new MouseEvent("click")),
  );
  return { element, update };
}
