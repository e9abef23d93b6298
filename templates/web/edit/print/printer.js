// The paper, ink and backs. They are remembered for every game in this folder.
import { h, setAttribute } from "../../shared/dom.js";
import { send } from "../../shared/requests.js";
import { labelled, selectOf } from "../shell/forms.js";
import { inTurn, isBusy, reload, tell } from "../shell/store.js";

export const PAPERS = { a4: "A4", letter: "US Letter", a3: "A3", a5: "A5", legal: "US Legal", tabloid: "Tabloid" };
export const INKS = { full: "Full colour", low: "Low ink: line art on white" };
export const BLEEDS = { 0: "None", 3: "3 mm" };

/** @type {Record<string, [string, Record<string, string>]>} */
const SETTINGS = {
  paper: ["Paper", PAPERS],
  ink: ["Ink", INKS],
  backs: [
    "Backs",
    { duplex: "Double-sided", separate: "I turn the sheets over", fold: "Fold and glue", none: "No backs" },
  ],
  marks: ["Cut marks", { crosses: "Small crosses", lines: "Whole lines", none: "None" }],
  bleed: ["Bleed", BLEEDS],
};

/**
 * @param {string} address
 * @param {object} body
 * @returns {Promise<boolean>} Whether it was done. If not, the page has said why.
 */
export async function change(address, body) {
  tell("");
  const sent = inTurn(() => send(address, body));
  const loaded = reload().catch(() => {});
  try {
    await sent;
    await loaded;
    return true;
  } catch (/** @type {any} */ refusal) {
    tell(refusal.message, true);
    return false;
  }
}

/**
 * A value that was written by hand may not be on the list.
 * @param {HTMLSelectElement} select
 * @param {string} value
 */
export function showChoice(select, value) {
  if (![...select.options].some((each) => each.value === value)) select.add(new Option(value));
  if (select.value !== value) select.value = value;
}

/** @returns {import("./view.js").Panel} */
export function printerPanel() {
  const rows = Object.entries(SETTINGS).map(([name, [label, choices]]) => {
    const select = selectOf(choices, { onchange: () => change("/print/printer", { [name]: select.value }) });
    return { name, select, field: labelled(label, select) };
  });
  const fixedHint = h("p.hint", {}, "Those in grey were given when the workbench was started.");
  const fields = rows.map((row) => row.field);
  const hint = h("p.hint", {}, "These are remembered, for every game in this folder.");
  return {
    element: h("section.panel", {}, h("h2", {}, "Your printer"), fields, hint, fixedHint),
    update({ printer }) {
      fixedHint.hidden = !rows.some((row) => printer.fixed.includes(row.name));
      for (const { name, select } of rows) {
        setAttribute(select, "disabled", printer.fixed.includes(name));
        // A choice that is still on its way stays as it was made.
        if (!isBusy() || select !== document.activeElement) showChoice(select, printer.values[name]);
      }
    },
  };
}
