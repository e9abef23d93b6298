// The page's words, in the kit's language. They come from words.py.
import { part } from "../shared/dom.js";

/** @type {Record<string, string>} */
const words = JSON.parse(part("words").getAttribute("content") ?? "{}");

/**
 * @param {string} key
 * @param {Record<string, string>} values
 */
export const say = (key, values = {}) => words[key].replace(/\{([a-z_]+)\}/g, (blank, name) => values[name] ?? blank);
