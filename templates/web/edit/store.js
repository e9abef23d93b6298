// What the page knows, and the one queue through which it reads and writes.
import { read, send } from "../shared/requests.js";
import { ask } from "./dialogs.js";

// `view` is what the user has chosen. `known` is what the server last said.
export const view = { tab: "design", set: "", item: "", index: 0, side: "front", page: 0, element: [], zoom: 1, guides: false };
export const known = { game: null, face: null, messages: [] };

let draw = () => {}, queue = Promise.resolve(), waiting = 0;
export const drawWith = (drawing) => (draw = drawing);
export const isBusy = () => waiting > 0;

export function show(changes = {}) {
  Object.assign(view, changes);
  draw();
}

export const choose = (changes) => (show({ page: 0, ...changes }), reload());
export const reload = () => inTurn(load);
export const tell = (text, isFault = false) => show({ notice: text && { text, isFault } });

export function inTurn(job) {
  waiting++;
  const done = queue.then(job).finally(() => (waiting--, draw()));
  queue = done.catch(() => {});
  return done;
}

// An edit rests on what was on the page when it was begun. If another program has saved since, it is refused.
let outsideChanges = 0, begunAt = null, expected = null;
export const begin = () => (begunAt ??= outsideChanges);
export const abandon = () => (begunAt = null);

async function load() {
  const asked = () => new URLSearchParams({ set: view.set, item: view.item, index: view.index, side: view.side, page: view.page }).toString();
  const query = asked(), state = await read(`/state?${query}`);
  if (state.edition !== expected) outsideChanges++;
  expected = state.edition;
  if (query !== asked()) return;
  Object.assign(known, state);
  if (state.face) {
    Object.assign(view, { set: state.face.set, item: state.face.item, page: state.face.page });
    view.index = Math.max(0, currentSet().items.findIndex((item) => item.id === view.item));
  }
  if (!layerAt(view.element)) view.element = [];
}

const SOON_RETYPED = 24;

// Each of these gives the server's answer, or nothing if it was refused.
// `details` may be a function, which is asked when the edit's turn comes, and gives nothing to call it off.
export function edit(name, details, file) {
  const since = begunAt ?? outsideChanges;
  abandon();
  return change(async () => {
    const given = details.call ? details() : details, sent = { edit: name, ...given, answers: [] };
    if (!given) return;
    for (;;) {
      sent.edition = since === outsideChanges ? expected : "";
      try {
        return await (file ? send(`/picture?${new URLSearchParams({ edit: JSON.stringify(sent) })}`, file) : send("/edit", sent));
      } catch (refusal) {
        const typed = sent.value ?? sent.text;
        if (!refusal.answers && typed && (refusal.status !== 400 || typed.length > SOON_RETYPED)) refusal.message += ` You had typed: ${typed}`;
        if (!refusal.answers) throw refusal;
        const answer = await ask(refusal.message, refusal.answers);
        if (!answer) return;
        sent.answers.push(answer);
      }
    }
  });
}

export const lookOf = () => ({ set: view.set, item: view.item, side: view.side });
export const editLook = (name, details, file) => edit(name, { ...lookOf(), ...details }, file);
export const undo = () => change(() => send("/undo"));
export const redo = () => change(() => send("/redo"));

function change(request) {
  const done = inTurn(async () => {
    let result;
    try {
      result = await request();
      view.notice = result?.note && { text: result.note };
      if (result) expected = result.edition;
      if (result?.element) view.element = result.element;
      if (result?.set) Object.assign(view, { set: result.set, item: "", index: 0, side: "front" });
    } catch (refusal) {
      view.notice = { text: refusal.message, isFault: true };
    }
    await load().catch(() => {});
    return result;
  });
  draw();
  return done;
}

export const currentSet = () => known.game?.sets.find((set) => set.name === known.face?.set);
export const currentItem = () => currentSet()?.items.find((item) => item.id === known.face.item);
export const isSame = (path, other) => JSON.stringify(path) === JSON.stringify(other);
export const layerAt = (path) => path.reduce((layer, name) => layer?.inside.find((each) => each.path.at(-1) === name), known.face?.root);

// An element that is repeated has several spots, and the one that was clicked comes first.
export function chosenSpot() {
  const spots = known.face?.spots ?? [], isChosen = (spot) => spot && isSame(spot.path, view.element);
  return isChosen(spots[view.spot]) ? spots[view.spot] : spots.find(isChosen);
}
