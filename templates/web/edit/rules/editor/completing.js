// The list of offers under the cursor, and the keys of a YAML editor.
import { fill, h, setAttribute } from "../../../shared/dom.js";
import { shiftLines, startLine, typeOver } from "./indenting.js";

/** @typedef {import("./offers.js").Offer} Offer */

const MOST_OFFERS = 80;
let lists = 0;
let isTabDown = false;
addEventListener("keydown", ({ key }) => (isTabDown = key === "Tab"), true);
addEventListener("keyup", () => (isTabDown = false), true);

/**
 * @param {import("./editor.js").Editor} editor
 * @param {(text: string, at: number) => Offer[]} offersAt
 */
export function helpTyping({ element, field, sheet, cursorBox }, offersAt) {
  const list = h("div.offers", { role: "listbox", id: `offers-${lists++}`, "aria-label": "Suggestions", tabindex: -1 });
  /** @type {Offer[]} */
  let offers = [];
  let chosen = 0;
  let hasArrowed = false;
  let mayLeave = false;

  /** @param {number} at */
  function choose(at) {
    chosen = at;
    for (const [place, option] of [...list.children].entries()) setAttribute(option, "aria-selected", place === at);
    setAttribute(field, "aria-activedescendant", list.children[at]?.id);
    list.children[at]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Offer[]} wanted */
  function offer(wanted) {
    offers = wanted.slice(0, MOST_OFFERS);
    hasArrowed = false;
    const options = offers.map((each, at) => {
      const attributes = { role: "option", id: `${list.id}-${at}`, onclick: () => accept(each) };
      return h("div", attributes, h("span", {}, each.text), " ", h("small", {}, each.kind));
    });
    fill(list, options);
    list.hidden = !offers.length;
    if (offers.length) {
      const { left, bottom } = cursorBox(field.selectionStart - offers[0].typed.length);
      const furthest = element.scrollLeft + element.clientWidth - list.offsetWidth - 8;
      list.style.left = `${Math.max(0, Math.min(left, furthest))}px`;
      list.style.top = `${bottom}px`;
    }
    choose(0);
  }

  /** @param {boolean} isAsked Unasked, nothing is offered until its first letter is typed. */
  function suggest(isAsked) {
    const all = offersAt(field.value, field.selectionStart);
    offer(isAsked ? all : all.filter(({ typed }) => typed));
  }

  /** @param {Offer} accepted */
  function accept({ text, typed }) {
    typeOver(field, field.selectionStart - typed.length, field.selectionEnd, text);
    if (text.endsWith(": ")) suggest(true);
    else offer([]);
  }

  /**
   * Enter takes an offer only once the arrows have chosen it, since it also ends a line.
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  function meaningOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    if (ctrlKey && key === " ") return () => suggest(true);
    if (ctrlKey || metaKey || altKey) return undefined;
    if (offers.length && !shiftKey) {
      if (key === "Tab" || (key === "Enter" && hasArrowed)) return () => accept(offers[chosen]);
      if (key === "ArrowDown") return () => arrow(1);
      if (key === "ArrowUp") return () => arrow(-1);
    }
    if (field.readOnly) return undefined;
    if (key === "Tab" && !mayLeave) return () => shiftLines(field, shiftKey);
    return key === "Enter" ? () => startLine(field) : undefined;
  }

  /** @param {number} by */
  function arrow(by) {
    hasArrowed = true;
    choose((chosen + by + offers.length) % offers.length);
  }

  field.addEventListener("keydown", (event) => {
    if (event.isComposing || event.key === "Shift") return;
    const act = meaningOf(event);
    mayLeave = event.key === "Escape";
    if (!act) return offer([]);
    event.preventDefault();
    act();
  });
  // Tab passes through an editor that it has only just reached.
  field.addEventListener("focus", () => (mayLeave = isTabDown));
  field.addEventListener("pointerup", () => (mayLeave = false));
  field.addEventListener("input", (event) => {
    const { inputType, data } = /** @type {InputEvent} */ (event);
    const isOneKey = inputType === "insertText" ? data?.length === 1 : inputType === "deleteContentBackward";
    if (isOneKey) suggest(false);
    else offer([]);
  });
  for (const name of ["blur", "pointerdown"]) field.addEventListener(name, () => offer([]));
  list.addEventListener("mousedown", (event) => event.preventDefault());
  setAttribute(field, "aria-autocomplete", "list");
  setAttribute(field, "aria-controls", list.id);
  sheet.append(list);
  offer([]);
}
