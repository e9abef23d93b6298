// Typed text, from its first key until the server has it. It is kept here and not in its field, which may go away.
import { place } from "../../shared/requests.js";
import { attempt, era, show, tell } from "./store.js";

/**
 * Where a field's text goes.
 * @typedef {object} Target
 * @property {string} id The same for as long as it is the same cell or setting.
 * @property {string} label
 * @property {string} edit
 * @property {() => object} details Asked when the edit's turn comes. The text is added as `value`.
 * @property {boolean} [isCompared] The server is told what the field showed, and needs nothing else to be as it was.
 *
 * @typedef {object} Typed
 * @property {Target} target
 * @property {string} text
 * @property {string} was What the server had when the typing began.
 * @property {number} since The era in which it began.
 * @property {boolean} isSent This very text has gone to the server, or is waiting its turn.
 * @property {number} saving How many saves of it are on their way.
 * @property {import("./store.js").Refusal} [refusal]
 */

const KEPT = `typed ${place}`;
/** @type {Map<string, Typed>} */
const typed = new Map(JSON.parse(sessionStorage[KEPT] ?? "[]"));
for (const each of typed.values()) {
  const refusal = { message: "The page was closed before this was saved.", isUnanswered: true };
  Object.assign(each, { isSent: true, saving: 0, refusal });
}

function remember() {
  try {
    sessionStorage[KEPT] = JSON.stringify([...typed]);
  } catch {
    // There is no room. Leaving the page still asks first.
  }
}

export const unsaved = () => [...typed.values()];

/** @param {EventTarget | null} field */
const idOf = (field) => (field instanceof HTMLElement && field.dataset.key) || "";

/** @param {EventTarget | null} field */
export const isTypedIn = (field) => typed.get(idOf(field))?.isSent === false;

/**
 * What a field should show in place of the server's value, if anything.
 * @param {Target} target
 */
export function typedFor(target) {
  const own = typed.get(target.id);
  if (own && !own.target.details) own.target = target; // It was kept through a reload.
  return own;
}

/**
 * @param {Target} target
 * @param {string} was
 * @param {string} text
 */
export function type(target, was, text) {
  const own = typed.get(target.id) ?? { target, was, text, since: era(), isSent: true, saving: 0 };
  const isFirstKey = own.isSent;
  typed.set(target.id, Object.assign(own, { text, isSent: false }));
  remember();
  if (isFirstKey) show();
}

/** @param {string} id */
export function discard(id) {
  typed.delete(id);
  remember();
  show();
}

/** @param {string} id */
export async function commit(id) {
  const own = typed.get(id);
  if (!own || own.isSent) return;
  const { text, target } = own;
  if (text === own.was && !own.saving) return discard(id);
  const since = own.refusal ? era() : own.since;
  Object.assign(own, { isSent: true, saving: own.saving + 1, refusal: undefined });
  const details = () => ({ ...target.details(), value: text, ...(target.isCompared && { was: own.was }) });
  // A dialog would take the keys that are meant for another field.
  const mayAsk = () => ["", id].includes(idOf(document.activeElement));
  await attempt(target.edit, details, { since, mayAsk }, ({ result, refusal }) => {
    own.saving--;
    if (result) own.was = text;
    if (own.saving || !own.isSent || typed.get(id) !== own) return;
    // A field that was only emptied has no words to lose.
    if (refusal && (text.trim() || refusal.status !== 400)) own.refusal = refusal;
    else typed.delete(id);
    if (refusal && !own.refusal) tell(refusal.message, true);
    remember();
  });
}

/** @type {(target: Target, was: string, text: string) => void} Saves a value that was chosen, and not typed. */
export function put(target, was, text) {
  type(target, was, text);
  commit(target.id);
}

/** @param {Typed} own */
export function retry(own) {
  if (!own.target.details || own.saving) return;
  own.isSent = false;
  commit(own.target.id);
}

/** Once the server is back, or another tab has been given its new secret. */
export function retryUnheard() {
  for (const own of unsaved()) {
    if (own.isSent && (own.refusal?.isUnanswered || own.refusal?.status === 403)) retry(own);
  }
}

/** A field that is taken out of the page isn't always told that it has lost the focus. */
export function commitLeftFields() {
  for (const id of [...typed.keys()]) {
    if (id !== idOf(document.activeElement)) commit(id);
  }
}
