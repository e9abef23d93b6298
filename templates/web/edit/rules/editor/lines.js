// Reading the shape of a YAML text from its indents alone, since while it is typed it seldom parses.

/** @param {string} line */
export const indentOf = (line) => line.length - line.trimStart().length;

/** @param {string} line */
export const isListed = (line) => /^\s*-( |$)/.test(line);

/** @param {string} line */
export const withoutComment = (line) => line.replace(/(^|\s)#.*/, "").trimEnd();

/**
 * The lines above a place, and its own line as far as there.
 * @param {string} text
 * @param {number} at
 */
export function linesTo(text, at) {
  const above = text.slice(0, at).split("\n");
  const line = above.pop() ?? "";
  return { above, line };
}

/**
 * The lines that this one is under, from the outermost.
 * @param {string[]} above
 * @param {string} line
 */
export function holdersOf(above, line) {
  // A list may stand in line with its key.
  const depthOf = (/** @type {string} */ each) => indentOf(each) + (isListed(each) ? 0.5 : 0);
  const holders = [];
  let depth = depthOf(line);
  for (const each of above.map(withoutComment).reverse()) {
    if (!each || depthOf(each) >= depth) continue;
    holders.unshift(each);
    depth = depthOf(each);
  }
  return holders;
}

/** @param {string} line */
export const keyOf = (line) => line.trim().split(":")[0];

/** @param {string[]} keys */
export const holdsSteps = ([top, key, verb]) =>
  top === "play" && (key === "steps" || key === "ending" || (key === "verbs" && verb !== undefined));
