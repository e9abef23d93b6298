// Pictures and icons: adding one, and choosing among the game's own and those that are built in.
import { dialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { dropZone } from "../../shared/drops.js";
import { edit, known, tell } from "../shell/store.js";
import { lookOf } from "./face.js";
import { shelf, tile } from "./widgets.js";

/** @typedef {import("./face.js").Json} Json */

const MOST_MIB = 64;
const DROP_A_PICTURE = "Drop a picture here, or choose one from this computer";
export const PICTURES = [".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif", ".bmp", ".jfif", ".jpe", ".apng"];

/** @param {string} name */
export const artOf = (name) => `/art/${encodeURIComponent(name)}`;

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

/** @type {(title: string, own: string[], invitation: string, icons?: string[]) => Promise<string | File | undefined>} */
function chooseArt(title, own, invitation, icons = known.game.icons) {
  return dialog(title, (answer) => {
    /** @param {string} name */
    function artTile(name) {
      const picture = h("img", { src: artOf(name), alt: "", loading: "lazy" });
      return tile(picture, name, () => answer(name));
    }
    return [
      dropZone(invitation, ([file]) => answer(file), { accept: PICTURES.join() }),
      shelf("This game's own", own.map(artTile)),
      shelf("Built in", icons.filter((name) => !own.includes(name)).map(artTile)),
    ];
  });
}

export const choosePicture = () => chooseArt("Choose a picture", known.game.art, DROP_A_PICTURE);

/** @param {{set: string, item: string, side: string}} face A front is one part's own, and a back is its set's. */
export async function chooseFinishedFace(face) {
  const chosen = await chooseArt(`Choose a picture of the whole ${face.side}`, known.game.art, DROP_A_PICTURE, []);
  const isFront = face.side === "front";
  if (chosen instanceof File) putPicture(chosen, { ...face, field: isFront ? "front" : "" });
  else if (chosen && isFront) edit("set_cell", { set: face.set, row: face.item, field: "front", value: chosen });
  else if (chosen) edit("choose_layout", { ...face, value: chosen });
}

/** Gives a name that text can use between colons. */
export async function chooseIcon() {
  /** @type {string[]} */
  const stems = known.game.art.map((/** @type {string} */ name) => name.replace(/\.\w+$/, ""));
  const usable = [...new Set(stems)].filter((stem) => /^[a-z][\p{L}\p{N}_-]*$/iu.test(stem));
  const chosen = await chooseArt("Insert an icon", usable, "Drop an icon here, or choose one from this computer");
  return chosen instanceof File ? addIcon(chosen) : chosen;
}
