// The keys that work in every view. The rest go to the one that is open.
import { dialog } from "../../shared/dialogs.js";
import { h } from "../../shared/dom.js";
import { redo, undo } from "./store.js";
import { isTypedIn } from "./typing.js";
import { openView } from "./views.js";

const KEYS = { "Ctrl + Z, Ctrl + Y": "Undo and redo" };

export function showKeys() {
  const all = Object.entries({ ...KEYS, ...openView()?.keys });
  const rows = all.map(([keys, meaning]) => h("tr", {}, h("th", {}, keys), h("td", {}, meaning)));
  dialog("Keys", () => h("table.keys", {}, rows));
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (!event.key || event.defaultPrevented || document.querySelector("dialog")) return;
  const letter = event.key.toLowerCase();
  const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (isCommand && (letter === "z" || letter === "y") && !isTypedIn(event.target)) {
    event.preventDefault();
    if (letter === "y" || event.shiftKey) redo();
    else undo();
  } else {
    openView()?.onKey?.(event);
  }
}
