// Files that are dropped on the card.
import { addIcon, putPicture } from "./art.js";
import { addFonts, isFont } from "./fonts.js";

/**
 * A card has room for one picture, so any more are kept among the game's art.
 * @param {File[]} files
 * @param {string[]} element What they fell on.
 */
export function dropFiles(files, element) {
  const fonts = files.filter(isFont);
  if (fonts.length) return addFonts(fonts, element); // A font often comes with its licence.
  for (const file of files.slice(1)) addIcon(file);
  return putPicture(files[0], { element });
}
