// The panel for the chosen element, or with none for the whole face.
import { h, setAttribute, setText } from "../../shared/dom.js";
import { messageList } from "../shell/messages.js";
import { currentSet, known, show, view } from "../shell/store.js";
import { inWords } from "../shell/words.js";
import { handleOf } from "./element-names.js";
import { aboutItem, aboutLayer, chosenSpot, layerAt, lookOf, ofThisKind } from "./face.js";
import { addFonts, fontZone } from "./fonts.js";
import { boxSetting, elementTarget, keySettings } from "./layout-settings.js";
import { centre } from "./moving.js";
import { backSettings, cellSettings, formSettings } from "./set-settings.js";
import { settingList } from "./settings.js";

/**
 * @typedef {import("./face.js").Layer} Layer
 * @typedef {import("./settings.js").Setting} Setting
 * @typedef {Record<string, Setting[]>} Sections
 */

// These are shown even when they aren't written. Any other key that applies is under "More settings".
const USUAL_OF_TYPE = ["font", "size", "colour", "bold", "italic", "align", "valign"];
const USUAL = [...USUAL_OF_TYPE, "fill", "stroke", "stroke_width", "radius", "fit", "opacity", "shadow", "turn"];
const USUAL_BOX = ["left", "right", "top", "bottom", "width", "height"];
const INVITATION = "Click anything on the card to change it, or drop a picture or a font on it.";
const ABSENT = "This isn't on this card. Its ‘When’, or that of what holds it, may leave it out.";

/** @param {Layer} layer */
function keysToShow(layer) {
  const { keys, inherited, sorts } = known.keys;
  /** @param {string} name */
  const suits = (name) => !keys[name].sorts.length || keys[name].sorts.includes(layer.sort);
  /** @param {string} name */
  const applies = (name) =>
    !sorts.includes(name) &&
    name !== "background" &&
    (suits(name) || (layer.inside.length && inherited.includes(name)));
  const usual = USUAL.filter(suits);
  const others = Object.keys(keys).filter((name) => name in layer.keys || (view.isMore && applies(name)));
  return [...new Set([layer.sort, ...usual, ...others])].filter((name) => name in keys);
}

/** @type {(layer: Layer) => Sections} */
function ofElement(layer) {
  const sides = Object.keys(known.keys.box).filter((name) => view.isMore || layer.keys.box?.value[name]);
  const target = elementTarget(layer, "The element's name", "rename_element");
  return {
    name: [{ target, label: "", value: String(layer.path.at(-1)) }],
    card: cellSettings((field) => layer.reads.includes(field)),
    place: [...new Set([...USUAL_BOX, ...sides])].map((name) => boxSetting(layer, name)),
    keys: keysToShow(layer).flatMap((name) => keySettings(layer, name)),
  };
}

/** @type {(root: Layer | undefined) => Sections} */
function ofFace(root) {
  const card = cellSettings(() => known.face.side === "front");
  if (!root) return { set: formSettings(), card };
  /** @type {string[]} */
  const inherited = known.keys.inherited;
  const styles = inherited.filter((name) => view.isMore || name in root.keys || ["font", "colour"].includes(name));
  return {
    set: [...formSettings(), ...backSettings(), ...keySettings(root, "background")],
    text: styles.flatMap((name) => keySettings(root, name)),
    card,
  };
}

/** @type {(name: string, title: string, ...more: unknown[]) => {element: Element, update: (all: Sections) => void}} */
function section(name, title, ...more) {
  const rows = h("div");
  const showRows = settingList(rows);
  const heading = h("h3");
  const element = h("section", { "data-of": name }, title !== "" && heading, rows, more);
  /** @param {Sections} all */
  function update(all) {
    element.hidden = !all[name]?.length;
    setText(heading, ofThisKind(title));
    showRows(all[name] ?? []);
  }
  return { element, update };
}

export function inspector() {
  const centring = ["Centre across", "Centre down"].map((label, axis) =>
    h("button", { onclick: () => centre(axis) }, label),
  );
  const naming = section("name", "");
  const sections = [
    section("set", "The whole set"),
    section("card", "On this card"),
    section(
      "text",
      "All its text",
      fontZone((files) => addFonts(files, [])),
    ),
    section("place", "Place on every card, in mm", h("p.buttons", {}, centring)),
    section("keys", "On every card"),
  ];
  const title = h("h2");
  const where = h("small");
  const hint = h("p.hint");
  const messages = h("div");
  const showMessages = messageList(messages);
  const more = h("button.more-settings", { onclick: () => show({ isMore: !view.isMore }) });
  const parts = [title, naming.element, where, messages, hint, sections.map((each) => each.element), more];
  const element = h("aside.settings", { "aria-label": "Settings" }, parts);
  let subject = "";

  function update() {
    const layer = layerAt(view.element);
    const { id } = handleOf(lookOf(), view.element);
    if (id !== subject) element.scrollTop = 0;
    subject = id;
    const chosen = layer?.path.length ? layer : undefined;
    const all = chosen ? ofElement(chosen) : ofFace(layer);
    for (const each of [naming, ...sections]) each.update(all);
    title.hidden = Boolean(chosen);
    setText(title, `${currentSet().title}: ${known.face.side}`);
    setText(where, chosen ? `${inWords(chosen.sort || "group")} · ${chosen.where}` : (layer?.where ?? ""));
    showMessages([...new Set([...aboutLayer(layer), ...(chosen ? [] : aboutItem(known.face.item))])]);
    hint.hidden = !layer || Boolean(chosenSpot());
    setText(hint, ofThisKind(chosen ? ABSENT : INVITATION));
    for (const button of centring) button.disabled = !chosenSpot();
    more.hidden = !layer;
    setText(more, view.isMore ? "Fewer settings" : "More settings");
    setAttribute(more, "aria-expanded", Boolean(view.isMore));
  }
  return { element, update };
}
