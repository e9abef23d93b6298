// Any of the game's YAML files, which can be mended even when the game can't be read.
import { h, setAttribute } from "../../shared/dom.js";
import { keyedList } from "../../shared/keyed.js";
import { worst } from "../shell/messages.js";
import { known, show } from "../shell/store.js";
import { fileSlot } from "./file-editor.js";
import { opened, sources } from "./sources.js";

const HINT = "The other tabs write these files for you. Here you can mend a mistake in one, or change anything else.";

/** @param {string} file */
const worstIn = (file) => worst(known.messages.filter((/** @type {{file?: string}} */ each) => each.file === file));

/** @param {string} file */
function fileButton(file) {
  function onclick() {
    opened.file = file;
    show();
  }
  const element = h("button.quiet", { onclick }, file);
  function update() {
    setAttribute(element, "aria-pressed", file === opened.file);
    setAttribute(element, "data-worst", worstIn(file));
  }
  return { element, update };
}

export function filesPart() {
  const list = h("nav.file-names", { "aria-label": "Files" });
  const showNames = keyedList(list, String, fileButton);
  const slot = fileSlot();
  function update() {
    const names = Object.keys(sources.files);
    if (!names.includes(opened.file)) {
      opened.file =
        names.find((name) => worstIn(name) === "error") ?? (sources.files["game.yaml"] ? "game.yaml" : names[0]);
    }
    showNames(names);
    slot.show({ file: opened.file });
  }
  const side = h("div.panel.padded", {}, h("h2", {}, "Files"), h("p.hint", {}, HINT), list);
  return { element: h("div.beside.narrow-first", {}, side, h("div.panel.writing", {}, slot.element)), update };
}
