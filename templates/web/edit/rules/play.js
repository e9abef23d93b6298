// The rules that play, beside a game to step through.
import { h, setAttribute, setText } from "../../shared/dom.js";
import { isRunning, jobs, runJob } from "../shell/jobs.js";
import { edit, known } from "../shell/store.js";
import { fileSlot } from "./file-editor.js";
import { sources } from "./sources.js";
import { stepper } from "./stepper.js";

const HINT = "Tab takes a suggestion, and Ctrl + Space lists them all. Esc and then Tab leaves.";
const OFFER =
  "Write the rules as short sentences, and cheesepress can play your game, find what is broken and draft its " +
  "rulebook. You can begin with a small game that works with your own cards, and change it a line at a time.";
const ALL_WELL = "It was played with each number of players, and nothing went wrong.";

export function playPart() {
  const slot = fileSlot();
  const steps = stepper();
  const check = h("button", { onclick: () => isRunning("check_rules") || runJob("check_rules") }, "Check by playing");
  const heading = h("header", {}, h("h2", {}, "How it plays"), check, h("p.hint", {}, HINT));
  const work = h("div.beside", {}, h("div.panel.writing", {}, heading, slot.element), steps.element);

  const why = h("p");
  const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && edit("begin_rules", {});
  const begin = h("button.primary", { onclick }, "Begin with a small game");
  const offer = h("div.panel.padded.offer", {}, h("h2", {}, "How it plays"), why, h("p.buttons", {}, begin));

  function update() {
    const file = sources.playFile;
    offer.hidden = Boolean(file);
    work.hidden = !file;
    setText(why, sources.whyNoBeginning || OFFER);
    begin.hidden = Boolean(sources.whyNoBeginning);
    if (!file) return;
    const next = steps.update();
    const job = jobs.check_rules;
    const isChecked = job?.result?.edition === known.edition;
    setAttribute(check, "aria-busy", isRunning("check_rules"));
    slot.show({
      file,
      lit: next?.file === file ? next.line : null,
      played: isChecked || job?.state === "failed" ? job?.messages : [],
      verdict: isChecked ? ALL_WELL : "",
    });
  }
  return { element: h("div.writing", {}, work, offer), update };
}
