// The parts or the sheets, set by set. Room is kept for all, and only those on or near the screen are asked for.
import { h, part, setAttribute } from "../shared/dom.js";
import { read } from "../shared/requests.js";
import { reportUnlessStopped } from "./pictures.js";
import { Figure } from "./proof.js";
import { Shelf } from "./shelf.js";

/**
 * @typedef {import("./pictures.js").Proof} Proof
 * @typedef {import("./shelf.js").Spot} Spot
 * @typedef {{id: string, at: Spot, down: number, height: number}} Anchor A proof, and how far down the screen it is.
 */

const NEAR = 400;
const MOST_ANCHORS = 12;

export class Shelves {
  /** The id of a proof to bring into sight, and give the keyboard to. */
  wanted = "";
  /** @type {Shelf[]} */
  #shelves = [];
  /** @type {Map<string, Figure>} */
  #figures = new Map();
  #search = "";
  #range = "";
  #asked = 0;
  #width = 0;
  #filling = Promise.resolve();

  /** @param {"parts" | "sheets"} view */
  constructor(view) {
    this.view = view;
    this.element = part(`${view}-view`);
    this.scroller = part(`${view}-scroller`);
    const fill = () => this.element.matches(".open") && this.#fill().catch(reportUnlessStopped);
    this.scroller.addEventListener("scroll", fill);
    new ResizeObserver(() => {
      if (this.scroller.clientWidth !== this.#width) this.#layOutKeeping(this.#anchors()[0]);
      fill();
    }).observe(this.scroller);
  }

  focus() {
    this.scroller.focus();
  }

  /** @param {import("./pictures.js").Wanted} wanted */
  async refresh({ summary, search }) {
    const isSameSearch = search === this.#search;
    const ids = [this.wanted, ...this.#anchors().map(({ id }) => id)];
    // Most saves move nothing, so what is on screen is asked for at the same time.
    const range = isSameSearch ? this.#range : "";
    const [{ shelves, anchors }, { hasResult }, proofs] = await Promise.all([
      read(`/shelves?${new URLSearchParams({ view: this.view, search, anchors: ids.join("\n") })}`),
      summary,
      range ? this.#read(range) : undefined,
    ]);
    const kept = isSameSearch ? this.#anchors().find(({ id }) => id in anchors) : undefined;
    const wanted = anchors[this.wanted] ? this.wanted : "";
    this.#search = search;
    this.wanted = "";
    const why = hasResult ? "There is nothing to show." : "The game will appear here once its errors are mended.";
    this.#showShelves(shelves, search ? `Nothing here has “${search}”.` : why);
    this.#layOutKeeping(kept && { ...kept, at: anchors[kept.id] });
    if (!isSameSearch) this.scroller.scrollTop = 0;
    if (wanted) this.#reveal(anchors[wanted]);
    await this.#fill({ [range]: proofs });
    this.#figures.get(wanted)?.link.focus({ preventScroll: true });
  }

  /**
   * @param {import("./shelf.js").Contents[]} shelves
   * @param {string} ifEmpty
   */
  #showShelves(shelves, ifEmpty) {
    for (const shelf of this.#shelves.splice(shelves.length)) shelf.remove();
    while (this.#shelves.length < shelves.length) {
      const shelf = new Shelf(this.scroller);
      this.#shelves.push(shelf);
      this.scroller.append(shelf.section);
      part(`${this.view}-list`).append(shelf.button);
    }
    let first = 0;
    for (const [at, contents] of shelves.entries()) {
      this.#shelves[at].show(contents, first);
      first += contents.count;
    }
    this.scroller.querySelector(".empty")?.remove();
    if (!shelves.length) this.scroller.append(h("p.empty", { role: "alert" }, ifEmpty));
  }

  /** The first few on screen. At the very top there is no place to keep. */
  #anchors() {
    const { scrollTop, clientHeight } = this.scroller;
    const seen = [...this.#figures].map(([id, { at, element }]) => {
      const down = (element.parentElement?.offsetTop ?? 0) + element.offsetTop - scrollTop;
      return { id, at, down, height: element.offsetHeight };
    });
    const inSight = seen.filter(({ down, height }) => scrollTop > 0 && down > -height / 2 && down < clientHeight);
    return inSight.sort((one, other) => one.down - other.down || one.at[1] - other.at[1]).slice(0, MOST_ANCHORS);
  }

  /** @param {Anchor} [anchor] */
  #layOutKeeping(anchor) {
    this.#width = this.scroller.clientWidth;
    for (const shelf of this.#shelves) shelf.layOut(this.view);
    this.#range = "";
    const shelf = anchor && this.#shelves[anchor.at[0]];
    if (shelf) this.scroller.scrollTop = shelf.topOf(anchor.at[1]) - anchor.down;
  }

  /** @param {Spot} spot */
  #reveal([number, at]) {
    const { scrollTop, clientHeight } = this.scroller;
    const shelf = this.#shelves[number];
    const middle = shelf.topOf(at) + shelf.high / 2;
    if (middle < scrollTop || middle > scrollTop + clientHeight) this.scroller.scrollTop = middle - clientHeight / 2;
  }

  /** @param {Record<string, Proof[] | undefined>} inHand The proofs of any range that has just been read. */
  async #fill(inHand = {}) {
    const { scrollTop, clientHeight } = this.scroller;
    const current = this.#shelves.findLast(({ section }) => section.offsetTop <= scrollTop + clientHeight / 4);
    let start = 0;
    let stop = 0;
    for (const shelf of this.#shelves) {
      setAttribute(shelf.button, "aria-current", shelf === current ? "true" : null);
      start += shelf.countAbove(scrollTop - NEAR, Math.floor);
      stop += shelf.countAbove(scrollTop + clientHeight + NEAR, Math.ceil);
    }
    const range = `start=${start}&stop=${stop}`;
    if (this.#range !== range) {
      this.#range = range;
      this.#filling = this.#place(inHand[range] ?? this.#read(range), start);
    }
    await this.#filling;
  }

  /**
   * @param {string} range
   * @returns {Promise<Proof[]>}
   */
  #read(range) {
    return read(`/proofs?${new URLSearchParams({ view: this.view, search: this.#search })}&${range}`);
  }

  /**
   * @param {Proof[] | Promise<Proof[]>} coming
   * @param {number} start
   */
  async #place(coming, start) {
    const asked = ++this.#asked;
    const proofs = await coming;
    if (asked !== this.#asked) return;
    const old = this.#figures;
    const ids = new Set(proofs.map(({ id }) => id));
    for (const [id, { element }] of old) {
      if (ids.has(id)) continue;
      // The keyboard must still scroll once its card has gone out of sight.
      if (element.contains(document.activeElement)) this.scroller.focus();
      element.remove();
    }
    this.#figures = new Map();
    for (const [number, shelf] of this.#shelves.entries()) {
      const from = Math.max(shelf.first, start);
      const own = proofs.slice(from - start, Math.max(0, shelf.first + shelf.contents.count - start));
      for (const [order, proof] of own.entries()) {
        const figure = old.get(proof.id) ?? new Figure(proof.id);
        figure.show(proof, this.view === "sheets");
        figure.at = [number, from - shelf.first + order];
        shelf.put(figure.element, figure.at[1], order);
        this.#figures.set(proof.id, figure);
      }
    }
  }
}
