// A rulebook in a frame that runs no scripts, and keeps the reader's place when its page changes.
import { h, matchAttributes } from "./dom.js";

/**
 * Only what differs is touched, which is several times quicker than loading it again.
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 * @param {Node[]} changed What is put in is added to it.
 */
function update(shown, wanted, changed = []) {
  if (shown.isEqualNode(wanted)) return;
  if (shown.nodeName !== wanted.nodeName || shown.nodeType !== Node.ELEMENT_NODE) {
    changed.push(wanted);
    return shown.replaceWith(wanted);
  }
  matchAttributes(/** @type {Element} */ (shown), /** @type {Element} */ (wanted));
  const [before, after] = [[...shown.childNodes], [...wanted.childNodes]];
  while (before.at(-1)?.isEqualNode(after.at(-1) ?? null)) {
    before.pop();
    after.pop();
  }
  const rest = shown.childNodes[before.length] ?? null;
  for (const [at, node] of after.entries()) {
    if (before[at]) update(before[at], node, changed);
    else changed.push(shown.insertBefore(node, rest));
  }
  for (const node of before.slice(after.length)) node.remove();
}

/** @param {string} html */
function parsed(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const link of page.querySelectorAll("a[href]")) {
    const address = link.getAttribute("href") ?? "";
    const outside = { target: "_blank", rel: "noopener noreferrer" };
    Object.assign(link, address.startsWith("#") ? { href: `about:srcdoc${address}` } : outside);
  }
  return page.documentElement;
}

/**
 * @param {string} title
 * @param {string} first Its HTML.
 */
export function liveFrame(title, first) {
  let latest = first;
  let loaded = false;
  function catchUp() {
    const shown = element.contentDocument?.documentElement;
    /** @type {Node[]} */
    const changed = [];
    if (shown) update(shown, parsed(latest), changed);
    const first = changed.find(
      (node) => node.textContent?.trim() && node.parentElement?.closest("body") && !node.parentElement.closest("nav"),
    );
    return /** @type {Element | undefined} */ (first?.nodeType === Node.TEXT_NODE ? first.parentElement : first);
  }
  const element = h("iframe", {
    title,
    sandbox: "allow-same-origin allow-popups allow-popups-to-escape-sandbox",
    srcdoc: `<!DOCTYPE html>${parsed(first).outerHTML}`,
    // It loads its first page again whenever it is put back into the document.
    onload() {
      loaded = true;
      if (latest !== first) catchUp();
    },
  });
  /** @param {string} html Gives the first element whose words this changes, other than in the list of contents. */
  function show(html) {
    if (html === latest) return undefined;
    latest = html;
    return loaded ? catchUp() : undefined;
  }
  return { element, show };
}
