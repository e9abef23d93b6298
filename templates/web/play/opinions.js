// After a game, each seat is asked for a rating and a sentence.

import { refilled } from "../shared/changed.js";
import { h, setText } from "../shared/dom.js";
import { send } from "../shared/requests.js";
import { afterwards } from "./ending.js";
import { look } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {object} Asked
 * @property {string} game
 * @property {{seat: number, name: string}[]} seats Those that have yet to answer.
 * @property {number} own How many seats were played at this screen.
 * @property {boolean} hasAnswered
 * @property {boolean} isUnwritten
 * @property {number} best
 * @property {number} longest
 */

/** @type {{key: string, game: string, form: HTMLFormElement} | null} */
let open = null;
const showAfterwards = refilled(afterwards);

/** @param {number} best */
function ratings(best) {
  const choices = Array.from({ length: best }, (_, at) =>
    h("label", {}, h("input", { type: "radio", name: "rating", value: at + 1 }), at + 1),
  );
  const ends = h("p.hint", {}, h("span", {}, say("notAtAll")), h("span", {}, say("veryMuch")));
  return [h("div.ratings", {}, choices), ends];
}

/**
 * @param {Asked} asked
 * @param {Asked["seats"][number]} own
 */
function formFor({ game, own: count, best, longest }, { seat, name }) {
  const said = h("input", { maxlength: longest, autocomplete: "off", enterkeyhint: "send", dir: "auto" });
  const refusal = h("p.refusal", { role: "alert" });
  const submit = h("button", {}, say("send"));
  const legend = h("legend", {}, count > 1 && h("span.you", {}, name), " ", say("enjoyed"));
  const sentence = h("label.sentence", {}, say("oneSentence"), said);
  const form = h("form.opinion", { onsubmit }, h("fieldset", {}, legend, ratings(best)), sentence, submit, refusal);

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await send("/opinion", {
        game,
        seat,
        rating: Number(new FormData(form).get("rating")) || null,
        said: said.value,
      });
    } catch (/** @type {any} */ error) {
      submit.disabled = false;
      return setText(refusal, error.isUnanswered ? say("stopped") : error.message);
    }
    form.reset();
    form.closest("dialog")?.close();
    look().catch(() => {});
  }
  return form;
}

/**
 * The host may deal again while somebody is still typing.
 * @param {HTMLFormElement} form
 */
function keepIfBegun(form) {
  const said = /** @type {HTMLInputElement} */ (form.querySelector(".sentence input"));
  if (!said.value && !form.querySelector(":checked")) return;
  const close = h("button", { type: "button", onclick: () => box.close() }, say("close"));
  const box = h("dialog.late", { onclose: () => box.remove() }, form, close);
  document.body.append(box);
  box.showModal();
  if (said.value) said.focus();
}

/** @param {Asked | null} asked */
export function showOpinions(asked) {
  const next = asked?.seats[0];
  const key = next ? `${asked.game} ${next.seat}` : "";
  if (key !== (open?.key ?? "")) {
    if (open && open.game !== asked?.game) keepIfBegun(open.form);
    open = next ? { key, game: asked.game, form: formFor(asked, next) } : null;
  }
  showAfterwards([key, asked?.hasAnswered, asked?.isUnwritten], () => [
    asked?.isUnwritten && h("p.refusal", {}, say("unwritten")),
    asked?.hasAnswered && h("p.thanks", { role: "status" }, say("thanks")),
    open?.form,
  ]);
}
