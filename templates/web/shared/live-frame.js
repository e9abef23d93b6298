// A rulebook in a frame that runs no scripts, and keeps the reader's place when its page changes.
import { h, matchAttributes } from "./dom.js";

/**
 * Only what differs is touched, which is several times quicker than loading it again.
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function update(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (shown.nodeName !== wanted.nodeName || shown.nodeType !== Node.ELEMENT_NODE) return shown.replaceWith(wanted);
  matchAttributes(/** @type {Element} */ (shown), /** @type {Element} */ (wanted));
  const [before, after] = [[...shown.childNodes], [...wanted.childNodes]];
  while (before.at(-1)?.isEqualNode(after.at(-1) ?? null)) {
    before.pop();
    after.pop();
  }
  const rest = shown.childNodes[before.length] ?? null;
  for (const [at, node] of after.entries()) {
    if (before[at]) update(before[at], node);
    else shown.insertBefore(node, rest);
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
  const catchUp = () => element.contentDocument && update(element.contentDocument.documentElement, parsed(latest));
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
  /** @param {string} html */
  function show(html) {
    if (html === latest) return;
    latest = html;
    if (loaded && element.contentDocument?.documentElement) catchUp();
  }
  return { element, show };
}
