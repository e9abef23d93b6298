// Opening a game, and naming a new one.
import { dialog } from "../../shared/dialogs.js";
import { h, setText } from "../../shared/dom.js";
import { send } from "../../shared/requests.js";
import { inTurn } from "../shell/store.js";
import { goTo } from "../shell/views.js";

const IS_OPENING = "is opening a game";

/** The page loads itself again for another game, and must not come back to Start. */
export function landOnCards() {
  if (sessionStorage[IS_OPENING]) history.replaceState(null, "", "#cards");
  sessionStorage.removeItem(IS_OPENING);
}

/** @param {string} game */
export async function openGame(game) {
  await inTurn(async () => {}); // What was typed in the last game is saved first.
  sessionStorage[IS_OPENING] = "yes";
  let isAnother = false;
  try {
    ({ isAnother } = await send("/start/open", { game }));
    if (!isAnother) goTo("cards");
  } finally {
    if (!isAnother) sessionStorage.removeItem(IS_OPENING);
  }
}

/**
 * @param {string} name
 * @param {string} home
 */
export function nameField(name, home) {
  const input = h("input", { value: name, required: "", maxlength: 60, "aria-label": "Name", spellcheck: "false" });
  const row = h("label.field", {}, h("span", {}, "Name"), input, h("small", {}, `Its folder will be in ${home}`));
  return { input, row };
}

/**
 * @param {import("./view.js").Starter} starter
 * @param {string} home
 */
export function beginFromStarter(starter, home) {
  const name = nameField(starter.freeName, home);
  const refusal = h("p.start-refusal", { role: "alert" });
  const make = h("button.primary", {}, "Make the game");
  dialog(`Start from ${starter.title}`, (close) => {
    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      make.disabled = true;
      try {
        const { game } = await send("/start/copy", { starter: starter.name, name: name.input.value });
        await openGame(game);
        close();
      } catch (/** @type {any} */ error) {
        setText(refusal, error.message);
        make.disabled = false;
      }
    }
    const about = h("p", {}, `${starter.about} You get a copy of your own, and can change anything in it.`);
    return h("form", { onsubmit }, about, name.row, refusal, h("p.buttons", {}, make));
  });
  name.input.select();
}
