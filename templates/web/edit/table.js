// A set's cards as a table: a row for each, as it is written.
import { h } from "../shared/dom.js";
import { dropZone, pictureButton, putPicture } from "./art.js";
import { askFor } from "./dialogs.js";
import { swatch, textField, tool, words } from "./fields.js";
import { aboutItem, atLine, message, worst } from "./messages.js";
import { goTo } from "./stage.js";
import { currentItem, currentSet, edit, isBusy } from "./store.js";

const PAGE = 50;
const itemOf = (set, number) => set.items.find((item) => item.row === number);
const inBrief = (value) => (typeof value === "object" ? JSON.stringify(value).replaceAll('"', "") : value);

export function cell(set, number, field, label) {
  const row = set.rows[number], value = row.cells[field] ?? "", item = itemOf(set, number);
  const save = (typed) => edit("set_cell", { set: set.name, row: number, field, value: typed });
  const reason = row.readOnly || (typeof value === "object" && "This has several parts. Change it in a text editor."), isFixed = Boolean(reason);
  const faults = item ? aboutItem(item.id).filter((each) => each.items[item.id].includes(field)) : [];
  return [
    (/colou?r/.test(field) || row.colours[field]) && swatch(row.colours[field], save, label, isFixed),
    (set.pictureColumns.includes(field) || field === "image") && item && pictureButton(value, label, save, { item: item.id, side: "front", field }, isFixed),
    textField(inBrief(value), save, {
      "aria-label": label, "aria-invalid": faults.length > 0 || null, title: faults[0]?.message ?? reason, readonly: isFixed && "",
      isLong: isWordy(set, field), placeholder: inBrief(set.defaults[field] ?? (field === "copies" ? "1" : "")),
    }),
  ];
}

const isWordy = (set, field) => field === "text" || set.rows.slice(0, PAGE).some((row) => row.cells[field]?.length > 24);

export function table() {
  const set = currentSet(), first = Math.floor((currentItem()?.row ?? 0) / PAGE) * PAGE, disabled = Boolean(set.readOnly);
  const toRow = (number) => goTo(set.items.findIndex((item) => item.row === number));
  const made = set.items.filter((item) => item.row === null).length;
  async function add(like) {
    const result = await edit("add_row", { set: set.name, like });
    if (result) toRow(result.row), document.querySelector(`tr[data-row="${result.row}"] td :is(input:not(.swatch), textarea)`)?.select();
  }
  async function addColumn() {
    const [field] = (await askFor("Add a column", { Name: null })) ?? [];
    if (field) edit("add_column", { set: set.name, field });
  }
  const line = (row, number) => {
    const item = itemOf(set, number), name = inBrief(row.cells.name) || `row ${number + 1}`;
    const messages = [...new Set([...(item ? aboutItem(item.id) : []), ...atLine(row)])];
    return h("tbody", { class: worst(messages), "aria-current": currentItem()?.row === number ? "true" : null, ...(item && dropZone((file) => putPicture(file, { item: item.id, side: "front" }))) },
      h("tr", { "data-row": number, onfocusin: () => currentItem()?.row !== number && toRow(number) },
        h("th", { scope: "row", title: `${row.file}, line ${row.line}`, onclick: () => toRow(number) }, item?.picture ? h("img", { src: item.picture, alt: name, loading: "lazy" }) : number + 1),
        set.columns.map((field) => h(isWordy(set, field) ? "td.wordy" : "td", { "data-label": words(field) }, h("div.control", {}, cell(set, number, field, `${words(field)} of ${name}`)))),
        h("td.ends", {}, h("div.control", {}, tool("+", `Copy ${name}`, () => add(number), disabled),
          tool("×", `Remove ${name}`, (event) => event.detail < 2 && edit("remove_row", { set: set.name, row: number }), Boolean(row.readOnly))))),
      messages.length > 0 && h("tr", {}, h("td", {}), h("td", { colspan: set.columns.length + 1 }, messages.map((each) => message(each)))));
  };
  return h("main.cards", { "data-key": `cards ${set.name}` },
    h("section.panel", {},
      h("div.heading", {}, h("h2", {}, set.title), h("small", {}, `${set.count} to print · ${set.file}`),
        h("button", { disabled, onclick: () => add(null) }, `+ Add a ${set.kind}`), h("button", { disabled: disabled || !set.rows.length, onclick: addColumn }, "+ Add a column"),
        h("button", { onclick: () => isBusy() || edit("remove_set", { set: set.name }) }, "Remove this set")),
      h("div", {}, disabled && h("p.message", {}, `Read-only. ${set.readOnly}`), made > 0 && h("p.message", {}, `${made} more are made by the set's own keys, and have no rows.`)),
      h("div.scroll", {}, h("table", {},
        h("thead", {}, h("tr", {}, h("td", {}), set.columns.map((field) => h("th", { scope: "col" }, words(field))), h("td", {}))),
        set.rows.slice(first, first + PAGE).map((row, at) => line(row, first + at)))),
      set.rows.length > PAGE && h("p.buttons", {}, tool("‹", "Earlier rows", () => toRow(first - PAGE), !first),
        `${first + 1} to ${Math.min(first + PAGE, set.rows.length)} of ${set.rows.length}`, tool("›", "Later rows", () => toRow(first + PAGE), first + PAGE >= set.rows.length))),
    h("aside.sample", dropZone((file) => putPicture(file, { side: "front" })),
      currentItem()?.picture && [h("img", { src: currentItem().picture, alt: currentItem().name }), !disabled && h("small", {}, "Drop a picture on a row to put it on that card.")]));
}
