// What the shelves and the close-up share.

/**
 * @typedef {{url: string, words: string, size: [number, number]}} Picture
 * @typedef {{id: string, name: string, copies: number, isChanged: boolean, pictures: Picture[]}} Proof
 * @typedef {{summary: Promise<import("./page.js").Summary>, search: string}} Wanted What a view is refreshed with.
 */

/** @param {string} id */
export const linkTo = (id) => `#at-${encodeURIComponent(id).replaceAll("%2F", "/")}`;

/**
 * The old picture stays until the new one has loaded. One that failed, with the server stopped, is asked for again.
 * @param {HTMLImageElement} image
 * @param {string} url
 * @param {string} words
 */
export function setPicture(image, url, words) {
  image.alt = words;
  if (image.getAttribute("src") !== url || (image.complete && !image.naturalWidth)) image.src = url;
}

/**
 * If the server has stopped, `follow` refreshes the page once it is back.
 * @param {import("../shared/requests.js").Refusal} error
 */
export function reportUnlessStopped(error) {
  if (!error.isUnanswered) reportError(error);
}
