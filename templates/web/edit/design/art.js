// Pictures and icons: adding one, and choosing among the game's own and those that are built in.
import { dialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { dropZone } from "../../shared/drops.js";
import { currentSet, edit, known, tell } from "../shell/store.js";
import { lookOf } from "./face.js";
import { shelf, tile } from "./widgets.js";

/** @typedef {import("./face.js").Json} Json */

const MOST_MIB = 64;
const ACCEPTED = ".png,.jpg,.jpeg,.svg,.webp,.gif,.bmp,.jfif,.jpe,.apng";

/** @type {(name: string, file: File, details: Json) => Promise<Json | undefined>} */
export async function upload(name, file, details) {
  if (file.size <= MOST_MIB * 1024 * 1024) return edit(name, { name: file.name, ...details }, { file });
  tell(`${file.name} is over the limit of ${MOST_MIB} MiB.`, true);
  return undefined;
}

/** @type {(file: File, where: Json) => unknown} `where` may name a `set`, an `item`, an `element` or a `field`. */
export const putPicture = (file, where) => upload("drop_picture", file, { ...lookOf(), element: [], ...where });

/** @type {(file: File) => Promise<string | undefined>} Gives its name. */
export const addIcon = async (file) => (await upload("add_icon", file, {}))?.icon;

/** @param {string} field */
export const isPictureColumn = (field) => field === "image" || currentSet().pictureColumns.includes(field);

/** @type {(title: string, own: string[], invitation: string) => Promise<string | File | undefined>} */
function chooseArt(title, own, invitation) {
  return dialog(title, (answer) => {
    /** @param {string} name */
    function artTile(name) {
      const picture = h("img", { src: `/art/${encodeURIComponent(name)}`, alt: "", loading: "lazy" });
      return tile(picture, name, () => answer(name));
    }
    return [
      dropZone(invitation, ([file]) => answer(file), { accept: ACCEPTED }),
      shelf("This game's own", own.map(artTile)),
      shelf("Built in", known.game.icons.filter((/** @type {string} */ name) => !own.includes(name)).map(artTile)),
    ];
  });
}

export const choosePicture = () =>
  chooseArt("Choose a picture", known.game.art, "Drop a picture here, or choose one from this computer");

/** Gives a name that text can use between colons. */
export async function chooseIcon() {
  /** @type {string[]} */
  const stems = known.game.art.map((/** @type {string} */ name) => name.replace(/\.\w+$/, ""));
  const usable = [...new Set(stems)].filter((stem) => /^[a-z][\p{L}\p{N}_-]*$/iu.test(stem));
  const chosen = await chooseArt("Insert an icon", usable, "Drop an icon here, or choose one from this computer");
  return chosen instanceof File ? addIcon(chosen) : chosen;
}
