// The Rules view: four parts, of which one is open.
import { h, setAttribute } from "../../shared/dom.js";
import { known, show } from "../shell/store.js";
import { goTo } from "../shell/views.js";
import { figuresPart, holds } from "./figures.js";
import { filesPart } from "./files.js";
import { playPart } from "./play.js";
import { RULEBOOK, rulebookPart } from "./rulebook.js";
import { KEPT_PART, loadSources, opened, sources } from "./sources.js";

const PARTS = [
  { name: "figures", title: "Figures and checks", make: figuresPart, needsGame: true },
  { name: "play", title: "How it plays", make: playPart, needsGame: false },
  { name: "rulebook", title: "Rulebook", make: rulebookPart, needsGame: true },
  { name: "files", title: "Files", make: filesPart, needsGame: false },
];

const isReadable = () => Boolean(known.game && !known.isStale);

/** @param {import("../shell/messages.js").Message} message */
function partWith(message) {
  if (message.file === RULEBOOK) return "rulebook";
  if (isReadable() && Object.values(known.game.values).some((written) => holds(written, message))) return "figures";
  return /\.ya?ml$/i.test(message.file ?? "") ? "files" : undefined;
}

/** @param {string} name */
function open(name) {
  Object.assign(opened, { part: name, sought: undefined });
  show();
}

/** @param {HTMLElement} root */
function mount(root) {
  const parts = PARTS.map((part) => ({
    ...part,
    ...part.make(),
    tab: h("button", { onclick: () => open(part.name) }, part.title),
  }));
  const tabs = h(
    "nav.rule-parts",
    { "aria-label": "Parts of the rules" },
    parts.map(({ tab }) => tab),
  );
  root.append(tabs, ...parts.map(({ element }) => element));
  return () => {
    if (opened.sought?.file === sources.playFile && opened.part === "files") opened.part = "play";
    const usable = parts.filter(({ needsGame }) => !needsGame || isReadable());
    const wanted = usable.find(({ name }) => name === opened.part) ?? parts[isReadable() ? 0 : parts.length - 1];
    opened.part = wanted.name;
    sessionStorage[KEPT_PART] = wanted.name;
    for (const part of parts) {
      part.element.hidden = part !== wanted;
      part.tab.disabled = !usable.includes(part);
      setAttribute(part.tab, "aria-pressed", part === wanted);
    }
    wanted.update();
  };
}

/** @type {import("../shell/views.js").View} */
export default {
  mount,
  load: loadSources,
  find(message) {
    const part = partWith(message);
    if (!part) return undefined;
    return () => {
      Object.assign(opened, { part, file: message.file, sought: message });
      goTo("rules");
    };
  },
  keys: {
    "Ctrl + Space": "List what could come next",
    Tab: "Take the suggestion, or move the line in",
    "Shift + Tab": "Move the line out",
    Enter: "Start the next step. Press it again to go out a level.",
    "Ctrl + S": "Save now. Text is also saved when you leave it.",
    "Esc, then Tab": "Leave the text",
  },
};
