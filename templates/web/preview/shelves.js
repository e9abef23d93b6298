// The parts or the sheets, set by set. Room is kept for all, and only those on or near the screen are asked for.
import { h } from "/static/shared/dom.js";
import { read } from "/static/shared/requests.js";
import { newProof, showProof } from "./proof.js";

const PIXELS_PER_MM = { parts: 3.2, sheets: 1.35 };
const PADDING = 8, CAPTION = 50, NEAR = 400, MOST_ANCHORS = 12;

export class Shelves {
  wanted = null; // The id of a proof to bring into sight, and give the keyboard to.
  #shelves = [];
  #figures = new Map();
  #search = "";
  #range = "";
  #asked = 0;
  #width = 0;

  constructor(view) {
    this.view = view;
    this.element = document.getElementById(`${view}-view`);
    [this.list, this.scroller] = this.element.children;
    const fill = () => this.element.matches(".open") && this.#fill().catch((error) => error.isUnanswered || reportError(error));
    this.scroller.addEventListener("scroll", fill);
    new ResizeObserver(() => {
      if (this.scroller.clientWidth !== this.#width) this.#layOutKeeping(this.#anchors()[0]);
      fill();
    }).observe(this.scroller);
  }

  focus() {
    this.scroller.focus();
  }

  async refresh({ summary, search }) {
    const isSameSearch = search === this.#search, ids = [this.wanted, ...this.#anchors().map(({ id }) => id)];
    // Most saves move nothing, so what is on screen is asked for at the same time.
    const range = isSameSearch && this.#range, [{ shelves, anchors }, { hasResult }, proofs] = await Promise.all([
      read(`/shelves?${new URLSearchParams({ view: this.view, search, anchors: ids.join("\n") })}`), summary, range && this.#read(range)]);
    const kept = isSameSearch && this.#anchors().find(({ id }) => id in anchors), wanted = anchors[this.wanted] && this.wanted;
    [this.#search, this.#range, this.wanted] = [search, "", null];
    this.#showShelves(shelves, search ? `Nothing here has “${search}”.` : hasResult ? "There is nothing to show." : "The game will appear here once its errors are mended.");
    this.#layOutKeeping(kept && { ...kept, at: anchors[kept.id] });
    if (!isSameSearch) this.scroller.scrollTop = 0;
    if (wanted) this.#reveal(anchors[wanted]);
    await this.#fill({ [range]: proofs });
    this.#figures.get(wanted)?.firstChild.focus({ preventScroll: true });
  }

  #showShelves(shelves, ifEmpty) {
    const old = this.#shelves;
    let first = 0;
    this.#shelves = shelves.map((shelf, at) => {
      const section = old[at]?.section ?? this.scroller.appendChild(h("section", {}, h("h2", { tabindex: -1 }), h("div.shelf")));
      const button = old[at]?.button ?? this.list.appendChild(h("button", { onclick: () => this.#goTo(section) }));
      section.firstChild.replaceChildren(`${shelf.title} `, h("small", {}, shelf.note));
      button.replaceChildren(h("span", {}, shelf.title), " ", h("small", {}, shelf.count));
      return { ...shelf, section, button, room: section.lastChild, first: (first += shelf.count) - shelf.count };
    });
    for (const { section, button } of old.slice(shelves.length)) section.remove(), button.remove();
    this.scroller.querySelector(".empty")?.remove();
    if (!shelves.length) this.scroller.append(h("p.empty", { role: "alert" }, ifEmpty));
  }

  #goTo(section) {
    this.scroller.scrollTop = section.offsetTop;
    section.firstChild.focus({ preventScroll: true });
  }

  // The first few on screen, and how far down it each is. At the very top there is no place to keep.
  #anchors() {
    const top = this.scroller.scrollTop;
    const seen = [...this.#figures].map(([id, figure]) => ({ id, at: figure.at, down: figure.parentNode?.offsetTop + figure.offsetTop - top, height: figure.offsetHeight }));
    const inSight = seen.filter(({ down, height }) => top > 0 && down > -height / 2 && down < this.scroller.clientHeight);
    return inSight.sort((a, b) => a.down - b.down || a.at[1] - b.at[1]).slice(0, MOST_ANCHORS);
  }

  #layOutKeeping(anchor) {
    this.#width = this.scroller.clientWidth;
    for (const shelf of this.#shelves) {
      const [width, height] = shelf.size, across = this.view === "sheets" ? shelf.sides : 1, room = shelf.room.clientWidth;
      const widest = Math.min(480, (room - 3 * PADDING) / across);
      const scale = Math.min(Math.max(PIXELS_PER_MM[this.view], 130 / Math.max(width, height)), widest / width, 420 / height);
      const least = Math.max(140, across * width * scale) + 2 * PADDING;
      // A little smaller, where that lets one more in.
      shelf.columns = Math.max(1, Math.floor(room / least + 0.35));
      shelf.wide = Math.floor(Math.min(least, room / shelf.columns));
      shelf.high = Math.round(height * Math.min(scale, (shelf.wide - 2 * PADDING) / (across * width))) + CAPTION + 2 * PADDING;
      shelf.room.style.height = `${Math.ceil(shelf.count / shelf.columns) * shelf.high}px`;
    }
    this.#range = "";
    if (anchor && this.#shelves[anchor.at[0]]) this.scroller.scrollTop = this.#top(anchor.at) - anchor.down;
  }

  #top([number, at]) {
    const { room, columns, high } = this.#shelves[number];
    return room.offsetTop + Math.floor(at / columns) * high;
  }

