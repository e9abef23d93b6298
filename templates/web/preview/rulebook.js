// The rulebook, in a frame. It is fetched and then put there, so a stopped server can't leave the frame dead.
import { h, matchAttributes } from "/static/shared/dom.js";

// Only what differs is touched, which keeps the reader's place and is several times quicker than loading it again.
function update(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (shown.nodeName !== wanted.nodeName || shown.nodeType !== Node.ELEMENT_NODE) return shown.replaceWith(wanted);
  matchAttributes(shown, wanted);
  const before = [...shown.childNodes], after = [...wanted.childNodes];
  while (before.length && after.length && before.at(-1).isEqualNode(after.at(-1))) before.pop(), after.pop();
  const rest = shown.childNodes[before.length] ?? null;
  after.forEach((node, index) => (before[index] ? update(before[index], node) : shown.insertBefore(node, rest)));
  before.slice(after.length).forEach((node) => node.remove());
}

async function fetched() {
  const response = await fetch("rulebook.html").catch(() => null);
  if (!response?.ok) throw Object.assign(new Error("The rulebook wasn't sent."), { isUnanswered: true });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const link of page.querySelectorAll("a[href]")) {
    const address = link.getAttribute("href");
    Object.assign(link, address.startsWith("#") ? { href: `about:srcdoc${address}` } : { target: "_blank", rel: "noopener noreferrer" });
  }
  return page.documentElement;
}

export class Rulebook {
  element = document.getElementById("rulebook-view");
  #frame = null;
  #version = "";

  focus() {
    this.#frame?.focus();
  }

  async refresh({ summary }) {
    const { rulebook: version } = await summary;
    this.element.firstChild.hidden = Boolean(version);
    if (this.#frame) this.#frame.hidden = !version;
    if (!version || version === this.#version) return;
    const page = await fetched();
    if (this.#frame) update(this.#frame.contentDocument.documentElement, page);
    else await this.#open(page);
    this.#version = version;
  }

  #open(page) {
    const sandbox = "allow-same-origin allow-popups allow-popups-to-escape-sandbox";
    return new Promise((onload) => {
      this.#frame = h("iframe", { title: "The rulebook", sandbox, srcdoc: `<!DOCTYPE html>${page.outerHTML}`, onload });
      this.element.append(this.#frame);
    });
  }
}
