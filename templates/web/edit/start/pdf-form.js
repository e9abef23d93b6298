// How a PDF's cards lie: its pages, its backs, and a grid that is set by eye.
import { h, setAttribute, setText } from "../../shared/dom.js";
import { send } from "../../shared/requests.js";
import { labelled, selectOf } from "../shell/forms.js";
import { gridOverlay } from "./pdf-grid.js";

/**
 * @typedef {import("./from-files.js").Settings} Settings
 * @typedef {import("./pdf-grid.js").Grid} Grid
 */

const SET = "sets.cards.";
/** @type {[string, ...[keyof Grid, string][]][]} */
const ROWS = [
  ["Cards", ["across", "Cards across"], ["down", "Cards down"]],
  ["Size, mm", ["width", "Card width"], ["height", "Card height"]],
  ["Corner, mm", ["left", "From the left"], ["top", "From the top"]],
  ["Gaps, mm", ["gapAcross", "Gap across"], ["gapDown", "Gap down"]],
];
const BACKS = {
  "": "As the file says, or none",
  alternate: "Every second page",
  last: "The last page",
  beside: "Beside each front, to fold",
};

/**
 * @param {Grid} grid
 * @param {() => void} changed
 */
function measures(grid, changed) {
  /** @type {Map<keyof Grid, HTMLInputElement>} */
  const inputs = new Map();
  /** @param {[keyof Grid, string]} measure */
  function inputFor([key, label]) {
    const isCount = key === "across" || key === "down";
    const range = isCount ? { min: 1, max: 40 } : { min: 0, max: 3000, step: "any" };
    const input = h("input", { type: "number", required: "", "aria-label": label, title: label, ...range });
    input.addEventListener("input", () => {
      if (!input.validity.valid) return;
      grid[key] = input.valueAsNumber;
      changed();
    });
    inputs.set(key, input);
    return input;
  }
  const rows = ROWS.map(([label, one, two]) => labelled(label, h("span.pair", {}, inputFor(one), "×", inputFor(two))));
  const hint = h("p.hint", {}, "Drag the grid on to the cards, and pull its round corner to size it.");
  function update() {
    for (const [key, input] of inputs) {
      if (input.valueAsNumber !== grid[key]) input.value = String(grid[key]);
    }
  }
  return { element: h("fieldset", {}, rows, hint), update };
}

/**
 * @param {{drop: string, source: string}} file
 * @param {{pages: number, page: number}} first
 */
function pager(file, { pages, page }) {
  const image = h("img", { draggable: "false" });
  const words = h("span");
  const back = h("button", { type: "button", "aria-label": "Previous page", onclick: () => turn(-1) }, "‹");
  const on = h("button", { type: "button", "aria-label": "Next page", onclick: () => turn(1) }, "›");
  /** @param {number} by */
  function turn(by) {
    page = ((page + by - 1 + pages) % pages) + 1;
    image.src = `/start/page?${new URLSearchParams({ ...file, page: String(page) })}`;
    image.alt = `Page ${page}`;
    setText(words, `Page ${page} of ${pages}`);
  }
  turn(0);
  return { image, buttons: h("p.buttons", {}, back, words, on) };
}

/**
 * @param {Grid} grid
 * @returns {Settings}
 */
const settingsOf = (grid) => ({
  [`${SET}grid`]: `${grid.across}x${grid.down}`,
  [`${SET}size`]: `${grid.width}x${grid.height}mm`,
  [`${SET}offset`]: `${grid.left}x${grid.top}mm`,
  [`${SET}gap`]: `${grid.gapAcross}x${grid.gapDown}mm`,
});

/** @param {{drop: string, source: string}} file */
export async function pdfForm(file) {
  const found = await send("/start/grid", file);
  /** @type {Grid} */
  const grid = found.grid;
  /** @type {Settings} Until the grid is touched it is left unsaid, so that each page's own crop marks count. */
  let cutting = found.isSheet && !found.hasGrid ? settingsOf(grid) : {};
  /** @type {Settings} */
  let answered = {};

  const kind = selectOf({ grid: "Several cards", whole: "One card" }, { onchange: changed });
  const pages = h("input", { placeholder: "All, or such as 2-9" });
  const backs = selectOf(BACKS, { onchange: () => (answered = {}) });
  const numbers = measures(grid, changed);
  const overlay = gridOverlay(grid, found.size, changed);
  const { image, buttons } = pager(file, found);

  function show() {
    numbers.element.hidden = numbers.element.disabled = kind.value === "whole";
    setAttribute(overlay.element, "hidden", kind.value === "whole");
    numbers.update();
    overlay.update();
  }
  function changed() {
    const [width, height] = found.size.map((/** @type {number} */ side) => side.toFixed(2));
    /** @type {Settings} */
    const whole = found.isSheet ? { [`${SET}size`]: `${width}x${height}mm` } : {};
    cutting = kind.value === "grid" ? settingsOf(grid) : whole;
    show();
  }
  /** @param {Settings} answer */
  async function take(answer) {
    if (`${SET}size` in answer || `${SET}bleed` in answer) {
      const laid = await send("/start/grid", { ...file, settings: answer });
      Object.assign(grid, laid.grid);
      kind.value = laid.hasGrid ? "grid" : "whole";
      cutting = answer;
    } else if (`${SET}offset` in answer) cutting = settingsOf(grid);
    else if (`${SET}pages` in answer) pages.value = answer[`${SET}pages`];
    else Object.assign(answered, answer);
    show();
  }
  /** @returns {Settings} */
  function settings() {
    const typed = Object.entries({ [`${SET}pages`]: pages.value.trim(), [`${SET}back_pages`]: backs.value });
    return { ...cutting, ...answered, ...Object.fromEntries(typed.filter(([, value]) => value)) };
  }

  kind.value = found.isSheet ? "grid" : "whole";
  show();
  const sheet = h("div.pdf-sheet", { style: `--ratio: ${found.size[0] / found.size[1]}` }, image, overlay.element);
  const fields = [labelled("Each page is", kind), numbers.element, labelled("Pages", pages), labelled("Backs", backs)];
  return { picture: [sheet, buttons], fields, settings, take };
}
