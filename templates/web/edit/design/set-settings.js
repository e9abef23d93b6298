// The settings that belong to the set, and the cells of the card that is on the stage.

import { cellTarget, defaultOf, inParts, isColour, isPictures } from "../shell/cells.js";
import { currentItem, currentSet, known } from "../shell/store.js";
import { inBrief, inWords } from "../shell/words.js";
import { aboutItem } from "./face.js";
import { colourOf } from "./layout-settings.js";

/**
 * @typedef {import("./face.js").Json} Json
 * @typedef {import("./settings.js").Setting} Setting
 */

const WORDLESS = ["id", "copies", "pips", "front", "back", "min_players", "playtest"];
const SHAPES = Object.entries({ square: "Square", round: "Round", hex: "Hexagon" });

/** @type {(key: string, label: string, value: unknown) => Setting} */
function setSetting(key, label, value) {
  const set = currentSet().name;
  const target = { id: JSON.stringify(["sets", set, key]), label, edit: "set_part", details: () => ({ set, key }) };
  return { target, label, value: inBrief(value) };
}

/** @returns {Setting[]} */
export function formSettings() {
  const { kind, size } = currentSet();
  const isCard = kind === "card" || kind === "box";
  const sizing = {
    ...setSetting("size", "Size", size),
    suggestions: isCard ? known.game.sizes : [],
    placeholder: kind === "card" ? "standard" : "The usual",
    note: isCard ? "Such as poker, or 70x70mm" : `Such as 30mm${kind === "die" ? "" : ", or 30x40mm"}`,
  };
  return kind === "token" ? [sizing, { ...setSetting("shape", "Shape", known.face.shape), choices: SHAPES }] : [sizing];
}

/** @returns {Setting[]} */
export function backSettings() {
  const { back_colour: colour, back_image: image } = currentSet().defaults;
  /** @type {Record<string, Setting>} */
  const settings = {
    back_colour: { ...setSetting("back_colour", "Back colour", colour), holds: "colour", colour: colourOf(colour) },
    back_image: { ...setSetting("back_image", "Back picture", image), holds: "picture" },
  };
  /** @type {string[]} */
  const taken = known.face.root?.defaults ?? [];
  return taken.flatMap((name) => settings[name] ?? []);
}

/** @type {(row: Json, field: string) => Setting["holds"]} */
function holdsFor(row, field) {
  if (isColour(row, field)) return "colour";
  if (WORDLESS.includes(field)) return undefined;
  return isPictures(currentSet(), field) ? "picture" : "text";
}

/** @type {(isWanted: (field: string) => boolean) => Setting[]} */
export function cellSettings(isWanted) {
  const set = currentSet();
  const item = currentItem();
  const row = set.rows.find((/** @type {Json} */ each) => each.key === item?.key);
  if (!item || !row) return [];
  const faulty = aboutItem(item.id).flatMap((message) => message.items?.[item.id] ?? []);
  return set.columns.filter(isWanted).map((/** @type {string} */ field, /** @type {number} */ at) => {
    return {
      target: cellTarget(set, row.key, field, `This ${set.kind}'s ${field}`),
      label: inWords(field),
      value: inBrief(row.cells[field]),
      holds: holdsFor(row, field),
      colour: row.colours[field],
      where: { item: row.key, side: "front", field },
      placeholder: defaultOf(set, field),
      isFixed: Boolean(row.readOnly || inParts(row, field)),
      isAtFault: faulty.includes(field),
      note: inParts(row, field) || (at ? "" : row.readOnly),
    };
  });
}
