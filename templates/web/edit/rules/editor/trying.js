// Having the server try a text as it is typed, and listing what it finds.
import { h, setText } from "../../../shared/dom.js";
import { keyedList } from "../../../shared/keyed.js";
import { send } from "../../../shared/requests.js";
import { messageBox } from "../../shell/messages.js";
import { known, show } from "../../shell/store.js";

/** @typedef {import("./editor.js").Fault} Fault */

const PAUSE_MS = 350;
const MOST_LISTED = 30;

/**
 * One request is on its way at a time, and the latest text is always tried in the end.
 * @param {HTMLTextAreaElement} field
 * @param {string} address
 * @param {object} details
 * @returns {() => {text: string, messages: Fault[], [more: string]: any} | undefined} Call it at each drawing.
 */
export function trier(field, address, details = {}) {
  /** @type {{text: string, messages: Fault[]} | undefined} */
  let found;
  let tried = "";
  let isBusy = false;
  let timer = 0;

  async function tryNow() {
    const text = field.value;
    if (timer || isBusy || tried === known.edition + text) return;
    tried = known.edition + text;
    isBusy = true;
    const answer = await send(address, { ...details, text }).catch(({ message }) => ({
      messages: [{ severity: "note", code: "untried", message: `This couldn't be checked. ${message}` }],
    }));
    found = { ...answer, text };
    isBusy = false;
    show();
  }

  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      tryNow();
    }, PAUSE_MS);
  });
  return () => {
    tryNow();
    return found;
  };
}

/**
 * @param {string} file
 * @param {import("./editor.js").Editor} editor
 */
export function faultList(file, editor) {
  const list = h("div");
  const verdict = h("p.all-well");
  /** @param {Fault} fault */
  function entry(fault) {
    const box = messageBox(fault, fault.file === file);
    if (fault.file === file) {
      box.firstElementChild?.append(h("button", { onclick: () => editor.select(fault) }, "Show me"));
    }
    return { element: box };
  }
  const showFaults = keyedList(list, (/** @type {Fault} */ each) => JSON.stringify(each), entry);
  return {
    element: h("section.found", { "aria-label": "What was found", "aria-live": "polite" }, verdict, list),
    /**
     * @param {Fault[]} faults
     * @param {string} otherwise What to say if they are only notes.
     */
    show(faults, otherwise) {
      const each = new Map(faults.map((fault) => [`${fault.file} ${fault.line} ${fault.message}`, fault]));
      showFaults([...each.values()].slice(0, MOST_LISTED));
      setText(verdict, otherwise);
      verdict.hidden = faults.some(({ severity, code }) => severity !== "note" || code === "untried");
    },
  };
}
