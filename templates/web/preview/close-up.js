// One part or sheet, large, beside its back.
import { h } from "/static/shared/dom.js";
import { read } from "/static/shared/requests.js";
import { linkTo, setPicture } from "./pictures.js";

const part = (id) => document.getElementById(id);
const LONG = 2.5; // Anything this much taller than it is wide, such as a whole board, scrolls.

export class CloseUp {
  element = part("close-up-view");
  id = "";
  home = "parts"; // The view that it belongs to.
  #proof = null;
  #search = "";
  #hasLines = false;
  #steps = Promise.resolve();

  constructor() {
    part("close").onclick = () => (location.hash = this.home);
    for (const way of ["previous", "next"]) part(way).onclick = () => this.#queue(way);
    part("lines").onclick = () => {
      part("lines").ariaPressed = this.#hasLines = !this.#hasLines;
      this.#show();
    };
  }

  focus() {
    this.element.querySelector(".sides").focus();
  }

  // Whether the key is one of ours.
  press(key) {
    const button = { escape: "close", arrowleft: "previous", arrowright: "next", l: "lines" }[key.toLowerCase()];
    if (button === "previous" || button === "next") this.#queue(button); // Its button may be disabled for now.
    else if (button) part(button).click();
    return Boolean(button);
  }

  // Each waits for the one before, so that quick presses all count.
  #queue(way) {
    this.#steps = this.#steps.then(() => this.#step(way)).catch(() => {});
  }

  // The Back button still leads to the list.
  async #step(way) {
    if (!this.#proof?.[way]) return;
    this.id = this.#proof[way];
    history.replaceState(null, "", linkTo(this.id));
    await this.refresh({ search: this.#search });
  }

  async refresh({ search }) {
    const id = this.id, proof = await read(`/close-up?${new URLSearchParams({ id, search })}`);
    if (id !== this.id) return;
    const isRenamed = proof && proof.id !== id;
    if (isRenamed) this.id = proof.id;
    if (isRenamed && this.element.matches(".open")) history.replaceState(null, "", linkTo(this.id));
    [this.#proof, this.#search, this.home] = [proof, search, proof?.view ?? this.home];
    this.#show();
  }

  #show() {
    const proof = this.#proof, heading = this.element.querySelector("h2"), sides = this.element.querySelector(".sides");
    const isLined = this.#hasLines && proof?.lined.length > 0;
    part("previous").disabled = !proof?.previous;
    part("next").disabled = !proof?.next;
    part("lines").disabled = !proof?.lined.length;
    part("legend").hidden = !isLined;
    if (!proof) {
      heading.textContent = this.id;
      return sides.replaceChildren(h("p.empty", {}, "This isn’t in the game as it stands. If it comes back, it will show here."));
    }
    const facts = [proof.shelf, `${proof.number} of ${proof.count}`, proof.copies > 1 && `${proof.copies} copies`, proof.pictures.length < 2 && "no back"];
    heading.replaceChildren(`${proof.name} `, h("small", {}, facts.filter(Boolean).join(" · ")), " ", proof.isChanged ? h("mark", {}, "changed") : "");
    const pictures = isLined ? proof.lined : proof.pictures, [width, height] = pictures[0].size;
    if (sides.querySelectorAll("img").length !== pictures.length) sides.replaceChildren(...pictures.map(() => h("img")));
    pictures.forEach(({ url }, at) => setPicture(sides.children[at], url, `${at ? "Back" : "Front"}: ${proof.pictures[at].words || proof.name}`));
    sides.classList.toggle("long", height > LONG * width);
    sides.classList.toggle("paper", proof.view === "sheets");
    sides.style.setProperty("--ratio", width / height);
    sides.style.setProperty("--sides", pictures.length);
  }
}
