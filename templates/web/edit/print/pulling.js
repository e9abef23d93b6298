// Sets whose cards are written in a shared sheet, and fetching them.

import { refilled } from "../../shared/changed.js";
import { h } from "../../shared/dom.js";
import { keyedList } from "../../shared/keyed.js";
import { bindField } from "../shell/fields.js";
import { labelled } from "../shell/forms.js";
import { jobs, messagesOf, runJob } from "../shell/jobs.js";
import { counted } from "../shell/words.js";

const MOST_CHANGES = 40;
const ABOUT = "To write cards together, paste the link of a Google Sheet that anyone with the link can view.";

/** @param {{set: string, links: string[]}} first */
function linkField({ set }) {
  const input = h("input", { placeholder: "https://docs.google.com/…" });
  const target = { id: `source ${set}`, label: `Link for ${set}`, edit: "link_sheet", isCompared: true };
  const showLink = bindField(input, { ...target, details: () => ({ name: set }) });
  /** @param {{links: string[]}} source */
  function update({ links }) {
    input.readOnly = links.length > 1;
    showLink(links.join(" "));
  }
  return { element: labelled(target.label, input), update };
}

/** @param {{name: string, changes: string[]}} file */
function shownFile({ name, changes }) {
  const lines = changes.slice(0, MOST_CHANGES).map((line) => h("li", {}, line));
  const summary = changes.length ? counted(changes.length, "change") : "no card has changed";
  return [h("h3", {}, `${name}: ${summary}`), h("ul", {}, lines)];
}

/** @param {import("../shell/jobs.js").Job | undefined} job */
function shownJob(job) {
  const force = h("button", { onclick: () => runJob("pull", { force: true }) }, "Replace my cards with the sheet's");
  const wouldReplace = job?.messages?.some((each) => each.code === "local-edits");
  return [
    job?.result?.files.map(shownFile),
    messagesOf(job),
    wouldReplace && h("p.buttons", {}, force, h("span.hint", {}, "Undo brings yours back.")),
  ];
}

/** @returns {import("./view.js").Panel} */
export function pullPanel() {
  const links = h("div");
  const showLinks = keyedList(links, (source) => source.set, linkField);
  const button = h("p.buttons", {}, h("button", { onclick: () => runJob("pull") }, "Fetch the latest cards"));
  const outcome = h("div.outcome");
  const showOutcome = refilled(outcome);
  const element = h("section.panel", {}, h("h2", {}, "A shared sheet"), h("p.hint", {}, ABOUT), links, button, outcome);
  return {
    element,
    update({ sources }) {
      element.hidden = !sources.length;
      showLinks(sources);
      showOutcome([jobs.pull?.id, jobs.pull?.state], () => shownJob(jobs.pull));
    },
  };
}
