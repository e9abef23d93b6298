// The rulebook, in a frame. It is fetched and then put there, so a stopped server can't leave the frame dead.
import { h, matchAttributes, part } from "../shared/dom.js";
import { urlOf } from "../shared/requests.js";

const SANDBOX = "allow-same-origin allow-popups allow-popups-to-escape-sandbox";

/**
 * Only what differs is touched, which keeps the reader's place and is several times quicker than loading it again.
 * @param {ChildNode} shown
 * @param {ChildNode} wanted
 */
function update(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (shown.nodeName !== wanted.nodeName || shown.nodeType !== Node.ELEMENT_NODE) {
    shown.replaceWith(wanted);
    return;
  }
  matchAttributes(/** @type {Element} */ (shown), /** @type {Element} */ (wanted));
  const before = [...shown.childNodes];
  const after = [...wanted.childNodes];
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

async function fetched() {
  const response = await fetch(urlOf("/rulebook.html")).catch(() => null);
  if (!response?.ok) throw Object.assign(new Error("The rulebook wasn't sent."), { isUnanswered: true });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const link of page.querySelectorAll("a[href]")) {
    const address = link.getAttribute("href");
    if (address?.startsWith("#")) link.setAttribute("href", `about:srcdoc${address}`);
    else Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  }
  return page.documentElement;
}

export class Rulebook {
  element = part("rulebook-view");
  /** @type {HTMLIFrameElement | null} */
  #frame = null;
  #version = "";

  focus() {
    this.#frame?.focus();
  }

  /** @param {import("./pictures.js").Wanted} wanted */
  async refresh({ summary }) {
    const { rulebook: version } = await summary;
    part("no-rulebook").hidden = Boolean(version);
    if (this.#frame) this.#frame.hidden = !version;
    if (!version || version === this.#version) return;
    const page = await fetched();
    if (this.#frame?.contentDocument) update(this.#frame.contentDocument.documentElement, page);
    else await this.#open(page);
    this.#version = version;
  }

  /** @param {HTMLElement} page */
  #open(page) {
    return new Promise((onload) => {
      const srcdoc = `<!DOCTYPE html>${page.outerHTML}`;
      this.#frame = h("iframe", { title: "The rulebook", sandbox: SANDBOX, srcdoc, onload });
      this.element.append(this.#frame);
    });
  }
}
