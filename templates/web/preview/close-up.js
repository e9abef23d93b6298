// One part or sheet, large, beside its back.
import { fill, h, part, setAttribute, setText } from "../shared/dom.js";
import { read } from "../shared/requests.js";
import { linkTo, setPicture } from "./pictures.js";

/**
 * @typedef {object} Surroundings
 * @property {"parts" | "sheets"} view
 * @property {string} shelf
 * @property {number} number
 * @property {number} count
 * @property {string | null} previous
 * @property {string | null} next
 * @property {import("./pictures.js").Picture[]} lined
 * @typedef {import("./pictures.js").Proof & Surroundings} Shown
 */

const LONG = 2.5; // Anything this much taller than it is wide, such as a whole board, scrolls.
const GONE = "This isn’t in the game as it stands. If it comes back, it will show here.";

export class CloseUp {
  element = part("close-up-view");
  id = "";
  /** @type {"parts" | "sheets"} The view that it belongs to. */
  home = "parts";
  /** @type {Shown | null} */
  #proof = null;
  #search = "";
  #hasLines = false;
  #steps = Promise.resolve();

  constructor() {
    part("close").onclick = () => location.assign(`#${this.home}`);
    part("previous").onclick = () => this.#queue("previous");
    part("next").onclick = () => this.#queue("next");
    part("lines").onclick = () => {
      this.#hasLines = !this.#hasLines;
      setAttribute(part("lines"), "aria-pressed", this.#hasLines);
      this.#show();
    };
  }

  focus() {
    part("sides").focus();
  }

  /**
   * Gives whether the key is one of ours. An arrow counts even while its button is disabled.
   * @param {string} key
   */
  press(key) {
    if (key === "ArrowLeft") this.#queue("previous");
    else if (key === "ArrowRight") this.#queue("next");
    else if (key === "Escape") part("close").click();
    else if (key.toLowerCase() === "l") part("lines").click();
    else return false;
    return true;
  }

  /**
   * Each waits for the one before, so that quick presses all count.
   * @param {"previous" | "next"} way
   */
  #queue(way) {
    this.#steps = this.#steps.then(() => this.#step(way)).catch(() => {});
  }

  /** @param {"previous" | "next"} way */
  async #step(way) {
    const neighbour = this.#proof?.[way];
    if (!neighbour) return;
    this.id = neighbour;
    history.replaceState(null, "", linkTo(this.id)); // The Back button still leads to the list.
    await this.refresh({ search: this.#search });
  }

  /** @param {{search: string}} wanted */
  async refresh({ search }) {
    const { id } = this;
    /** @type {Shown | null} */
    const proof = await read(`/close-up?${new URLSearchParams({ id, search })}`);
    if (id !== this.id) return;
    const isRenamed = proof && proof.id !== id;
    if (isRenamed) this.id = proof.id;
    if (isRenamed && this.element.matches(".open")) history.replaceState(null, "", linkTo(this.id));
    this.#proof = proof;
    this.#search = search;
    this.home = proof?.view ?? this.home;
    this.#show();
  }

  #show() {
    const proof = this.#proof;
    const isLined = this.#hasLines && Boolean(proof?.lined.length);
    setAttribute(part("previous"), "disabled", !proof?.previous);
    setAttribute(part("next"), "disabled", !proof?.next);
    setAttribute(part("lines"), "disabled", !proof?.lined.length);
    part("legend").hidden = !isLined;
    if (proof) {
      showName(proof);
      showSides(proof, isLined ? proof.lined : proof.pictures);
    } else {
      setText(part("close-up-name"), this.id);
      fill(part("sides"), h("p.empty", {}, GONE));
    }
  }
}

/** @param {Shown} proof */
function showName({ name, shelf, number, count, copies, pictures, isChanged }) {
  const facts = [shelf, `${number} of ${count}`, copies > 1 && `${copies} copies`, pictures.length < 2 && "no back"];
  const small = h("small", {}, facts.filter(Boolean).join(" · "));
  fill(part("close-up-name"), `${name} `, small, " ", isChanged && h("mark", {}, "changed"));
}

/**
 * @param {Shown} proof
 * @param {import("./pictures.js").Picture[]} pictures
 */
function showSides(proof, pictures) {
  const sides = part("sides");
  const [width, height] = pictures[0].size;
  const newImages = () => pictures.map(() => h("img"));
  if (sides.querySelectorAll("img").length !== pictures.length) fill(sides, newImages());
  for (const [at, image] of sides.querySelectorAll("img").entries()) {
    setPicture(image, pictures[at].url, `${at ? "Back" : "Front"}: ${proof.pictures[at].words || proof.name}`);
  }
  sides.classList.toggle("long", height > LONG * width);
  sides.classList.toggle("paper", proof.view === "sheets");
  sides.style.setProperty("--ratio", String(width / height));
  sides.style.setProperty("--sides", String(pictures.length));
}
