import { patched } from "../old/mounting.js";
import { known } from "../shell/store.js";
import { goTo } from "../shell/views.js";
import { rules } from "./rules.js";

/**
 * @param {import("../shell/store.js").Json | null} written
 * @param {import("../shell/messages.js").Message} message
 * @returns {boolean}
 */
function holds(written, message) {
  if (written && written.file === message.file && written.line === message.line) return true;
  return Boolean(written?.entries?.some((/** @type {any[]} */ [, inner]) => holds(inner, message)));
}

/** @type {import("../shell/views.js").View} */
export default {
  mount: (root) => patched(root, rules, false),
  find(message) {
    const isHere = Object.values(known.game?.values ?? {}).some((written) => holds(written, message));
    return isHere ? () => goTo("rules") : undefined;
  },
};
