// The game for other people's printers, print shops, virtual tables and cutting machines.

import { refilled } from "../../shared/changed.js";
import { h, setText } from "../../shared/dom.js";
import { labelled, selectOf } from "../shell/forms.js";
import { jobs, messagesOf, runJob } from "../shell/jobs.js";
import { BLEEDS, INKS, PAPERS } from "./printer.js";

/** @type {Record<string, [string, string, string[]]>} Its name, what it is for, and the choices that it takes. */
const TARGETS = {
  pdf: ["One PDF to send", "The whole game in one file, with how to make it.", ["paper", "ink"]],
  zip: ["A zip to publish", "The kit on both A4 and Letter, for anyone's printer.", ["ink"]],
  png: ["Pictures", "A picture of each front and back.", ["dpi", "bleed", "ink"]],
  tgc: ["The Game Crafter", "Your cards, as this print shop wants them.", []],
  mpc: ["MakePlayingCards", "Your cards, as this print shop wants them.", []],
  vtt: ["VirtualTabletop.io", "A room in which to play online, in a browser.", []],
  tts: ["Tabletop Simulator", "To play online, put its pictures on the web, and say where.", ["dpi", "base_url"]],
  screentop: ["Screentop.gg", "Sheets of pictures to upload.", ["dpi"]],
  cut: ["A cutting machine", "Sheets, with outlines for a Silhouette or a Cricut.", ["corner_radius"]],
};

/** @param {import("../shell/jobs.js").Job | undefined} job */
function shownJob(job) {
  /** @type {{name: string, path: string, advice: string, grids: string[]} | undefined} */
  const made = job?.result;
  if (!made) return messagesOf(job);
  return [
    h("p.buttons", {}, h("a.button.primary", { href: "/print/exported", download: made.name }, `Save ${made.name}`)),
    h("p", {}, made.advice),
    made.grids.map((line) => h("p", {}, line)),
    h("p.hint", {}, "It is also in ", h("code", {}, made.path), "."),
    messagesOf(job),
  ];
}

/** @returns {import("./view.js").Panel} */
export function exportsPanel() {
  /** @type {[string, string, HTMLInputElement | HTMLSelectElement][]} */
  const controls = [
    ["paper", "Their paper", selectOf(PAPERS)],
    ["ink", "Colours", selectOf(INKS)],
    ["dpi", "Sharpness", selectOf({ 150: "150 dpi", 300: "300 dpi", 600: "600 dpi" }, { value: "300" })],
    ["bleed", "Extra edge", selectOf(BLEEDS)],
    ["base_url", "Web address", h("input", { type: "url", placeholder: "https://example.com/my-game/" })],
    ["corner_radius", "Corners", selectOf({ 0: "Square", 3: "Round, 3 mm" })],
  ];
  const fields = controls.map(([, label, control]) => labelled(label, control));
  const names = Object.fromEntries(Object.entries(TARGETS).map(([key, [name]]) => [key, name]));
  const target = selectOf(names, { onchange: showChoices });
  const purpose = h("p.hint");
  const outcome = h("div.outcome");
  const showOutcome = refilled(outcome);

  function showChoices() {
    const [, words, takes] = TARGETS[target.value];
    setText(purpose, words);
    controls.forEach(([name, , control], at) => {
      fields[at].hidden = !takes.includes(name);
      control.disabled = !takes.includes(name);
    });
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const chosen = controls.filter(([, , each]) => !each.disabled).map(([name, , each]) => [name, each.value]);
    runJob("export", { target: target.value, ...Object.fromEntries(chosen) });
  }

  showChoices();
  const button = h("p.buttons", {}, h("button", {}, "Export"));
  const form = h("form", { onsubmit }, labelled("Make", target), purpose, fields, button);
  return {
    element: h("section.panel", {}, h("h2", {}, "Send it elsewhere"), form, outcome),
    update: () => showOutcome([jobs.export?.id, jobs.export?.state], () => shownJob(jobs.export)),
  };
}
