// The whole kit, or only what has changed: its sheets, and "I have printed this".

import { refilled } from "../../shared/changed.js";
import { h, setAttribute, setText } from "../../shared/dom.js";
import { isRunning, jobs, messagesOf, runJob } from "../shell/jobs.js";
import { show, view } from "../shell/store.js";
import { counted } from "../shell/words.js";
import { change } from "./printer.js";

/**
 * @typedef {"build" | "reprint"} Kind
 * @typedef {{kind: Kind, when: number, manifest: string}} Unrecorded Sheets that are newer than the record.
 * @typedef {{name: string, address: string, pages: number, sheets?: number, settings?: string}} Pdf
 *
 * @typedef {object} Kit
 * @property {string[]} files
 * @property {Pdf[]} documents
 * @property {string} folder
 * @property {string} paper
 * @property {string} stamp
 * @property {string} manifest
 * @property {boolean} isWhole
 * @property {boolean} [hasChanges] This and the rest are a reprint's.
 * @property {string[]} [takeOut]
 * @property {string[]} [inherited]
 */

const MOST_PAGES = 24;
const RECORDED = "This is recorded as printed. After your next changes, press “Only what has changed”.";
const NOTHING_YET = "Make the sheets to see them here, and then open each file to print it.";
const STALE =
  "The game or the printer's settings have changed since these were made. Make them again before you print.";

/**
 * @param {Pdf} pdf
 * @param {Kit} kit
 */
function shownPdf({ name, address, pages, sheets, settings }, kit) {
  const pictures = Array.from({ length: Math.min(pages, MOST_PAGES) }, (_, page) => {
    const src = `/print/page?${new URLSearchParams({ of: address, page: String(page), made: kit.manifest })}`;
    const picture = h("img", { loading: "lazy", src, alt: `Page ${page + 1} of ${name}` });
    return h("a", { href: `${address}#page=${page + 1}`, target: "_blank", tabindex: -1 }, picture);
  });
  const about = sheets
    ? `${counted(sheets, "sheet")}. ${settings}.`
    : `${counted(pages, "page")}, on one side or both.`;
  const open = h("a.button", { href: address, target: "_blank", "aria-label": `Open ${name}` }, "Open to print");
  return h(
    "article.pdf",
    {},
    h("header", {}, h("div", {}, h("h3", {}, name), h("p.hint", {}, about)), open),
    h("div.pages", {}, pictures, pages > MOST_PAGES && h("p.hint", {}, `… and ${pages - MOST_PAGES} more`)),
  );
}

/**
 * @param {Kit} kit
 * @param {string} name
 * @param {string} words
 */
function linkTo(kit, name, words) {
  const href = kit.files.find((each) => each.endsWith(`/${name}`));
  return href && h("a.button", { href, target: "_blank" }, words);
}

/**
 * @param {Kind} kind
 * @param {Kit} kit
 */
function shownKit(kind, kit) {
  if (kit.hasChanges === false) return h("p.empty", {}, "Nothing has changed since you printed it.");
  async function record() {
    await change("/print/printed", { kind, manifest: kit.manifest });
  }
  const kept = kit.inherited?.length ? " To match your kit, these keep the settings that it was printed with." : "";
  const size = [`Print on ${kit.paper} at `, h("b", {}, "actual size (100%)"), `, never “fit to page”.${kept}`];
  const takeOut = kit.takeOut?.map((line) => h("li", {}, line)) ?? [];
  return [
    h("p", {}, kit.documents.length ? size : "There is nothing to print."),
    h(
      "p.buttons",
      {},
      linkTo(kit, "changes.html", "See what has changed"),
      linkTo(kit, "index.html", kind === "build" ? "Open the kit" : "How to cut these"),
      kit.isWhole && h("button.record", { onclick: record }, "I have printed this"),
    ),
    takeOut.length > 0 && h("div.take-out", {}, h("h3", {}, "Take these out of the box"), h("ul", {}, takeOut)),
    h(
      "div.pdfs",
      {},
      kit.documents.map((pdf) => shownPdf(pdf, kit)),
    ),
    h("p.hint", {}, "The files are in the folder ", h("code", {}, kit.folder), "."),
  ];
}

/** @param {number} when */
const dated = (when) => new Date(when).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" });

/** @param {Unrecorded} sheets */
function shownEarlier({ kind, when, manifest }) {
  const record = h("button", { onclick: () => change("/print/printed", { kind, manifest }) }, "I have printed this");
  return h("p", {}, `${kind === "build" ? "The whole kit" : "A reprint"} was made on ${dated(when)}. `, record);
}

/**
 * @param {Kind} kind
 * @param {Unrecorded[]} earlier
 */
function shownJob(kind, earlier) {
  const job = jobs[kind];
  if (!job && earlier.length) return earlier.map(shownEarlier);
  if (job?.result) return [shownKit(kind, job.result), messagesOf(job)];
  if (job?.state === "failed") return [h("h3", {}, "The sheets weren't made. Mend this first:"), messagesOf(job)];
  return h("p.empty", {}, isRunning(kind) ? "Making the sheets…" : NOTHING_YET);
}

/** @param {Kind} kind */
function make(kind) {
  show({ sheets: kind });
  if (!isRunning(kind)) runJob(kind);
}

/** @returns {import("./view.js").Panel} */
export function sheetsPanel() {
  const whole = h("button", { onclick: () => make("build") }, "Make all the sheets");
  const changed = h("button", { onclick: () => make("reprint") }, "Only what has changed");
  const lastPrinted = h("span.hint");
  const title = h("h2");
  const stale = h("p.message.warning", {}, STALE);
  const recorded = h("p.message.recorded", { role: "status" });
  const outcome = h("div.outcome");
  const showOutcome = refilled(outcome);
  return {
    element: h("section.panel", {}, title, h("p.buttons", {}, whole, changed, lastPrinted), stale, recorded, outcome),
    update({ record, unrecorded, stamp }) {
      /** @type {Kind} */
      const kind = view.sheets ?? (jobs.reprint && !jobs.build ? "reprint" : "build");
      const job = jobs[kind];
      setText(title, kind === "build" ? "The sheets" : "The reprint");
      setText(lastPrinted, record ? `Last printed on ${dated(record.when)}.` : "");
      setAttribute(changed, "hidden", !record);
      stale.hidden = !job?.result || job.result.stamp === stamp;
      const isRecorded = Boolean(record?.manifest) && record?.manifest === job?.result?.manifest;
      setText(recorded, isRecorded && stale.hidden ? RECORDED : "");
      const isWanted = !job?.result || !stale.hidden;
      whole.classList.toggle("primary", isWanted && !record);
      changed.classList.toggle("primary", isWanted);
      outcome.classList.toggle("stale", !stale.hidden);
      showOutcome([kind, job?.id, job?.state, !job && unrecorded], () => shownJob(kind, unrecorded));
    },
  };
}
