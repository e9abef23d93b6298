// Fonts: adding one, and choosing among samples.
import { dialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { dropZone } from "../../shared/drops.js";
import { known } from "../shell/store.js";
import { upload } from "./art.js";
import { lookOf } from "./face.js";
import { shelf, tile } from "./widgets.js";

const SUFFIXES = [".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"];
const INVITATION = "Drop a font here, or choose one from this computer";

/** @param {File} file */
export const isFont = (file) => SUFFIXES.some((suffix) => file.name.toLowerCase().endsWith(suffix));

/**
 * Of a family, the regular is used, and the others are kept for its bold and italics.
 * @param {File[]} files
 * @param {string[]} element
 */
export function addFonts(files, element) {
  const byLength = files.toSorted((one, other) => one.name.length - other.name.length);
  const regular = byLength.find(({ name }) => !/bold|italic|light|thin|medium|black/i.test(name)) ?? byLength[0];
  for (const file of files.filter((each) => each !== regular)) upload("add_font", file, { ...lookOf(), element: null });
  return upload("add_font", regular, { ...lookOf(), element: known.face.root ? element : null });
}

/** @param {(files: File[]) => void} take */
export const fontZone = (take) => dropZone(INVITATION, take, { accept: SUFFIXES.join(), multiple: true });

/** @returns {Promise<string | File[] | undefined>} */
export function chooseFont() {
  return dialog("Choose a font", (answer) => {
    /** @param {string} name */
    function sample(name) {
      const picture = h("img", { src: `/design/font?${new URLSearchParams({ name })}`, alt: "" });
      return tile(picture, name, () => answer(name));
    }
    return [fontZone(answer), shelf("Fonts", [...new Set(known.game.fonts)].map(String).map(sample), "of-fonts")];
  });
}
