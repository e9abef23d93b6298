// Files that are dropped on the page.
import { h } from "./dom.js";

/** @param {DragEvent} event */
const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

/**
 * The element has the class `over` while files are held over it.
 * @param {HTMLElement} element
 * @param {(files: File[], event: DragEvent) => void} take
 */
export function takeDrops(element, take) {
  element.addEventListener("dragover", (event) => element.classList.toggle("over", hasFiles(event)));
  element.addEventListener("dragleave", () => element.classList.remove("over"));
  element.addEventListener("drop", (event) => {
    element.classList.remove("over");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length || event.defaultPrevented) return;
    event.preventDefault();
    take(files, event);
  });
}

/** A file that misses its mark must not take the page's place. */
export function catchStrayDrops() {
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => hasFiles(event) && event.preventDefault());
}

/**
 * A place to drop files, which can also be pressed to choose them.
 * @param {string} words
 * @param {(files: File[]) => void} take
 * @param {{accept?: string, multiple?: boolean}} options
 */
export function dropZone(words, take, options = {}) {
  const input = h("input", { type: "file", ...options });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // Or the same file couldn't be chosen again.
    if (files.length) take(files);
  });
  const zone = h("label.drop-zone", {}, words, input);
  takeDrops(zone, take);
  return zone;
}
