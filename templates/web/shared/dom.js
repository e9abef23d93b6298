// Making elements. Strings only ever become text, so nothing that a user typed can become markup.

/**
 * @template {string} Tag
 * @typedef {Tag extends `${infer Name}.${string}` ? Named<Name> : Named<Tag>} ElementFor
 */
/**
 * @template {string} Name
 * @typedef {Name extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Name] : HTMLElement} Named
 */

/**
 * As in `h("button.primary", { onclick, "aria-label": "Add" }, "+")`.
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} attributes
 * @param {unknown[]} children They may be nested lists. False and null are left out.
 * @returns {ElementFor<Tag>}
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  fill(element, children);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "value") Object.assign(element, { value: value ?? "" });
    else setAttribute(element, key, value);
  }
  if (classes.length) element.classList.add(...classes);
  return /** @type {ElementFor<Tag>} */ (element);
}

/**
 * Replaces what it holds, so it is not for anything that may have the focus.
 * @param {Element} element
 * @param {unknown[]} children
 */
export function fill(element, ...children) {
  const wanted = children.flat(Infinity).filter((child) => child !== false && child != null);
  element.replaceChildren(...wanted.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * Null takes it away, and so does false, unless it is one of ARIA's.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
export function setAttribute(element, name, value) {
  if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * The same words are left alone, so that they stay selected and aren't read aloud again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
export function matchAttributes(shown, wanted) {
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    setAttribute(shown, name, wanted.getAttribute(name));
  }
}

/** @param {string} id One that the page's HTML has. */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
