// One YAML file, with its faults under it.
import { h } from "../../shared/dom.js";
import { keyedList } from "../../shared/keyed.js";
import { helpTyping } from "./editor/completing.js";
import { textEditor } from "./editor/editor.js";
import { offersAt } from "./editor/offers.js";
import { faultList, trier } from "./editor/trying.js";
import { sources, takeSought } from "./sources.js";

/**
 * @typedef {object} Shown
 * @property {string} file
 * @property {number | null} [lit]
 * @property {import("./editor/editor.js").Fault[]} [played] What playing the saved file has found.
 * @property {string} [verdict] What to say if that was nothing.
 */

/** @param {Shown} first */
function fileEditor({ file }) {
  const target = { id: `file ${file}`, label: file, edit: "set_file", details: () => ({ file }), isCompared: true };
  const editor = textEditor(target);
  const faults = faultList(file, editor);
  const tryText = trier(editor.field, "/rules/try-file", { file });
  /** @type {import("./editor/offers.js").Word[]} They last through a mistake that stops the file being read. */
  let names = [];
  helpTyping(editor, (text, at) => (sources.language ? offersAt(text, at, sources.language, names) : []));

  /** @param {Shown} shown */
  function update({ lit, played = [], verdict }) {
    editor.showText(sources.files[file]);
    const found = tryText();
    const isSaved = editor.field.value === sources.files[file];
    names = found?.names ?? names;
    const all = [...(found?.messages ?? []), ...(isSaved ? played : [])];
    const own = all.filter((each) => each.file === file);
    const others = all.filter((each) => each.file !== file && (each.severity === "error" || !each.file));
    editor.mark({ faults: own, text: found?.text ?? "", lit: isSaved ? lit : null });
    faults.show([...own, ...others, ...(isSaved ? played : [])], found ? (isSaved && verdict) || "No mistakes." : "");
    const sought = takeSought(file);
    if (sought) queueMicrotask(() => editor.select(sought));
  }
  return { element: h("div.writing", {}, editor.element, faults.element), update };
}

/** A place for one file's editor at a time. */
export function fileSlot() {
  const element = h("div.writing");
  const showFiles = keyedList(element, (/** @type {Shown} */ { file }) => file, fileEditor);
  return { element, show: (/** @type {Shown} */ shown) => showFiles(shown.file in sources.files ? [shown] : []) };
}
