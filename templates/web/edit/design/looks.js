// Choosing a look for one side, from pictures of the card in each.
import { dialog } from "../../shared/dialogs.js";
import { h, setAttribute } from "../../shared/dom.js";
import { read } from "../../shared/requests.js";
import { edit, inTurn, known, tellRefusal } from "../shell/store.js";
import { inWords } from "../shell/words.js";
import { chooseFinishedFace } from "./art.js";
import { lookOf, ofThisKind } from "./face.js";
import { shelf, signOf, tile } from "./widgets.js";

/** @typedef {{name: string, isOwn: boolean, adds: string[]}} Look */

const SAMPLES = "This is your card in each look. Sample words stand in for columns that it leaves empty.";
const FINISHED = Symbol("a finished picture");
let isChoosing = false;

async function offerLooks() {
  await inTurn(async () => {}); // The side that was last pressed may still be on its way.
  const face = lookOf();
  const asked = { ...face, item: known.face.item };
  /** @type {Look[]} */
  const looks = await read(`/design/looks?${new URLSearchParams(asked)}`);
  const value = await dialog(`Choose a look for the ${face.side}`, (answer) => {
    /** @param {Look} look */
    function lookTile({ name, adds }) {
      const picture = h("img", { src: `/design/look?${new URLSearchParams({ ...asked, name })}`, alt: "" });
      const title = inWords(name.replaceAll("-", " "));
      const button = tile(picture, title, () => answer(name), adds.length ? `Adds ${adds.join(", ")}` : "");
      setAttribute(button, "aria-current", name === known.face.layout ? "true" : null);
      return button;
    }
    const tiles = looks.map(lookTile);
    const note = ofThisKind(face.side === "front" ? "For this card alone" : "It fills the back");
    tiles.push(tile(signOf("▣"), "A finished picture", () => answer(FINISHED), note));
    if (face.side === "back") tiles.push(tile(signOf("∅"), "No back", () => answer("none")));
    return [face.side === "front" && h("p.hint", {}, ofThisKind(SAMPLES)), shelf("", tiles, "of-looks")];
  });
  if (value === FINISHED) await chooseFinishedFace(face);
  else if (value) edit("choose_layout", { ...face, value });
}

export async function chooseLook() {
  if (isChoosing) return;
  isChoosing = true;
  await offerLooks().catch(tellRefusal);
  isChoosing = false;
}
