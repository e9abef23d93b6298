// Asking what a new check should hold the cards to.
import { dialog } from "../../shared/dialogs.js";
import { fill, h } from "../../shared/dom.js";
import { labelled, optionsOf } from "../shell/forms.js";
import { edit, known } from "../shell/store.js";

/**
 * @typedef {Record<string, string>} Given
 * @typedef {{asks: string[], check: (given: Given) => object}} Kind
 */

/** @param {Given} given */
const bounds = ({ min, max }) => ({ ...(min && { min }), ...(max && { max }) });

/** @param {string} text */
const listed = (text) => text.split(",").flatMap((each) => each.trim() || []);

/** @type {Record<string, Kind>} */
const KINDS = {
  "There are the right number of them": { asks: ["min", "max"], check: (given) => ({ count: bounds(given) }) },
  "No two are alike in a column": { asks: ["column"], check: ({ column }) => ({ unique: column }) },
  "A column is never blank": { asks: ["column"], check: ({ column }) => ({ field: column }) },
  "A column's numbers stay within limits": {
    asks: ["column", "min", "max"],
    check: (given) => ({ field: given.column, ...bounds(given) }),
  },
  "A column has only certain words": {
    asks: ["column", "words"],
    check: ({ column, words }) => ({ field: column, one_of: listed(words) }),
  },
  "A column adds up to the right total": {
    asks: ["column", "min", "max"],
    check: (given) => ({ sum: given.column, ...bounds(given) }),
  },
  "Something is true of each one": { asks: ["every"], check: ({ every }) => ({ every }) },
};

/** @param {(check: object) => void} answer */
function form(answer) {
  /** @type {{name: string, columns: string[]}[]} */
  const sets = known.game.sets;
  const set = h("select", { onchange: listColumns }, optionsOf(sets.map(({ name }) => name)));
  const kind = h("select", { onchange: askForKind }, optionsOf(Object.keys(KINDS)));
  const column = h("select");
  const [min, max] = [0, 1].map(() => h("input", { type: "number", oninput: mindLimits }));
  /** @type {Record<string, [string, HTMLInputElement | HTMLSelectElement]>} */
  const asked = {
    column: ["Column", column],
    min: ["At least", min],
    max: ["At most", max],
    words: ["Words", h("input", { required: "", placeholder: "Sun, Moon, Star" })],
    every: ["Condition", h("input", { required: "", placeholder: "cost <= power" })],
  };
  const rows = h("div");

  function listColumns() {
    fill(column, optionsOf(sets[set.selectedIndex]?.columns ?? []));
  }
  function mindLimits() {
    const isBackwards = min.value && max.value && Number(min.value) > Number(max.value);
    const fault = isBackwards ? "The least can't be more than the most." : "";
    min.setCustomValidity(min.value || max.value ? fault : "Give a least, a most, or both.");
  }
  function askForKind() {
    fill(
      rows,
      KINDS[kind.value].asks.map((name) => labelled(...asked[name])),
    );
    for (const limit of [min, max]) limit.step = kind.selectedIndex ? "any" : "1";
  }
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const given = Object.fromEntries(Object.entries(asked).map(([name, [, control]]) => [name, control.value]));
    answer({ set: set.value, ...KINDS[kind.value].check(given) });
  }
  listColumns();
  askForKind();
  mindLimits();
  const add = h("p.buttons", {}, h("button.primary", {}, "Add"));
  return h("form", { onsubmit }, labelled("In the set", set), labelled("Check that", kind), rows, add);
}

export async function addCheck() {
  const check = await dialog("Add a check", form);
  if (check) edit("add_check", { check });
}
