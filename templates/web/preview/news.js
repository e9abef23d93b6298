// What the last save changed.
import { h } from "/static/shared/dom.js";
import { linkTo } from "./pictures.js";

const news = document.getElementById("news");

export function showNews({ changed, moreChanged, removed, moreRemoved, hasRulebookChanged }) {
  const sentence = (heading, things, more, last) => {
    const all = [...things, more && `${more} more`, last].filter(Boolean);
    return all.length > 0 && [h("b", {}, heading), all.map((each, at) => [at === 0 ? " " : at === all.length - 1 ? " and " : ", ", each]), ". "];
  };
  const links = changed.map(({ id, name }) => h("a", { href: linkTo(id) }, name));
  const wanted = h("span", {},
    sentence("Last changed:", links, moreChanged, hasRulebookChanged && h("a", { href: "#rulebook" }, "the rulebook")),
    sentence("Removed:", removed, moreRemoved));
  if (!wanted.textContent) wanted.append("Save a file, and this page follows.");
  if (!wanted.isEqualNode(news.firstChild)) news.replaceChildren(wanted);
}
