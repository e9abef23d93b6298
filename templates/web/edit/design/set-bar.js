// The game's sets, and adding one of any kind.
import { dialog } from "../../shared/dialogs.js";
import { h, setAttribute, setText } from "../../shared/dom.js";
import { keyedList } from "../../shared/keyed.js";
import { labelled } from "../shell/forms.js";
import { choose, edit, known, view } from "../shell/store.js";
import { artOf } from "./art.js";
import { faultFlag, shelf, tile } from "./widgets.js";

/** @typedef {import("./face.js").Json} Json */

const KINDS = [
  { kind: "card", title: "Cards", icon: "cards", note: "A deck" },
  { kind: "token", title: "Tokens", icon: "coin", note: "Round, square or hex" },
  { kind: "die", title: "Die", icon: "die", note: "Six faces, to fold" },
  { kind: "standee", title: "Standees", icon: "pawn", note: "Figures on a base" },
  { kind: "board", title: "Board", icon: "map", note: "In tiles, to glue" },
  { kind: "sheet", title: "Sheet", icon: "book", note: "Such as a score pad" },
  { kind: "box", title: "Box", icon: "house", note: "Fits your cards" },
];

/** @param {string} title */
function freeName(title) {
  const taken = known.game.sets.map((/** @type {Json} */ set) => set.name.toLowerCase().replaceAll("-", " "));
  let name = title;
  for (let number = 2; taken.includes(name.toLowerCase()); number++) name = `${title} ${number}`;
  return name;
}

async function addSet() {
  const name = h("input", { placeholder: "Optional" });
  const chosen = await dialog("Add a set of parts", (answer) => {
    const tiles = KINDS.map((each) => {
      const picture = h("img", { src: artOf(each.icon), alt: "" });
      return tile(picture, each.title, () => answer(each), each.note);
    });
    name.addEventListener("keyup", (event) => event.key === "Enter" && name.value && tiles[0].focus());
    return [h("div", {}, labelled("Name", name)), shelf("Then choose its kind", tiles, "of-kinds")];
  });
  if (chosen) edit("add_part", () => ({ name: name.value.trim() || freeName(chosen.title), kind: chosen.kind }));
}

/** @param {Json} first */
function setButton({ name }) {
  const title = h("span");
  const count = h("small");
  const flag = faultFlag();
  const onclick = () => choose({ set: name, item: "", index: 0, side: "front", element: [] });
  const element = h("button", { onclick }, title, " ", count, flag.element);
  /** @param {import("./face.js").Message} message */
  const isOwn = (message) => Object.keys(message.items ?? {}).some((id) => id.startsWith(`${name}/`));
  /** @param {Json} set */
  function update(set) {
    setText(title, set.title);
    setText(count, String(set.count));
    setAttribute(element, "aria-label", `Set: ${set.title}`);
    setAttribute(element, "aria-pressed", name === view.set);
    flag.update(known.messages.filter(isOwn));
  }
  return { element, update };
}

export function setBar() {
  const buttons = h("span");
  const showSets = keyedList(buttons, (/** @type {Json} */ set) => set.name, setButton);
  const adding = h("button", { onclick: addSet }, "+ Add a set");
  const element = h("nav.design-sets", { "aria-label": "Sets" }, buttons, adding);
  return { element, update: () => showSets(known.game?.sets ?? []) };
}
