// A page that is also a command of its own, as a view.
import { h } from "../../shared/dom.js";

/**
 * @param {string} src
 * @param {string} title
 * @returns {import("./views.js").View}
 */
export const framed = (src, title) => ({
  mount(root) {
    root.append(h("iframe", { src, title }));
    return () => {};
  },
});
