import { patched } from "../old/mounting.js";
import { firstItemOf } from "../shell/messages.js";
import { goTo } from "../shell/views.js";
import { table } from "./table.js";

/** @type {import("../shell/views.js").View} */
export default {
  mount: (root) => patched(root, table),
  find(message) {
    const found = firstItemOf(message);
    return found?.fields.length ? () => goTo("cards", { set: found.set, item: found.item }) : undefined;
  },
};
