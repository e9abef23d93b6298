// One part or sheet on a shelf. Its element is kept from save to save, and so is the keyboard's place on it.
import { fill, h } from "../shared/dom.js";
import { linkTo, setPicture } from "./pictures.js";

export class Figure {
  /** @type {import("./shelf.js").Spot} */
  at = [0, 0];
  #front = h("img");
  #back = h("img.back", { title: "Its back" });
  #caption = h("figcaption");

  /** @param {string} id */
  constructor(id) {
    this.link = h("a", { href: linkTo(id) }, this.#front);
    this.element = h("figure.proof", { id: `at-${id}` }, this.link, this.#caption);
  }

  /**
   * A sheet's sides lie side by side. A part's back is small, beside its name.
   * @param {import("./pictures.js").Proof} proof
   * @param {boolean} isSheet
   */
  show({ name, copies, isChanged, pictures: [front, back] }, isSheet) {
    setPicture(this.#front, front.url, isSheet ? name : front.words || name);
    const notes = [copies > 1 && `× ${copies}`, !back && !isSheet && "no back"].filter(Boolean).join(" · ");
    const mark = isChanged && h("mark", {}, " changed");
    fill(this.#caption, h("span", { title: name }, name, notes && h("small", {}, ` ${notes}`), mark));
    if (back) {
      setPicture(this.#back, back.url, `The back of ${name}`);
      (isSheet ? this.link : this.#caption).append(this.#back);
    } else {
      this.#back.remove();
    }
    this.element.classList.toggle("changed", isChanged);
  }
}
