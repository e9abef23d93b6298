// The Cards view: each set as a spreadsheet, beside the card that the cursor is on.
import { h, setAttribute, setText } from "../../shared/dom.js";
import { takeDrops } from "../../shared/drops.js";
import { setBar } from "../design/set-bar.js";
import { firstItemOf, messageList } from "../shell/messages.js";
import { isBusy, known, view } from "../shell/store.js";
import { goTo } from "../shell/views.js";
import { NO_PARTS, UNREAD } from "../shell/words.js";
import { cursor, goToCell, stepped } from "./cursor.js";
import { factsOf } from "./facts.js";
import { takeFiles } from "./files.js";
import { KEYS, onCopy, onPaste } from "./keys.js";
import { find, openSet } from "./sheet.js";
import { makeTable } from "./table.js";
import { makeToolbar } from "./toolbar.js";

/** @typedef {import("../shell/store.js").Json} Json */

const HINT =
  "Paste rows from a spreadsheet, or drop its file here. Drop pictures, and each goes to the card of its name.";
/** @type {HTMLInputElement | undefined} */
let finder;

function makeSample() {
  const picture = h("img", { alt: "The chosen card" });
  const messages = h("div");
  const element = h("aside.sheet-sample", {}, picture, messages);
  takeDrops(element, (files) => takeFiles(files, cursor.cell.key));
  const showMessages = messageList(messages);
  function update() {
    const facts = factsOf(openSet(), cursor.cell.key);
    setAttribute(picture, "src", facts.picture ?? (openSet().rows.length ? null : openSet().items[0]?.picture));
    showMessages(facts.messages);
  }
  return { element, update };
}

/** @param {Json} set */
function remarkOn(set) {
  const made = set.items.filter((/** @type {Json} */ item) => item.key === item.id).length;
  const remark = made ? `${made} of these are made from every combination of some lists, and have no rows.` : "";
  return set.readOnly ? `Read-only. ${set.readOnly}` : remark;
}

/** @param {HTMLElement} root */
function mount(root) {
  const [sets, tools, sample] = [setBar(), makeToolbar(), makeSample()];
  const table = makeTable(() => tools.finder.focus());
  const [remark, foot, nothing] = [h("p.message"), h("small.sheet-foot"), h("p.empty")];
  const main = h("main", {}, h("section.panel", {}, tools.element, remark, table.element, foot), sample.element);
  root.append(sets.element, main, nothing);
  finder = tools.finder;
  takeDrops(main, (files) => takeFiles(files));
  const isInUse = () => root.isConnected && openSet() && !document.querySelector("dialog");
  document.addEventListener("paste", (event) => isInUse() && onPaste(event));
  document.addEventListener("copy", (event) => isInUse() && onCopy(event));
  document.addEventListener("cut", (event) => isInUse() && onCopy(event));
  let shownSet = "";
  let isAway = true;
  // Leaving the view forgets how far it was scrolled, and another view may choose another card.
  new MutationObserver(() => {
    isAway = !root.isConnected;
  }).observe(/** @type {Node} */ (root.parentNode), { childList: true });

  return () => {
    const set = openSet();
    sets.update();
    sets.element.hidden = !known.game;
    main.hidden = !set;
    nothing.hidden = Boolean(set);
    setText(nothing, known.game ? NO_PARTS : UNREAD);
    if (!set) return;
    if (set.name !== shownSet) find("");
    const isLost = !set.rows.some((/** @type {Json} */ row) => row.key === cursor.cell.key) && !isBusy();
    if ((isAway || isLost || set.name !== shownSet) && !cursor.wantsFocus) {
      const cell = stepped({ key: view.item, field: cursor.cell.field }, 0, 0);
      Object.assign(cursor, {
        cell,
        corner: cell,
        mode: "ready",
        sought: isAway || set.name !== shownSet ? cell : null,
      });
    }
    shownSet = set.name;
    isAway = false;
    setText(remark, remarkOn(set));
    remark.hidden = !remark.textContent;
    setText(foot, set.readOnly ? set.file : HINT);
    for (const part of [tools, table, sample]) part.update();
  };
}

/** @param {import("../shell/messages.js").Message} message */
function cellOf(message) {
  const found = firstItemOf(message);
  for (const set of known.game?.sets ?? []) {
    const isAtFault = (/** @type {Json} */ row) =>
      found?.fields.length
        ? set.name === found.set && row.key === found.item
        : row.file === message.file && row.line === message.line;
    const row = set.rows.find(isAtFault);
    const field = found?.fields.find((each) => set.columns.includes(each)) ?? set.columns[0];
    if (row) return { set: set.name, key: row.key, field };
  }
  return undefined;
}

/** @type {import("../shell/views.js").View} */
export default {
  mount,
  keys: KEYS,
  onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "f") return;
    event.preventDefault(); // The browser's own search would miss the rows that have no elements.
    finder?.focus();
    finder?.select();
  },
  find(message) {
    const cell = cellOf(message);
    if (!cell) return undefined;
    return () => {
      find("");
      goTo("cards", { set: cell.set, item: cell.key });
      goToCell(cell);
    };
  },
};
