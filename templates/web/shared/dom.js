// Making elements. Strings only ever become text, so nothing that a user typed can become markup.

// h("button.primary", { onclick, "aria-label": "Add" }, "+"). Children may be nested lists; false and null are left out.
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.append(...children.flat(Infinity).filter((child) => child !== false && child != null));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "value") element.value = value ?? "";
    else if (key.startsWith("aria-") ? value != null : value !== false && value != null) element.setAttribute(key, value);
  }
  if (classes.length) element.classList.add(...classes);
  return element;
}
