// What the last save changed.
import { fill, h, part } from "../shared/dom.js";
import { linkTo } from "./pictures.js";

/**
 * @param {string} heading
 * @param {unknown[]} things Those that are false or empty are left out.
 */
function sentence(heading, things) {
  const all = things.filter(Boolean);
  const listed = all.map((each, at) => [at > 0 && (at === all.length - 1 ? " and " : ", "), each]);
  return all.length > 0 && [h("b", {}, heading), " ", listed, ". "];
}

/** @param {import("./page.js").Summary} summary */
export function showNews({ changed, moreChanged, removed, moreRemoved, hasRulebookChanged }) {
  const links = changed.map(({ id, name }) => h("a", { href: linkTo(id) }, name));
  const rulebook = hasRulebookChanged && h("a", { href: "#rulebook" }, "the rulebook");
  const wanted = h(
    "span",
    {},
    sentence("Last changed:", [...links, moreChanged && `${moreChanged} more`, rulebook]),
    sentence("Removed:", [...removed, moreRemoved && `${moreRemoved} more`]),
  );
  if (!wanted.textContent) wanted.append("This page follows each change that is saved.");
  if (!wanted.isEqualNode(part("news").firstChild)) fill(part("news"), wanted);
}
