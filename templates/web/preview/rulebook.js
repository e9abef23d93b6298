// The rulebook, in a frame. It is fetched and then put there, so a stopped server can't leave the frame dead.
import { part } from "../shared/dom.js";
import { liveFrame } from "../shared/live-frame.js";
import { urlOf } from "../shared/requests.js";

async function fetched() {
  const response = await fetch(urlOf("/rulebook.html")).catch(() => null);
  if (!response?.ok) throw Object.assign(new Error("The rulebook wasn't sent."), { isUnanswered: true });
  return response.text();
}

export class Rulebook {
  element = part("rulebook-view");
  /** @type {ReturnType<typeof liveFrame> | undefined} */
  #frame;
  #version = "";

  focus() {
    this.#frame?.element.focus();
  }

  /** @param {import("./pictures.js").Wanted} wanted */
  async refresh({ summary }) {
    const { rulebook: version } = await summary;
    part("no-rulebook").hidden = Boolean(version);
    if (this.#frame) this.#frame.element.hidden = !version;
    if (!version || version === this.#version) return;
    const page = await fetched();
    this.#frame ??= liveFrame("The rulebook", page);
    if (!this.#frame.element.isConnected) this.element.append(this.#frame.element);
    this.#frame.show(page);
    this.#version = version;
  }
}
