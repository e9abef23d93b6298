// A new game from dropped files: sending them, and asking whatever can't be told from them.
import { dialog } from "../../shared/dialogs.js";
import { fill, h, setAttribute, setText } from "../../shared/dom.js";
import { send } from "../../shared/requests.js";
import { optionsOf } from "../shell/forms.js";
import { nameField, openGame } from "./opening.js";
import { pdfForm } from "./pdf-form.js";

/**
 * @typedef {Record<string, string>} Settings As `new` takes them with --set.
 * @typedef {{words: string, settings?: Settings, rename?: [string, string]}} Answer
 * @typedef {{severity: string, message: string, hint: string, file: string, answers: Answer[]}} Question
 */

class FromFiles {
  #drop = "";
  /** @type {Settings} */
  #settings = {};
  /** @type {Awaited<ReturnType<typeof pdfForm>> | undefined} */
  #pdf;
  #isBusy = false;
  #name;
  #source = h("select", { onchange: () => this.#working("Reading…", () => this.#showSource()) });
  #sourceRow = h("label.field", { hidden: "" }, h("span", {}, "Cards from"), this.#source);
  #picture = h("div.start-picture");
  #details = h("div");
  #questions = h("div.start-questions", { tabindex: -1 });
  #status = h("span.hint", { role: "status" });
  #refusal = h("p.start-refusal", { role: "alert" });
  #button = h("button.primary", { hidden: "" }, "Make the game");

  /** @param {string} home */
  constructor(home) {
    this.#name = nameField("", home);
    this.#name.row.hidden = true;
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      this.#make();
    };
    const fields = h("div", { oninput: () => fill(this.#questions) }, this.#sourceRow, this.#details);
    const buttons = h("p.buttons", {}, this.#button, this.#status);
    const side = h("div", {}, this.#name.row, fields, this.#questions, this.#refusal, buttons);
    this.element = h("form.from-files", { onsubmit }, this.#picture, side);
  }

  /** @param {Promise<import("./gathering.js").Gathered>} coming */
  take(coming) {
    return this.#working("Reading…", async () => {
      const { folder, files } = await coming;
      ({ drop: this.#drop } = await send("/start/begin"));
      for (const [at, [name, file]] of files.entries()) {
        if (!this.element.isConnected) return this.discard();
        setText(this.#status, `Reading ${at + 1} of ${files.length}…`);
        await send(`/start/add?${new URLSearchParams({ drop: this.#drop, name })}`, file);
      }
      const { sources, freeName } = await this.#send("sources", { folder });
      fill(this.#source, optionsOf(sources));
      await this.#showSource();
      this.#name.input.value = freeName;
      for (const each of [this.#name.row, this.#sourceRow, this.#button]) each.hidden = false;
      this.#name.input.focus();
      this.#name.input.select();
    });
  }

  async discard() {
    await this.#send("discard").catch(() => {}); // They also go with the next drop, or when the command stops.
  }

  /** @param {string} action */
  #send(action, more = {}) {
    return send(`/start/${action}`, { drop: this.#drop, source: this.#source.value, ...more });
  }

  /**
   * @param {string} words
   * @param {() => Promise<unknown>} work
   */
  async #working(words, work) {
    if (this.#isBusy) return;
    this.#showBusy(words);
    setText(this.#refusal, "");
    await work().catch((error) => setText(this.#refusal, error.message));
    this.#showBusy("");
  }

  /** @param {string} words */
  #showBusy(words) {
    this.#isBusy = Boolean(words);
    setText(this.#status, words);
    setAttribute(this.#button, "aria-disabled", this.#isBusy);
    this.#details.inert = this.#picture.inert = this.#source.disabled = this.#isBusy;
  }

  async #showSource() {
    const source = this.#source.value;
    this.#settings = {};
    this.#pdf = undefined;
    fill(this.#picture);
    fill(this.#details);
    if (!source.toLowerCase().endsWith(".pdf")) return;
    this.#pdf = await pdfForm({ drop: this.#drop, source });
    fill(this.#picture, this.#pdf.picture);
    fill(this.#details, this.#pdf.fields);
  }

  /** @param {{answer?: Answer, accepted?: Question[]}} given */
  #make({ answer, accepted } = {}) {
    return this.#working("Making the cards…", async () => {
      if (answer?.rename) await this.#send("rename", { name: answer.rename[0], to: answer.rename[1] });
      if (answer?.settings && this.#pdf) await this.#pdf.take(answer.settings);
      else Object.assign(this.#settings, answer?.settings);
      fill(this.#questions);
      // A grid that we have laid is looked at first.
      if (answer?.settings?.["sets.cards.grid"]) return this.#button.focus();
      const settings = this.#pdf?.settings() ?? this.#settings;
      const made = await this.#send("make", { name: this.#name.input.value, settings, accepted });
      if (made.game) await openGame(made.game);
      else this.#ask(made.questions, made.mayGoOn);
    });
  }

  /**
   * @param {Question[]} questions
   * @param {boolean} mayGoOn They are only things to know.
   */
  #ask(questions, mayGoOn) {
    /** @type {(words: string, given: {answer?: Answer, accepted?: Question[]}) => HTMLElement} */
    const button = (words, given) => h("button", { type: "button", onclick: () => this.#make(given) }, words);
    const boxes = questions.map(({ severity, message, hint, file, answers }) => {
      const buttons = answers.map((answer) => button(answer.words, { answer }));
      return h(
        "div.message",
        { class: answers.length ? "note" : severity },
        file && file !== this.#source.value && h("b", {}, file),
        h("p", {}, message),
        hint && h("p.hint", {}, hint),
        buttons.length > 0 && h("p.buttons", {}, buttons),
      );
    });
    const isStuck = !(mayGoOn || this.#pdf || questions.some(({ answers }) => answers.length));
    fill(
      this.#questions,
      boxes,
      mayGoOn && h("p.buttons", {}, button("That's fine, carry on", { accepted: questions })),
      isStuck && h("p", {}, "Mend that in your own file. Then close this, and drop it again."),
    );
    this.#questions.focus();
  }
}

/**
 * @param {Promise<import("./gathering.js").Gathered>} coming
 * @param {string} home
 */
export async function beginFromFiles(coming, home) {
  const form = new FromFiles(home);
  const closed = dialog("A new game from your files", () => form.element);
  form.take(coming);
  await closed;
  await form.discard();
}
