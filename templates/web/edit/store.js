// What the page knows, and the one queue through which it reads and writes.
import { read, send } from "../shared/requests.js";
import { ask } from "./dialogs.js";
import { noteRenaming } from "./element-names.js";

/**
 * @typedef {Record<string, any>} Json
 * @typedef {object} Refusal
 * @property {string} message
 * @property {string} [hint]
 * @property {number} [status]
 * @property {boolean} [isUnanswered]
 * @property {Record<string, string>} [answers] The message is a question.
 * @property {string} [theirs] What another program has put in the same field.
 * @typedef {{result?: Json, refusal?: Refusal}} Outcome With neither, the edit was called off.
 */

/** @type {Json} What the user has chosen. `item` is a card's key, which lasts when it is renamed or moved. */
export const view = {
  tab: "design", set: "", item: "", index: 0, side: "front", page: 0, element: [], zoom: 1, guides: false,
};
/** @type {Json} What the server last said. */
export const known = { game: null, face: null, messages: [] };

let draw = () => {};
let queue = Promise.resolve();
let waiting = 0;

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

export const isBusy = () => waiting > 0;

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

export const reload = () => inTurn(load);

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
  queue = done.then(() => {}, () => {});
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

/** @param {() => void} [then] Runs before anything is drawn with the new state. */
async function load(then) {
  const asked = () => {
    const { set, item, index, side, page } = view;
    return new URLSearchParams({ set, item, index, side, page }).toString();
  };
  const query = asked();
  const state = await read(`/state?${query}`);
  if (state.edition !== expected) outsideChanges++;
  expected = state.edition;
  const isWanted = query === asked();
  Object.assign(known, state);
  // A card that is still on its way to the file stays chosen.
  if (state.face && isWanted && !(waiting > 1 && view.item && view.item !== state.face.key)) {
    Object.assign(view, { set: state.face.set, item: state.face.key, page: state.face.page });
    view.index = Math.max(0, currentSet().items.indexOf(currentItem()));
  }
  then?.();
  if (!layerAt(view.element)) view.element = [];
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
      const address = file ? `/picture?${new URLSearchParams({ edit: JSON.stringify(body) })}` : "/edit";
      try {
        return { ...(await send(address, file ?? body)), renamed: name === "rename_element" && given };
      } catch (refusal) {
        if (!refusal.answers || !mayAsk()) throw refusal;
        const answer = await ask(refusal.message, refusal.answers);
        if (!answer) return undefined;
        sent.answers.push(answer);
      }
    }
  });
}

/** @param {Outcome} outcome */
const tellRefusal = ({ refusal }) => refusal && tell(refusal.message, true);

/**
 * For all but typed text. Gives the server's answer, or nothing if it was refused.
 * @param {string} name
 * @param {Json | (() => Json | undefined)} details
 * @param {{since?: number, file?: File}} options
 */
export const edit = (name, details, options = {}) =>
  attempt(name, () => (typeof details === "function" ? details() : details), options, tellRefusal);

/** The face that is on the page, which may not yet be the one that was last chosen. */
export const lookOf = () => ({ set: known.face.set, item: known.face.key, side: known.face.side });

/**
 * @param {string} name
 * @param {Json} details
 */
export const editLook = (name, details) => edit(name, { ...lookOf(), ...details });

/** @param {string} address */
const travel = (address) => change(tellRefusal, () => send(address).finally(() => undoings++));
export const undo = () => travel("/undo");
export const redo = () => travel("/redo");

// An answer that comes late must not take away the field that the user has gone on to.
const isInField = () => document.activeElement?.matches("input, textarea");

/**
 * @param {(outcome: Outcome) => void} settle Called as the page learns of the new state, so that nothing flickers.
 * @param {() => Promise<Json | undefined>} request
 */
function change(settle, request) {
  const chosen = view.element;
  // Cleared now and not later, or the next edit in a quick series would wipe this one's refusal.
  view.notice = null;
  const done = inTurn(async () => {
    /** @type {Outcome} */
    const outcome = await request().then((result) => ({ result }), (refusal) => ({ refusal }));
    const { result } = outcome;
    if (result) expected = result.edition;
    if (result?.note && !view.notice?.isFault) view.notice = { text: result.note };
    if (result?.set && !isInField()) Object.assign(view, { set: result.set, item: "", index: 0, side: "front" });
    const select = () => {
      if (result?.renamed) noteRenaming(result.renamed, result.renamed.element, result.element);
      const maySelect = isSame(view.element, chosen) && (result?.renamed || !isInField());
      if (result?.element && maySelect) view.element = result.element;
    };
    await load(select).catch(() => {});
    settle(outcome);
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

/** @type {(path: unknown, other: unknown) => boolean} */
export const isSame = (path, other) => JSON.stringify(path) === JSON.stringify(other);

/** @param {string[]} path */
export const layerAt = (path) =>
  path.reduce((layer, name) => layer?.inside.find((/** @type {Json} */ each) => each.path.at(-1) === name),
    known.face?.root);

/** An element that is repeated has several spots, and the one that was clicked comes first. */
export function chosenSpot() {
  /** @type {Json[]} */
  const spots = known.face?.spots ?? [];
  const isChosen = (/** @type {Json} */ spot) => spot && isSame(spot.path, view.element);
  return isChosen(spots[view.spot]) ? spots[view.spot] : spots.find(isChosen);
}
