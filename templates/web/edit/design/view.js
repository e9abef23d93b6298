import { h, setText } from "../../shared/dom.js";
import { read } from "../../shared/requests.js";
import { firstItemOf } from "../shell/messages.js";
import { afterLoad, isInField, known, view } from "../shell/store.js";
import { goTo, views } from "../shell/views.js";
import { NO_PARTS, UNREAD } from "../shell/words.js";
import { noteRenaming } from "./element-names.js";
import { isSame, layerAt } from "./face.js";
import { inspector } from "./inspector.js";
import { layers } from "./layers.js";
import { setBar } from "./set-bar.js";
import { KEYS, onKey } from "./shortcuts.js";
import { stage } from "./stage.js";

afterLoad((edited) => {
  if (edited?.result.element) {
    const { name, given, result, chosen } = edited;
    const isRenamed = name === "rename_element";
    if (isRenamed) noteRenaming({ set: given.set, side: given.side }, given.element, result.element);
    if (isSame(view.element, chosen.element) && (isRenamed || !isInField())) view.element = result.element;
  }
  const isAsChosen = known.face?.set === view.set && known.face.side === view.side;
  if (edited?.result.set || (isAsChosen && !layerAt(view.element))) view.element = [];
});

/** @param {import("./face.js").Message} message */
async function goToFault(message) {
  const asked = new URLSearchParams({ message: message.message });
  const found = await read(`/design/fault?${asked}`).catch(() => ({}));
  const card = firstItemOf(message);
  if (found.set) goTo("design", found);
  else if (card) goTo("design", { set: card.set, item: card.item, element: [] });
  else views.get("rules")?.find?.(message)?.(); // No card shows it, so its file does.
}

/** @type {import("../shell/views.js").View} */
export default {
  mount(root) {
    const sets = setBar();
    const parts = [layers(), stage(), inspector()];
    const workspace = h(
      "main.workspace",
      {},
      parts.map((part) => part.element),
    );
    const nothing = h("p.empty");
    root.append(sets.element, workspace, nothing);
    return () => {
      const hasFace = Boolean(known.game && known.face);
      sets.element.hidden = !known.game;
      sets.update();
      workspace.hidden = !hasFace;
      nothing.hidden = hasFace;
      setText(nothing, known.game ? NO_PARTS : UNREAD);
      for (const part of hasFace ? parts : []) part.update();
    };
  },
  async load() {
    known.keys ??= await read("/keys");
  },
  find(message) {
    // A layout that can't be read has no elements to go to.
    const isInLayout = message.file?.startsWith("layouts/") && known.face && !message.code.includes("yaml");
    return isInLayout || firstItemOf(message) ? () => goToFault(message) : undefined;
  },
  onKey,
  keys: KEYS,
};
