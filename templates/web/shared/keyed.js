// A list whose elements last. Each stays with its key, and so keeps the focus, the cursor and the scroll.

/**
 * @template Item
 * @typedef {{element: Element, update?: (item: Item, at: number) => void}} Entry
 */

/**
 * @template Item
 * @param {Element} holder It holds nothing else.
 * @param {(item: Item) => string} keyOf No two items share one.
 * @param {(item: Item) => Entry<Item>} make Called once for each key. Its `update` is called at every showing.
 * @returns {(items: Item[]) => void} Shows these.
 */
export function keyedList(holder, keyOf, make) {
  /** @type {Map<string, Entry<Item>>} */
  let entries = new Map();
  return (items) => {
    const before = entries;
    const shown = items.map((item) => before.get(keyOf(item)) ?? make(item));
    entries = new Map(shown.map((entry, at) => [keyOf(items[at]), entry]));
    for (const [key, { element }] of before) {
      if (!entries.has(key)) element.remove();
    }
    let next = holder.firstElementChild;
    shown.forEach(({ element, update }, at) => {
      update?.(items[at], at);
      // Moving an element takes the focus from it, so the others go round it.
      if (element === next || element.contains(document.activeElement)) next = element.nextElementSibling;
      else holder.insertBefore(element, next);
    });
  };
}
