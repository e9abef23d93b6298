// The views: loading them, their addresses, and which one is open.
import { h, part, setAttribute } from "../../shared/dom.js";
import { place } from "../../shared/requests.js";
import { choose, known, loadWith, show, view } from "./store.js";

/**
 * What a view's `view.js` exports as its default.
 * @typedef {object} View
 * @property {(root: HTMLElement) => () => void} mount Makes its elements, once. Gives the function that brings them up
 *   to date, which is called after every change while the view is open.
 * @property {() => Promise<unknown>} [load] Reads what else it needs: when it opens, and with each new state.
 * @property {(message: import("./messages.js").Message) => (() => void) | undefined} [find] The way to the thing at
 *   fault, if it is in this view. The first view that has one is used.
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {Record<string, string>} [keys] What its keys do.
 * @property {boolean} [needsNoGame]
 */

/** @type {Map<string, View>} */
export const views = new Map();
/** @type {Map<string, {root: HTMLElement, draw: () => void}>} */
const mounted = new Map();
/** @type {Set<string>} Those whose `load` has been done. */
const loaded = new Set();
const tabs = [...part("views").querySelectorAll("button")];

/** @param {HTMLElement} tab */
const nameOf = (tab) => tab.dataset.view ?? "";

/** @param {string} name */
const canOpen = (name) => views.has(name) && Boolean(place || views.get(name)?.needsNoGame);

export const openView = () => views.get(view.tab);

/**
 * @param {string} tab
 * @param {Record<string, unknown>} chosen Such as a `set` and an `item`.
 */
export const goTo = (tab, chosen = {}) => choose({ page: view.page, ...chosen, tab });

export async function loadViews() {
  const addressed = () => location.hash.slice(1);
  // A tab may be pressed before the views have come.
  for (const tab of tabs) tab.onclick = () => location.assign(`#${nameOf(tab)}`);
  const modules = await Promise.all(tabs.map((tab) => import(`../${nameOf(tab)}/view.js`)));
  tabs.forEach((tab, at) => {
    views.set(nameOf(tab), modules[at].default);
    tab.disabled = !canOpen(nameOf(tab));
    tab.onclick = () => {
      if (!view.notice?.isFault) view.notice = ""; // It was about the last view, and would cover part of this one.
      goTo(nameOf(tab));
    };
  });
  view.tab = [addressed(), view.tab].find(canOpen) ?? "start";
  history.replaceState(null, "", `#${view.tab}`);
  addEventListener("popstate", () => (canOpen(addressed()) ? goTo(addressed()) : show()));
  loadWith(async () => {
    const { tab } = view;
    await openView()?.load?.();
    loaded.add(tab);
  });
}

export function drawView() {
  for (const tab of tabs) setAttribute(tab, "aria-current", nameOf(tab) === view.tab ? "page" : null);
  if (location.hash !== `#${view.tab}`) history.pushState(null, "", `#${view.tab}`);
  const open = openView();
  const isReady = (known.edition || !place) && (!open?.load || loaded.has(view.tab));
  if (!open || !isReady) return part("view").replaceChildren();
  const root = mounted.get(view.tab)?.root ?? h("div.view", { "data-view": view.tab });
  if (!root.isConnected) part("view").replaceChildren(root);
  const draw = mounted.get(view.tab)?.draw ?? open.mount(root);
  mounted.set(view.tab, { root, draw });
  draw();
}
