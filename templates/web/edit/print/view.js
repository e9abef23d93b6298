import { h } from "../../shared/dom.js";
import { read } from "../../shared/requests.js";
import { goTo } from "../shell/views.js";
import { calibrationPanel } from "./calibration.js";
import { exportsPanel } from "./exports.js";
import { printerPanel } from "./printer.js";
import { pullPanel } from "./pulling.js";
import { sheetsPanel } from "./sheets.js";

/**
 * @typedef {object} Printer
 * @property {Record<string, string>} values
 * @property {string[]} fixed The settings that were given when the workbench was started.
 * @property {{cross: number, margins: number[], offsets: number[]}} gauges
 *
 * @typedef {object} Printing
 * @property {Printer} printer
 * @property {{when: number, manifest?: string} | null} record With the sheets that this page recorded, if it did.
 * @property {import("./sheets.js").Unrecorded[]} unrecorded
 * @property {string} stamp It changes with all that sheets are made from.
 * @property {{set: string, links: string[]}[]} sources
 *
 * @typedef {{element: HTMLElement, update: (printing: Printing) => void}} Panel
 */

/** @type {Printing} */
let printing;

/** @type {import("../shell/views.js").View} */
export default {
  mount(root) {
    const panels = [printerPanel(), calibrationPanel(), sheetsPanel(), exportsPanel(), pullPanel()];
    const [printer, calibration, sheets, exports, pull] = panels.map((each) => each.element);
    const others = h("div.pair", {}, exports, pull);
    root.append(h("div.desk", {}, h("div.pile", {}, printer, calibration), h("div.pile", {}, sheets, others)));
    return () => {
      for (const panel of panels) panel.update(printing);
    };
  },
  async load() {
    printing = await read("/print");
  },
  find: (message) => (message.file === "printer.yaml" ? () => goTo("print") : undefined),
};
