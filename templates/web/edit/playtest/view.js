import { h, setText } from "../../shared/dom.js";
import { read } from "../../shared/requests.js";
import { known } from "../shell/store.js";
import { goTo } from "../shell/views.js";
import { botsPanel } from "./bots.js";
import { findingsPanel } from "./findings.js";
import { loadPeople, peoplePanel, resultsPanel } from "./people.js";

/**
 * @typedef {object} Choices
 * @property {number[]} players
 * @property {number} usualPlayers
 * @property {import("./tweaks.js").Subject[]} subjects
 * @property {string} whyNotAsPrinted
 *
 * @typedef {{element: HTMLElement, update?: (choices: Choices) => void}} Panel
 */

const NO_RULES = "This game has no rules for the computer to play by yet.";

/** @type {Choices | null} Null while the game has no rules to play by. */
let choices = null;

/** @type {import("../shell/views.js").View} */
export default {
  mount(root) {
    const left = [botsPanel(), peoplePanel()];
    const right = [findingsPanel(), resultsPanel()];
    const pile = (/** @type {Panel[]} */ panels) => h("div.pile", {}, ...panels.map((each) => each.element));
    const desk = h("div.desk", {}, pile(left), pile(right));
    const why = h("p");
    const toRules = h("button", { onclick: () => goTo("rules") }, "Go to the rules");
    const noRules = h("div.empty", {}, why, toRules);
    root.append(desk, noRules);
    return () => {
      desk.hidden = !choices;
      noRules.hidden = Boolean(choices);
      setText(why, known.game && !known.isStale ? NO_RULES : "The game can be played once its errors are mended.");
      if (!choices) return;
      for (const panel of [...left, ...right]) panel.update?.(choices);
    };
  },
  async load() {
    [choices] = await Promise.all([read("/playtest"), loadPeople()]);
  },
};
