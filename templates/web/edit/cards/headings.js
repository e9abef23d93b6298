// The heading of a column, and its menu.
import { h } from "../../shared/dom.js";
import { askFor } from "../shell/forms.js";
import { edit } from "../shell/store.js";
import { inWords } from "../shell/words.js";
import { sortBy } from "./actions.js";
import { goToCell, stepped } from "./cursor.js";
import { menu } from "./menus.js";
import { forgetShapes, openSet } from "./sheet.js";

/** @type {(name: string, details: object) => Promise<void>} */
async function editColumns(name, details) {
  if (await edit(name, { set: openSet().name, ...details })) forgetShapes();
}

export async function addColumn() {
  const [field] = await askFor("Add a column", { Name: "" });
  if (field) editColumns("add_column", { field });
}

/** @param {string} field */
export function makeHeading(field) {
  const heading = inWords(field);
  async function rename() {
    const [name] = await askFor(`Rename the column ${heading}`, { Name: heading }, "Rename");
    if (name) editColumns("rename_column", { field, name });
  }
  const chooseColumn = () =>
    goToCell(stepped({ key: "", field }, -Infinity, 0), stepped({ key: "", field }, Infinity, 0));
  const changes = {
    "Sort from A to Z, or 1 to 9": () => sortBy(field, 1),
    "Sort from Z to A, or 9 to 1": () => sortBy(field, -1),
    "Rename…": rename,
    "Remove this column": () => editColumns("remove_column", { field }),
  };
  const onclick = () =>
    menu(button, { "Choose the whole column": chooseColumn, ...(openSet().readOnly ? {} : changes) });
  const button = h("button.quiet", { "aria-label": `Column: ${heading}`, "aria-haspopup": "menu", onclick }, heading);
  return { element: h("th", { scope: "col" }, button) };
}
