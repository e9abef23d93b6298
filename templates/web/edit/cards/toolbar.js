// The buttons above the table, and Find.
import { h, setText } from "../../shared/dom.js";
import { askFor } from "../shell/forms.js";
import { choose, edit, show } from "../shell/store.js";
import { add, fillDown, moveChosen, removeChosen } from "./actions.js";
import { chosenBlock, goToCell, stepped } from "./cursor.js";
import { chooseFiles } from "./files.js";
import { addColumn } from "./headings.js";
import { menu } from "./menus.js";
import { find, isFound, liveRows, openSet, search, shapeOf, textOf } from "./sheet.js";

async function renameSet() {
  const set = openSet();
  const [name] = await askFor(`Rename the set ${set.title}`, { Name: set.title }, "Rename");
  const result = name && (await edit("rename_set", { set: set.name, name }));
  if (result) choose({ set: result.set });
}

/** @param {KeyboardEvent} event */
function goToFound(event) {
  const set = openSet();
  const [row] = liveRows(set);
  if (!row || (event.key !== "Enter" && event.key !== "ArrowDown")) return;
  event.preventDefault();
  const field = shapeOf(set).columns.find((each) => isFound(textOf(set, row, each))) ?? "";
  goToCell(stepped({ key: row.key, field }, 0, 0));
}

export function makeToolbar() {
  function oninput() {
    find(finder.value);
    show();
  }
  const finder = h("input", {
    type: "search",
    placeholder: "Find",
    "aria-label": "Find",
    oninput,
    onkeydown: goToFound,
  });
  const found = h("small", { "aria-live": "polite" });
  const adder = h("button", { onclick: () => add() });
  const column = h("button", { onclick: addColumn }, "+ Add a column");
  const importer = h("button", { onclick: chooseFiles }, "Import…");
  const rowChoices = {
    "Fill down": fillDown,
    "Move up": () => moveChosen(-1),
    "Move down": () => moveChosen(1),
    "Add a copy": () => add(chosenBlock().rows[0]),
    Remove: removeChosen,
  };
  const setChoices = {
    "Rename this set…": renameSet,
    "Remove this set": () => edit("remove_set", { set: openSet().name }),
  };
  /** @type {(words: string, choices: Record<string, () => unknown>) => HTMLButtonElement} */
  function opener(words, choices) {
    const button = h("button", { "aria-haspopup": "menu", onclick: () => menu(button, choices) }, words);
    return button;
  }
  const rows = opener("Rows", rowChoices);
  const element = h("div.sheet-tools", {}, adder, column, importer, rows, opener("Set", setChoices), found, finder);

  function update() {
    const set = openSet();
    setText(adder, `+ Add a ${set.kind}`);
    adder.disabled = Boolean(set.readOnly);
    importer.disabled = Boolean(set.readOnly);
    column.disabled = Boolean(set.readOnly) || !set.rows.length;
    rows.disabled = Boolean(set.readOnly) || !chosenBlock().size;
    if (finder.value !== search.words) finder.value = search.words;
    setText(found, search.words.trim() ? `${liveRows(set).length} of ${set.rows.length}` : "");
  }
  return { element, update, finder };
}
