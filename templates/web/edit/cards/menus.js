// A menu under a button.
import { h } from "../../shared/dom.js";

/**
 * @param {HTMLElement} button
 * @param {Record<string, () => unknown>} choices
 */
export function menu(button, choices) {
  const items = Object.entries(choices).map(([words, act]) => {
    function onclick() {
      box.hidePopover();
      act();
    }
    return h("button.quiet", { role: "menuitem", onclick }, words);
  });
  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    const at = items.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + (event.key === "ArrowDown" ? 1 : -1);
    items.at(at % items.length)?.focus();
  }
  const ontoggle = (/** @type {ToggleEvent} */ event) => event.newState === "closed" && box.remove();
  const box = h("div.cards-menu", { popover: "auto", role: "menu", onkeydown, ontoggle }, items);
  document.body.append(box);
  box.showPopover();
  const { left, bottom } = button.getBoundingClientRect();
  box.style.left = `${Math.max(0, Math.min(left, innerWidth - box.offsetWidth - 8))}px`;
  box.style.top = `${bottom}px`;
  items[0].focus();
}
