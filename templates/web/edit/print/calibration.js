// The test sheet, and a form with a field for each answer that it asks for.

import { refilled } from "../../shared/changed.js";
import { h } from "../../shared/dom.js";
import { labelled, optionsOf, selectOf } from "../shell/forms.js";
import { jobs, messagesOf, runJob } from "../shell/jobs.js";
import { tell } from "../shell/store.js";
import { change, showChoice } from "./printer.js";

const lengthField = () => h("input", { type: "number", step: "any", min: 116, max: 141, required: "" });

/** @returns {import("./view.js").Panel} */
export function calibrationPanel() {
  const lengths = { across: lengthField(), down: lengthField() };
  const flip = selectOf({ long: "long", short: "short" });
  const choices = { sides: h("select"), ends: h("select"), flip, a: h("select"), b: h("select") };
  /** @type {Record<string, string>} What each field was last given, so that unsaved answers are left alone. */
  const saved = {};
  let cross = 0;

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const scales = [lengths.across, lengths.down].map((field) => `${cross}/${field.valueAsNumber}`);
    const answers = {
      margin: `${choices.sides.value}, ${choices.ends.value}`,
      flip: flip.value,
      back_offset: `${choices.a.value}, ${choices.b.value}`,
      scale: scales.every((each) => each === `${cross}/${cross}`) ? "100" : scales.join(", "),
    };
    if (await change("/print/printer", answers)) tell("Saved. The sheets that you make from now on suit this printer.");
  }

  const outcome = h("div");
  const showOutcome = refilled(outcome);
  const element = h(
    "details.panel",
    {},
    h("summary", {}, h("h2", {}, "Line up the backs")),
    h("p.hint", {}, "If backs miss their fronts, or edges are cut off, print the test sheet and follow its steps."),
    h("p.buttons", {}, h("button", { onclick: () => runJob("calibration") }, "Make the test sheet"), outcome),
    h(
      "form",
      { onsubmit },
      h("h3", {}, "The big cross, in mm"),
      labelled("Across", lengths.across),
      labelled("Down", lengths.down),
      h("h3", {}, "Your answers"),
      Object.entries(choices).map(([name, select]) => labelled(name.toUpperCase(), select)),
      h("p.buttons", {}, h("button", {}, "Save the answers")),
    ),
  );

  /** @param {import("./view.js").Printing} printing */
  function update({ printer: { values, gauges } }) {
    if (!cross) {
      for (const select of [choices.sides, choices.ends]) select.append(...optionsOf(gauges.margins));
      for (const select of [choices.a, choices.b]) select.append(...optionsOf(gauges.offsets));
      cross = gauges.cross;
    }
    for (const [name, field] of Object.entries({ ...lengths, ...choices })) {
      if (saved[name] === values[name]) continue;
      saved[name] = values[name];
      if (field instanceof HTMLSelectElement) showChoice(field, values[name]);
      else field.value = values[name];
    }
    const job = jobs.calibration;
    showOutcome(job, () => [
      job?.result && h("a.button.primary", { href: job.result.address, target: "_blank" }, "Open the test sheet"),
      messagesOf(job),
    ]);
  }
  return { element, update };
}
