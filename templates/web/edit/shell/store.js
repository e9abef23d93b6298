// What the page knows, and the one queue through which it reads and writes.

import { ask } from "../../shared/dialogs.js";
import { read, send } from "../../shared/requests.js";

/**
 * @typedef {Record<string, any>} Json
 * @typedef {import("../../shared/requests.js").Refusal} Refusal
 * @typedef {{name: string, given: Json, result: Json, chosen: Json}} Edited `chosen` is `view` when it was asked for.
 * @typedef {{result?: Json, refusal?: Refusal}} Outcome With neither, the edit was called off.
 */

/** @type {Json} What the user has chosen. `item` is a card's key, which lasts when it is renamed or moved. */
export const view = {
  tab: "design",
  set: "",
  item: "",
  index: 0,
  side: "front",
  page: 0,
  element: [],
  zoom: 1,
  guides: false,
};
/** @type {Json} What the server last said. */
export const known = { game: null, face: null, messages: [] };

let draw = () => {};
let queue = Promise.resolve();
let waiting = 0;
let saving = 0;
let travels = 0;
let loadMore = async () => {};
/** @type {((edited?: Edited) => void)[]} */
const listeners = [];

/** @param {() => Promise<void>} loading */
export function loadWith(loading) {
  loadMore = loading;
}

/** @param {(edited?: Edited) => void} listener Runs before anything is drawn with a new state. */
export function afterLoad(listener) {
  listeners.push(listener);
}

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

export const isBusy = () => waiting > 0;
export const isSaving = () => saving > 0;
/** An undo or a redo is on its way, after which the other will be possible. */
export const isTravelling = () => travels > 0;

/** @param {Json} changes */
export function show(changes = {}) {
  Object.assign(view, changes);
  draw();
}

/** @param {Json} changes */
export function choose(changes) {
  Object.assign(view, { page: 0, ...changes });
  reload().catch((error) => error.isUnanswered || reportError(error));
  draw();
}

export const reload = () => inTurn(() => load());

/** @param {string} text */
export const tell = (text, isFault = false) => show({ notice: text && { text, isFault } });

/**
 * @template T
 * @param {() => Promise<T>} job
 */
export function inTurn(job) {
  waiting++;
  const done = queue.then(job).finally(() => {
    waiting--;
    draw();
  });
  queue = done.then(
    () => {},
    () => {},
  );
  return done;
}

// A change to a layout rests on all that was on the page when it was begun. Another program's save starts a new era.
let outsideChanges = 0;
let undoings = 0;
/** @type {string | null} */
let expected = null;
export const era = () => outsideChanges;
/** It moves whenever the game is changed by anything but an edit. */
export const upheavals = () => outsideChanges + undoings;

let loads = 0;

/** The card's new picture, while the server is still drawing and checking the rest of the game. */
export async function takeFirstLook() {
  const before = loads;
  const { old, key, picture } = await read("/first-look");
  if (!picture || loads !== before || known.face?.key !== key || known.face.picture !== old) return;
  known.face.picture = picture;
  draw();
}

/** @param {Edited} [edited] */
async function load(edited) {
  const asked = () => {
    const { set, item, index, side, page } = view;
    return new URLSearchParams({ set, item, index, side, page }).toString();
  };
  const query = asked();
  const [state] = await Promise.all([read(`/state?${query}`), loadMore()]);
  if (state.edition !== expected) outsideChanges++;
  expected = state.edition;
  const isWanted = query === asked();
  Object.assign(known, state);
  loads++;
  // A card that is still on its way to the file stays chosen.
  if (state.face && isWanted && !(waiting > 1 && view.item && view.item !== state.face.key)) {
    Object.assign(view, { set: state.face.set, item: state.face.key, page: state.face.page });
    view.index = Math.max(0, currentSet().items.indexOf(currentItem()));
  }
  for (const listener of listeners) listener(edited);
}

/**
 * @param {string} name
 * @param {() => Json | undefined} details Asked when the edit's turn comes, and gives nothing to call it off.
 * @param {{since?: number, file?: File, mayAsk?: () => boolean}} options
 * @param {(outcome: Outcome) => void} settle
 */
export function attempt(name, details, { since = era(), file, mayAsk = () => true }, settle) {
  return change(settle, async () => {
    const given = details();
    if (!given) return undefined;
    const sent = { edit: name, ...given, answers: /** @type {string[]} */ ([]) };
    for (;;) {
      const body = { ...sent, edition: since === era() ? expected : "" };
      const address = file ? `/upload?${new URLSearchParams({ edit: JSON.stringify(body) })}` : "/edit";
      try {
        return { name, given, result: await send(address, file ?? body) };
      } catch (/** @type {any} */ refusal) {
        if (!refusal.answers || !mayAsk()) throw refusal;
        const answer = await ask(refusal.message, refusal.answers);
        if (!answer) return undefined;
        sent.answers.push(answer);
      }
    }
  });
}

/** @param {Refusal} refusal */
export const tellRefusal = (refusal) => tell(refusal.message, true);

/** @param {Outcome} outcome */
const tellIfRefused = ({ refusal }) => refusal && tellRefusal(refusal);

/**
 * For all but typed text. Gives the server's answer, or nothing if it was refused.
 * @param {string} name
 * @param {Json | (() => Json | undefined)} details
 * @param {{since?: number, file?: File}} options
 */
export const edit = (name, details, options = {}) =>
  attempt(name, () => (typeof details === "function" ? details() : details), options, tellIfRefused);

/** @param {string} address */
function travel(address) {
  travels++;
  /** @param {Outcome} outcome */
  function settle(outcome) {
    travels--;
    tellIfRefused(outcome);
  }
  return change(settle, async () => ({
    name: address,
    given: {},
    result: await send(address).finally(() => undoings++),
  }));
}
export const undo = () => travel("/undo");
export const redo = () => travel("/redo");

// An answer that comes late must not take away the field that the user has gone on to.
export const isInField = () => document.activeElement?.matches("input, textarea");

/**
 * @param {(outcome: Outcome) => void} settle Called as the page learns of the new state, so that nothing flickers.
 * @param {() => Promise<Omit<Edited, "chosen"> | undefined>} request
 * @returns {Promise<Json | undefined>}
 */
function change(settle, request) {
  const chosen = { ...view };
  // Cleared now and not later, or the next edit in a quick series would wipe this one's refusal.
  view.notice = null;
  saving++;
  const done = inTurn(async () => {
    /** @type {Refusal | undefined} */
    let refusal;
    const made = await request().catch((error) => {
      refusal = error;
      return undefined;
    });
    const result = made?.result;
    if (result) expected = result.edition;
    if (result?.note && !view.notice?.isFault) view.notice = { text: result.note };
    if (result?.set && !isInField()) Object.assign(view, { set: result.set, item: "", index: 0, side: "front" });
    await load(made && { ...made, chosen }).catch(() => {});
    saving--;
    settle({ result, refusal });
    return result;
  });
  draw();
  return done;
}

/** @returns {Json} */
export const currentSet = () => known.game?.sets.find((/** @type {Json} */ set) => set.name === known.face?.set);

/** @returns {Json | undefined} */
export function currentItem() {
  /** @type {Json[]} */
  const items = currentSet()?.items ?? [];
  return items.find((item) => item.key === view.item) ?? items.find((item) => item.key === known.face.key);
}
