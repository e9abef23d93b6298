// The rulebook's text, beside its page.
import { h, setText } from "../../shared/dom.js";
import { liveFrame } from "../../shared/live-frame.js";
import { textEditor } from "./editor/editor.js";
import { faultList, trier } from "./editor/trying.js";
import { sources, takeSought } from "./sources.js";

export const RULEBOOK = "rulebook.md";
const HINT = "## starts a heading, and **this** is bold. What is in {{ double braces }} is filled in from the game.";
const FIRST = "This first rulebook was written from your game. Change anything, and it becomes your own.";
const TARGET = { id: "rulebook", label: "Rulebook", edit: "set_rulebook", details: () => ({}), isCompared: true };

export function rulebookPart() {
  const editor = textEditor(TARGET, { isProse: true });
  const faults = faultList(RULEBOOK, editor);
  const tryText = trier(editor.field, "/rules/try-rulebook");
  const hint = h("p.hint");
  const waiting = h("p.empty");
  const page = h("div.panel.writing.book", {}, waiting);
  /** @type {ReturnType<typeof liveFrame> | undefined} */
  let frame;

  /** @param {string} html */
  function showPage(html) {
    frame ??= liveFrame("The rulebook's page", html);
    if (waiting.parentNode) waiting.replaceWith(frame.element);
    const changed = frame.show(html);
    if (!changed || document.activeElement !== editor.field) return;
    changed.ownerDocument.documentElement.style.scrollPaddingBlock = "25vh";
    changed.scrollIntoView({ block: "nearest" });
  }

  function update() {
    const { rulebook } = sources;
    if (!rulebook) return;
    setText(hint, rulebook.isOwn ? HINT : `${FIRST} ${HINT}`);
    editor.showText(rulebook.text);
    const found = tryText();
    const all = found?.messages ?? [];
    editor.mark({ faults: all.filter(({ file }) => file === RULEBOOK), text: found?.text ?? "" });
    faults.show(all, found ? "No mistakes." : "");
    setText(waiting, found ? "The page will be here once the mistakes are mended." : "Setting the page…");
    page.classList.toggle("behind", Boolean(frame && !found?.page));
    if (found?.page) showPage(found.page);
    const sought = takeSought(RULEBOOK);
    if (sought) editor.select(sought);
  }
  const heading = h("header", {}, h("h2", {}, "Rulebook"), hint);
  const text = h("div.panel.writing", {}, heading, editor.element, faults.element);
  return { element: h("div.beside.even", {}, text, page), update };
}
