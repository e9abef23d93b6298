// What could come next at the cursor.
import { holdersOf, holdsSteps, isListed, keyOf, linesTo } from "./lines.js";

/**
 * @typedef {{text: string, kind: string, values?: string[], isOwned?: boolean}} Word
 * @typedef {{steps: Word[], keys: Record<string, Word[]>, words: Word[]}} Language
 * @typedef {Word & {typed: string}} Offer It takes the place of `typed`, which ends at the cursor.
 */

/** @type {Record<string, string>} The kind of name that each of these keys takes. */
const NAMED = { starts_with: "set", tokens: "set", track: "set", pieces: "set", board: "set", refilled_from: "pile" };

/**
 * @param {Word[]} words
 * @param {string} typed
 * @returns {Offer[]}
 */
function starting(words, typed) {
  const fits = (/** @type {Word} */ { text }) => text.toLowerCase().startsWith(typed.toLowerCase());
  return words.filter((word) => fits(word) && word.text.length > typed.length).map((word) => ({ ...word, typed }));
}

/**
 * The examples speak of a deck, a hand and a score, which this game may call something else.
 * @param {Word[]} steps
 * @param {Word[]} names
 */
function inOwnNames(steps, names) {
  /** @type {(kind: string, isOwned: boolean) => string[]} */
  const all = (kind, isOwned) =>
    names.filter((each) => each.kind === kind && Boolean(each.isOwned) === isOwned).map((each) => each.text);
  const [piles, counters] = [all("pile", false), all("counter", true)];
  /** @type {Record<string, string | undefined>} */
  const own = { deck: piles[0], discard: piles[1], hand: all("pile", true)[0], score: counters[0], coins: counters[0] };
  const renamed = (/** @type {string} */ name) => (names.some(({ text }) => text === name) ? name : own[name]) ?? name;
  return steps.map((step) => ({
    ...step,
    text: step.text.replace(/(?<!to )\b(deck|discard|hand|score|coins)\b/g, renamed),
  }));
}

/**
 * A name may have several words, so the last few are tried together.
 * @param {Word[]} names
 * @param {string} line
 */
function namesEnding(names, line) {
  const words = (line.match(/[\p{L}\p{N}_. ]*$/u)?.[0] ?? "").split(" ");
  const endings = new Set([3, 2, 1].map((count) => words.slice(-count).join(" ").trimStart()));
  return [...endings].flatMap((typed) => starting(names, typed));
}

/**
 * @param {Word[]} keys
 * @param {Word[]} names
 * @param {string} line
 * @returns {Offer[] | undefined} Nothing where a formula goes.
 */
function keyOffers(keys, names, line) {
  const entry = line.replace(/^.*[{,]|^\s*-/, "").trimStart();
  const [key, value] = entry.split(/: +/);
  if (value === undefined)
    return starting(
      keys.map((each) => ({ ...each, text: `${each.text}: ` })),
      key,
    );
  if (NAMED[key] && !value.includes(" "))
    return starting(
      names.filter(({ kind }) => kind === NAMED[key]),
      value,
    );
  const values = keys.find(({ text }) => text === key)?.values ?? [];
  return values.length
    ? starting(
        values.map((text) => ({ text, kind: "" })),
        value,
      )
    : undefined;
}

/**
 * @param {string} text
 * @param {number} at
 * @param {Language} language
 * @param {Word[]} names The game's own.
 * @returns {Offer[]}
 */
export function offersAt(text, at, language, names) {
  const { above, line } = linesTo(text, at);
  const keys = holdersOf(above, line).map(keyOf);
  if (keys[0] !== "play" || /(^|\s)#/.test(line) || /^[\p{L}\p{N}]/u.test(text.slice(at))) return [];
  const given = [...text.matchAll(/^ *-[^#\n]*\b(?:as|let) (?!your\b)(\p{L}[\p{L}_]*)/gmu)].map((found) => found[1]);
  const inFormulas = [
    ...names.filter(({ kind }) => kind !== "verb" && kind !== "set"),
    ...[...new Set(given)].map((name) => ({ text: name, kind: "your own name" })),
    ...language.words,
  ];
  if (holdsSteps(keys) && isListed(line)) {
    const step = line.replace(/^.*[:;] +|^\s*- */, "");
    const steps = [...names.filter(({ kind }) => kind === "verb"), ...inOwnNames(language.steps, names)];
    const isNaming = /\b(as|let) \S*$/.test(step);
    return [...starting(steps, step), ...(step.includes(" ") && !isNaming ? namesEnding(inFormulas, step) : [])];
  }
  const isInEntry = keys.length > 2 || line.includes("{") || keys[1] === "needs";
  const own = keys.length === 1 ? language.keys.play : isInEntry && language.keys[keys[1]];
  const offers = own ? keyOffers(own, names, line) : undefined;
  if (offers?.length || (offers && keys[1] !== "needs")) return offers;
  return line.includes(":") || isListed(line) ? namesEnding(inFormulas, line) : [];
}
