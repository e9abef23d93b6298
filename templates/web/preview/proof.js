// One part or sheet on a shelf. Its element is kept from save to save, and so is the keyboard's place on it.
import { h } from "/static/shared/dom.js";
import { linkTo, setPicture } from "./pictures.js";

export const newProof = (id) => h("figure.proof", { id: `at-${id}` }, h("a", { href: linkTo(id) }, h("img")), h("figcaption"));

// A sheet's sides lie side by side. A part's back is small, beside its name.
export function showProof(figure, { name, copies, isChanged, pictures: [front, back] }, isSheet) {
  const [link, caption] = figure.children;
  setPicture(link.firstChild, front.url, isSheet ? name : front.words || name);
  const backPicture = back && (figure.querySelector("img.back") ?? h("img.back", { title: "Its back" }));
  if (back) setPicture(backPicture, back.url, `The back of ${name}`);
  const notes = [copies > 1 && `× ${copies}`, !back && !isSheet && "no back"].filter(Boolean).join(" · ");
  caption.replaceChildren(h("span", { title: name }, name, notes && h("small", {}, ` ${notes}`), isChanged && h("mark", {}, " changed")));
  if (back) (isSheet ? link : caption).append(backPicture);
  else link.children[1]?.remove();
  figure.classList.toggle("changed", isChanged);
}
