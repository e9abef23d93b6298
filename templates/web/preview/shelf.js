// One set's room on the page, and where each of its proofs lies in it.
import { fill, h } from "../shared/dom.js";

/**
 * @typedef {{title: string, note: string, count: number, size: [number, number], sides: number}} Contents
 * @typedef {[number, number]} Spot A shelf's number, and a place on it.
 */

const PIXELS_PER_MM = { parts: 3.2, sheets: 1.35 };
const PADDING = 8;
const CAPTION = 50;

export class Shelf {
  /** How many lie on the shelves above. */
  first = 0;
  /** @type {Contents} */
  contents = { title: "", note: "", count: 0, size: [1, 1], sides: 1 };
  columns = 1;
  wide = 0;
  high = 0;
  #heading = h("h2", { tabindex: -1 });
  room = h("div.shelf");
  section = h("section", {}, this.#heading, this.room);

  /** @param {HTMLElement} scroller */
  constructor(scroller) {
    const onclick = () => {
      scroller.scrollTop = this.section.offsetTop;
      this.#heading.focus({ preventScroll: true });
    };
    this.button = h("button", { onclick });
  }

  /**
   * @param {Contents} contents
   * @param {number} first
   */
  show(contents, first) {
    this.contents = contents;
    this.first = first;
    fill(this.#heading, `${contents.title} `, h("small", {}, contents.note));
    fill(this.button, h("span", {}, contents.title), " ", h("small", {}, contents.count));
  }

  remove() {
    this.section.remove();
    this.button.remove();
  }

  /** @param {"parts" | "sheets"} view */
  layOut(view) {
    const [width, height] = this.contents.size;
    const across = view === "sheets" ? this.contents.sides : 1;
    const room = this.room.clientWidth;
    const widest = Math.min(480, (room - 3 * PADDING) / across);
    const legible = Math.max(PIXELS_PER_MM[view], 130 / Math.max(width, height));
    const scale = Math.min(legible, widest / width, 420 / height);
    const least = Math.max(140, across * width * scale) + 2 * PADDING;
    // A little smaller, where that lets one more in.
    this.columns = Math.max(1, Math.floor(room / least + 0.35));
    this.wide = Math.floor(Math.min(least, room / this.columns));
    const fitted = Math.min(scale, (this.wide - 2 * PADDING) / (across * width));
    this.high = Math.round(height * fitted) + CAPTION + 2 * PADDING;
    this.room.style.height = `${Math.ceil(this.contents.count / this.columns) * this.high}px`;
  }

  /** @param {number} at */
  topOf(at) {
    return this.room.offsetTop + Math.floor(at / this.columns) * this.high;
  }

  /**
   * How many lie in the rows that end above this height.
   * @param {number} y
   * @param {(rows: number) => number} round
   */
  countAbove(y, round) {
    const rows = round((y - this.room.offsetTop) / this.high);
    return Math.min(this.contents.count, Math.max(0, rows * this.columns));
  }

  /**
   * @param {HTMLElement} element
   * @param {number} at Its place on the shelf.
   * @param {number} order Its place among those that are shown.
   */
  put(element, at, order) {
    const { room, columns, wide, high } = this;
    const corner = `left: ${(at % columns) * wide}px; top: ${Math.floor(at / columns) * high}px`;
    element.style.cssText = `${corner}; width: ${wide}px; height: ${high}px`;
    if (room.children[order] !== element) room.insertBefore(element, room.children[order] ?? null);
  }
}
