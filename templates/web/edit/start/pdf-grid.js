// The grid that lies over a picture of a PDF's page. It can be dragged, pulled by its corner, or nudged with the arrows.
import { fill, h } from "../../shared/dom.js";

/**
 * Lengths are in millimetres.
 * @typedef {Record<"across" | "down" | "width" | "height" | "left" | "top" | "gapAcross" | "gapDown", number>} Grid
 * @typedef {(from: Grid, across: number, down: number) => Partial<Grid>} Change
 */

const NUDGE_MM = 0.2;
const SMALLEST_MM = 5;
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(length: number, least: number) => number} */
const tidy = (length, least) => Math.max(least, Math.round(length * 100) / 100);

/** @type {Change} */
const moved = (from, across, down) => ({ left: tidy(from.left + across, 0), top: tidy(from.top + down, 0) });

/** @type {Change} */
const stretched = (from, across, down) => ({
  width: tidy(from.width + across / from.across, SMALLEST_MM),
  height: tidy(from.height + down / from.down, SMALLEST_MM),
});

/**
 * @param {Grid} grid It is changed in place.
 * @param {[number, number]} page
 * @param {() => void} changed
 */
export function gridOverlay(grid, [pageWidth, pageHeight], changed) {
  const cells = h("div.pdf-cells", { tabindex: 0, role: "group", "aria-label": "The grid. Arrows move it." });
  const corner = h("div.pdf-corner", { tabindex: 0, role: "group", "aria-label": "Its corner. Arrows size it." });
  const element = h("div.pdf-grid", {}, cells, corner);

  /** @type {(handle: HTMLElement, change: Change) => void} */
  function listen(handle, change) {
    /** @type {(from: Grid, across: number, down: number) => void} */
    function apply(from, across, down) {
      Object.assign(grid, change(from, across, down));
      changed();
    }
    handle.onpointerdown = (start) => {
      const from = { ...grid };
      const scale = pageWidth / (element.parentElement?.clientWidth ?? 1);
      handle.setPointerCapture(start.pointerId);
      handle.onpointermove = (now) => apply(from, (now.x - start.x) * scale, (now.y - start.y) * scale);
    };
    handle.addEventListener("lostpointercapture", () => (handle.onpointermove = null));
    handle.onkeydown = (event) => {
      const way = ARROWS[event.key];
      if (!way) return;
      event.preventDefault();
      const step = NUDGE_MM * (event.shiftKey ? 10 : 1);
      apply(grid, way[0] * step, way[1] * step);
    };
  }
  listen(cells, moved);
  listen(corner, stretched);

  function update() {
    const width = grid.across * (grid.width + grid.gapAcross) - grid.gapAcross;
    const height = grid.down * (grid.height + grid.gapDown) - grid.gapDown;
    /** @type {(part: number, whole: number) => string} */
    const share = (part, whole) => `${(100 * part) / whole}%`;
    Object.assign(element.style, {
      left: share(grid.left, pageWidth),
      top: share(grid.top, pageHeight),
      width: share(width, pageWidth),
      height: share(height, pageHeight),
    });
    const tracks = [
      `repeat(${grid.down}, ${share(grid.height, height)})`,
      `repeat(${grid.across}, ${share(grid.width, width)})`,
    ];
    cells.style.gridTemplate = tracks.join(" / ");
    const count = grid.across * grid.down;
    const newCells = () => Array.from({ length: count }, () => h("i"));
    if (cells.children.length !== count) fill(cells, newCells());
  }
  return { element, update };
}
