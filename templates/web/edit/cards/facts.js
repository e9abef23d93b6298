// What the last reading says of each row, gathered once so that drawing a row searches nothing.
import { known } from "../shell/store.js";

/**
 * @typedef {import("../shell/store.js").Json} Json
 * @typedef {import("../shell/messages.js").Message} Message
 * @typedef {{number: number, picture?: string, messages: Message[], faulty: string[]}} Facts
 */

/** @type {WeakMap<Json, Map<string, Facts>>} */
const gathered = new WeakMap();

/** @param {Json} set */
function gather(set) {
  /** @type {Map<string, Facts>} */
  const byKey = new Map();
  /** @type {Map<string, Facts>} */
  const byName = new Map();
  for (const row of set.rows) {
    const facts = { number: byKey.size + 1, messages: [], faulty: [] };
    byKey.set(row.key, facts);
    byName.set(`${row.file}:${row.line}`, facts);
  }
  for (const item of set.items) {
    const facts = byKey.get(item.key);
    if (!facts) continue;
    facts.picture ??= item.picture;
    byName.set(item.id, facts);
  }
  for (const told of known.messages) {
    // It stands in its row, so it needn't name it.
    const message = { ...told, message: told.message.replace(/^Row \d+(, column [^:]+)?: /, "") };
    for (const name of [...Object.keys(message.items ?? {}), `${message.file}:${message.line}`]) {
      const facts = byName.get(name);
      if (facts && !facts.messages.includes(message)) facts.messages.push(message);
      facts?.faulty.push(...(message.items?.[name] ?? []));
    }
  }
  return byKey;
}

/** @param {Json} set */
function allFacts(set) {
  const facts = gathered.get(set) ?? gather(set);
  gathered.set(set, facts);
  return facts;
}

/** @type {(set: Json, key: string) => Facts} */
export const factsOf = (set, key) =>
  allFacts(set).get(key) ?? { number: set.rows.length + 1, messages: [], faulty: [] };
