// Mounting a view that draws a fresh copy of itself each time.
import { askFor } from "../../shared/dialogs.js";
import { h } from "./dom.js";
import { aboutItem, dot } from "./messages.js";
import { patchChildren } from "./patch.js";
import { choose, edit, known, view } from "./store.js";

async function addSet() {
  const [name, kind] = (await askFor("Add a set of parts", { Name: null, Kind: ["card", "token", "standee"] })) ?? [];
  if (name) edit("add_set", { name, kind });
}

const sets = () => h("nav.sets", { "aria-label": "Sets" },
  known.game.sets.map((set) => h("button", {
    "data-key": set.name, "aria-pressed": set.name === view.set, "aria-label": `Set: ${set.title}`,
    onclick: () => choose({ set: set.name, item: "", index: 0, side: "front", element: [] }),
  }, set.title, " ", h("small", {}, set.count),
  dot(known.messages.length ? set.items.flatMap((item) => aboutItem(item.id)) : []))),
  h("button", { onclick: addSet }, "+ Add a set"));

const empty = (words) => h("main", {}, h("p.empty", {}, words));

export function patched(root, contents, hasSets = true) {
  root.classList.add("old");
  return () => {
    if (!known.game) return patchChildren(root, [empty("The game will appear here once its errors are mended.")]);
    if (!hasSets) return patchChildren(root, [contents()]);
    patchChildren(root, [sets(), known.face ? contents() : empty("There are no parts yet. Add a set.")]);
  };
}
