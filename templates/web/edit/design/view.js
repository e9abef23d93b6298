import { read } from "../../shared/requests.js";
import { h } from "../old/dom.js";
import { patched } from "../old/mounting.js";
import { isSame, layerAt } from "../old/store.js";
import { firstItemOf } from "../shell/messages.js";
import { afterLoad, isInField, known, view } from "../shell/store.js";
import { goTo } from "../shell/views.js";
import { noteRenaming } from "./element-names.js";
import { inspector } from "./inspector.js";
import { layers } from "./layers.js";
import { KEYS, onKey } from "./shortcuts.js";
import { stage, watchStage } from "./stage.js";

afterLoad((edited) => {
  if (edited?.result.element) {
    const { name, given, result, chosen } = edited;
    const isRenamed = name === "rename_element";
    if (isRenamed) noteRenaming({ set: given.set, side: given.side }, given.element, result.element);
    if (isSame(view.element, chosen.element) && (isRenamed || !isInField())) view.element = result.element;
  }
  if (!layerAt(view.element)) view.element = [];
});

/** @type {import("../shell/views.js").View} */
export default {
  mount(root) {
    const draw = patched(root, () => h("main.design", { "data-key": "design" }, layers(), stage(), inspector()));
    return () => {
      draw();
      watchStage();
    };
  },
  async load() {
    known.keys ??= await read("/keys");
  },
  find(message) {
    const found = firstItemOf(message);
    return found && (() => goTo("design", { set: found.set, item: found.item }));
  },
  onKey,
  keys: KEYS,
};
