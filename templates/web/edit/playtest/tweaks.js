// A tweak: some of the game's numbers, each with another to try. It changes no file.

import { refilled } from "../../shared/changed.js";
import { h, setText } from "../../shared/dom.js";
import { labelled, optionsOf, selectOf } from "../shell/forms.js";

/**
 * @typedef {{key: string, label: string, value: string, isSwitch: boolean}} Value
 * @typedef {{key: string, group: string, label: string, values: Value[]}} Subject
 */

/** @param {Subject[]} subjects */
function groupedOptions(subjects) {
  return [...new Set(subjects.map((each) => each.group))].map((label) => {
    const own = subjects.filter((each) => each.group === label);
    const options = optionsOf(own.map((each) => [each.key, each.label]));
    return label ? h("optgroup", { label }, options) : options;
  });
}

/**
 * Its choice is kept through a change of options, if it is still among them.
 * @param {HTMLSelectElement} select
 * @returns {ReturnType<typeof refilled>}
 */
function keepingChoice(select) {
  const fillOptions = refilled(select);
  return (about, options) => {
    const { value } = select;
    fillOptions(about, options);
    if (select.value !== value && [...select.options].some((each) => each.value === value)) select.value = value;
  };
}

/** @param {() => void} redraw */
function tweakRow(redraw) {
  const subject = h("select", { onchange: redraw });
  const which = h("select", { onchange: redraw });
  const [fillSubjects, fillValues] = [subject, which].map(keepingChoice);
  const number = h("input", { type: "number", step: "any", required: "" });
  const yesOrNo = selectOf({ true: "Yes", false: "No" });
  const fields = [labelled("Try", number), labelled("Try it as", yesOrNo)];
  const now = h("small");
  const remove = h("button.quiet", { type: "button" }, "Remove");
  const foot = h("p.now", {}, now, remove);
  const element = h("div.tweak", {}, labelled("Change", subject), labelled("Which number", which), fields, foot);

  /** @param {Subject[]} subjects */
  function update(subjects) {
    const names = subjects.map((each) => [each.key, each.label]);
    fillSubjects(names, () => groupedOptions(subjects));
    const values = subjects.find((each) => each.key === subject.value)?.values ?? [];
    const listed = values.map((each) => [each.key, each.label]);
    fillValues(listed, () => optionsOf(listed));
    const value = values.find((each) => each.key === which.value);
    number.disabled = Boolean(value?.isSwitch);
    fields[0].hidden = number.disabled;
    fields[1].hidden = !number.disabled;
    setText(now, value ? `It is ${value.value} now.` : "");
  }
  const chosen = () => [which.value, number.disabled ? yesOrNo.value : String(number.valueAsNumber)];
  return { element, remove, which, update, chosen, focus: () => subject.focus() };
}

export function tweakList() {
  /** @type {Set<ReturnType<typeof tweakRow>>} */
  const rows = new Set();
  /** @type {Subject[]} */
  let subjects = [];
  const holder = h("div");
  const more = h("button", { type: "button", onclick: () => add().focus() }, "Change another too");
  const element = h("fieldset", { "aria-label": "The tweak" }, holder, more);

  function redraw() {
    const taken = new Set();
    for (const row of rows) {
      row.update(subjects);
      row.which.setCustomValidity(taken.has(row.which.value) ? "This number is changed above. Choose another." : "");
      taken.add(row.which.value);
      row.remove.hidden = rows.size === 1;
    }
  }

  function add() {
    const row = tweakRow(redraw);
    row.remove.onclick = () => {
      rows.delete(row);
      row.element.remove();
      more.focus();
      redraw();
    };
    rows.add(row);
    holder.append(row.element);
    redraw();
    return row;
  }

  /**
   * @param {Subject[]} offered
   * @param {boolean} isWanted
   */
  function update(offered, isWanted) {
    element.hidden = !isWanted;
    element.disabled = !isWanted;
    if (!isWanted || offered === subjects) return;
    subjects = offered;
    redraw();
  }

  add();
  return { element, update, chosen: () => Object.fromEntries([...rows].map((row) => row.chosen())) };
}
