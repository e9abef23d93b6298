// One cell of one card, in the table or in the panel.
import { pictureButton } from "./art.js";
import { put, swatch, textField } from "./fields.js";
import { aboutItem } from "./messages.js";

/** @typedef {import("./store.js").Json} Json */

/** @param {unknown} value */
export const inBrief = (value) =>
  typeof value === "object" ? JSON.stringify(value).replaceAll('"', "") : String(value ?? "");

/** @type {(set: Json, row: Json) => Json | undefined} */
export const itemOf = (set, row) => set.items.find((/** @type {Json} */ item) => item.key === row.key);

/**
 * @param {Json} set
 * @param {Json} row
 * @param {string} field
 * @param {string} label
 */
export function cell(set, row, field, label) {
  const value = inBrief(row.cells[field] ?? "");
  const item = itemOf(set, row);
  const target = {
    id: JSON.stringify([set.name, row.key, field]),
    label,
    edit: "set_cell",
    details: () => ({ set: set.name, row: row.key, field }),
    isCompared: !row.isComing,
  };
  const hasParts = typeof (row.cells[field] ?? "") === "object";
  const reason = row.readOnly || (hasParts && "This has several parts. Change it in a text editor.");
  const isFixed = Boolean(reason);
  const fault = item && aboutItem(item.id).find((/** @type {Json} */ each) => each.items[item.id].includes(field));
  const isColour = /colou?r/.test(field) || field in row.colours;
  const isPicture = set.pictureColumns.includes(field) || field === "image";
  const where = { set: set.name, item: row.key, side: "front", field };
  return [
    isColour && swatch(row.colours[field], target, value, isFixed),
    isPicture && pictureButton(value, label, (/** @type {string} */ name) => put(target, value, name), where, isFixed),
    // Any cell may come to hold a sentence.
    textField(value, target, {
      isLong: true,
      "aria-invalid": fault ? true : null,
      title: fault?.message ?? reason,
      readonly: isFixed && "",
      placeholder: inBrief(set.defaults[field] ?? (field === "copies" ? "1" : "")),
    }),
  ];
}
