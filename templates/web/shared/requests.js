// Asking the server. An address is taken from the page's own, since one page may be mounted inside another.

/**
 * What `read` and `send` throw.
 * @typedef {object} Refusal
 * @property {string} message
 * @property {number} [status]
 * @property {boolean} [isUnanswered]
 * @property {Record<string, string>} [answers] The message is a question.
 * @property {string} [theirs] What another program has put in the same field.
 */

// The run's secret comes in the address that the command prints. Tabs share it, so an old one works after a restart.
const opened = new URL(location.href);
if (opened.searchParams.has("secret")) {
  localStorage.secret = opened.searchParams.get("secret");
  opened.searchParams.delete("secret");
  history.replaceState(null, "", opened);
}

/** Stands for the game that this page was loaded for. */
export const place = document.documentElement.dataset.place ?? "";

/** @param {string} address */
export const urlOf = (address) => new URL(`.${address}`, location.href);

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
async function ask(address, options) {
  const response = await fetch(urlOf(address), options).catch(() => {
    throw Object.assign(new Error("cheesepress didn't answer. Is it still running?"), { isUnanswered: true });
  });
  if (response.ok) return response.json();
  const details = await response.json().catch(() => ({ message: response.statusText }));
  throw Object.assign(new Error(), details, { status: response.status });
}

/** @param {string} address */
export const read = (address) => ask(address);

/**
 * @param {string} address
 * @param {unknown} body A file, or anything that JSON can hold.
 */
export function send(address, body = {}) {
  const headers = { "X-Secret": localStorage.secret ?? "", "X-Place": place };
  return ask(address, { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) });
}
