// The middle of the view: the card on its mat, the buttons above it, and the strip of the set's other cards.

import { refilled } from "../../shared/changed.js";
import { h, setAttribute, setText } from "../../shared/dom.js";
import { takeDrops } from "../../shared/drops.js";
import { keyedList } from "../../shared/keyed.js";
import { choose, currentItem, currentSet, known, show, view } from "../shell/store.js";
import { inWords } from "../shell/words.js";
import { cardView } from "./card.js";
import { dropFiles } from "./dropping.js";
import { inMm } from "./face.js";
import { chooseLook } from "./looks.js";
import { SAFE_MM } from "./snapping.js";
import { spoiltNotice } from "./spoilt.js";
import { strip } from "./strip.js";
import { signButton } from "./widgets.js";

const MARGIN_PX = 22;
const MOST_PX_PER_MM = 16;
const ZOOM_STEP = 1.5;
const SIDES = ["front", "back"];
const ONE_SIDED = ["die", "board"];

function toolbar() {
  const sides = SIDES.map((side) => h("button", { onclick: () => choose({ side, element: [] }) }, inWords(side)));
  const bothSides = h("span.joined", {}, sides);
  const looks = h("button", { onclick: chooseLook }, "Looks…");
  const size = h("small");
  const safe = h("button", { title: `Keep words ${SAFE_MM} mm from the cut` }, "Safe line");
  safe.onclick = () => show({ guides: !view.guides });
  const smaller = signButton("−", "Zoom out", () => show({ zoom: view.zoom / ZOOM_STEP }));
  const larger = signButton("+", "Zoom in", () => show({ zoom: view.zoom * ZOOM_STEP }));
  function update() {
    bothSides.hidden = ONE_SIDED.includes(currentSet().kind) && view.side === "front";
    for (const [at, button] of sides.entries()) setAttribute(button, "aria-pressed", view.side === SIDES[at]);
    setText(size, known.face.size ? `${known.face.size.map(inMm).join(" × ")} mm` : "");
    setAttribute(safe, "aria-pressed", view.guides);
    smaller.disabled = view.zoom < 1.1;
    larger.disabled = view.zoom > 7;
  }
  return {
    element: h("div.stage-tools", {}, bothSides, looks, size, safe, h("span.joined", {}, smaller, larger)),
    update,
  };
}

function furtherPages() {
  const buttons = h("span.buttons");
  const element = h("div.further-pages", {}, h("small", {}, "Its text runs on:"), buttons);
  /** @type {(names: string[]) => void} */
  const showPages = keyedList(buttons, String, (name) => {
    const button = h("button", { onclick: () => choose({ page: known.face.pages.indexOf(name) }) }, name);
    return { element: button, update: (_, at) => setAttribute(button, "aria-pressed", known.face.page === at) };
  });
  function update() {
    element.hidden = known.face.pages.length < 2;
    showPages(known.face.pages);
  }
  return { element, update };
}

function whyNothing() {
  if (!known.face.layout) return ["This has no back. ", h("button", { onclick: chooseLook }, "Give it one")];
  return currentItem()
    ? "This isn't drawn: it has no copies, or an error to be mended."
    : "This set has nothing in it yet.";
}

function mat() {
  const card = cardView();
  const nothing = h("p.empty");
  const showNothing = refilled(nothing);
  const element = h("div.mat", {}, card.element, nothing);
  let room = [400, 500];
  element.onpointerdown = ({ target, offsetX, offsetY }) => {
    const isOffScrollBars = offsetX < element.clientWidth && offsetY < element.clientHeight;
    if (target === element && isOffScrollBars) show({ element: [] });
  };
  takeDrops(element, (files) => dropFiles(files, []));
  function update() {
    const { face } = known;
    card.element.hidden = !face.picture;
    nothing.hidden = Boolean(face.picture);
    if (!face.picture) return showNothing([face.layout, Boolean(currentItem())], whyNothing);
    const fits = room.map((length, axis) => Math.max(length - 2 * MARGIN_PX, MARGIN_PX) / face.size[axis]);
    card.update(view.zoom * Math.min(MOST_PX_PER_MM, ...fits));
  }
  new ResizeObserver(() => {
    if (!element.offsetWidth) return;
    room = [element.offsetWidth, element.offsetHeight];
    requestAnimationFrame(() => known.face && update());
  }).observe(element);
  return { element, update };
}

export function stage() {
  const parts = [toolbar(), furtherPages(), spoiltNotice(), mat(), strip()];
  function update() {
    for (const part of parts) part.update();
  }
  return {
    element: h(
      "section.card-stage",
      { "aria-label": "The card" },
      parts.map((part) => part.element),
    ),
    update,
  };
}