  #reveal(at) {
    const top = this.#top(at), { scrollTop, clientHeight } = this.scroller, { high } = this.#shelves[at[0]];
    if (top + high / 2 < scrollTop || top + high / 2 > scrollTop + clientHeight) this.scroller.scrollTop = top - (clientHeight - high) / 2;
  }

  // How many lie in the rows that end above this height.
  #countAbove(y, round) {
    const counts = this.#shelves.map(({ room, columns, high, count }) => Math.min(count, Math.max(0, round((y - room.offsetTop) / high) * columns)));
    return counts.reduce((sum, count) => sum + count, 0);
  }

  // `inHand` has the proofs of any range that has just been read.
  async #fill(inHand = {}) {
    const { scrollTop, clientHeight } = this.scroller;
    const current = this.#shelves.findLast(({ section }) => section.offsetTop <= scrollTop + clientHeight / 4);
    for (const shelf of this.#shelves) shelf.button.ariaCurrent = shelf === current ? "true" : null;
    const start = this.#countAbove(scrollTop - NEAR, Math.floor), stop = this.#countAbove(scrollTop + clientHeight + NEAR, Math.ceil);
    const range = `start=${start}&stop=${stop}`;
    if (this.#range !== range) {
      this.#range = range;
      this.filling = this.#place(inHand[range] ?? this.#read(range), start, ++this.#asked);
    }
    await this.filling;
  }

  #read(range) {
    return read(`/proofs?${new URLSearchParams({ view: this.view, search: this.#search })}&${range}`);
  }

  async #place(coming, start, asked) {
    const proofs = await coming;
    if (asked !== this.#asked) return;
    const old = this.#figures, ids = new Set(proofs.map(({ id }) => id));
    for (const [id, figure] of old) if (!ids.has(id)) this.#drop(figure);
    this.#figures = new Map();
    this.#shelves.forEach(({ first, count, room, columns, wide, high }, number) => {
      const from = Math.max(first, start);
      proofs.slice(from - start, Math.max(0, first + count - start)).forEach((proof, order) => {
        const figure = old.get(proof.id) ?? newProof(proof.id), at = from - first + order;
        showProof(figure, proof, this.view === "sheets");
        figure.at = [number, at];
        figure.style.cssText = `left: ${(at % columns) * wide}px; top: ${Math.floor(at / columns) * high}px; width: ${wide}px; height: ${high}px`;
        if (room.children[order] !== figure) room.insertBefore(figure, room.children[order] ?? null);
        this.#figures.set(proof.id, figure);
      });
    });
  }

  // The keyboard must still scroll once its card has gone out of sight.
  #drop(figure) {
    if (figure.contains(document.activeElement)) this.scroller.focus();
    figure.remove();
  }
}
