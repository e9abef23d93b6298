// The card, large, with the chosen element's frame over it.
import { h, setAttribute, setText } from "../../shared/dom.js";
import { takeDrops } from "../../shared/drops.js";
import { keyedList } from "../../shared/keyed.js";
import { worst } from "../shell/messages.js";
import { currentItem, known, show, view } from "../shell/store.js";
import { startDrag } from "./dragging.js";
import { dropFiles } from "./dropping.js";
import { aboutLayer, chosenSpot, inMm, layerAt, spots } from "./face.js";
import { STILL } from "./moving.js";
import { pointOf, spotAt } from "./picking.js";
import { SAFE_MM } from "./snapping.js";
import { isSpoilt } from "./spoilt.js";

/** @typedef {import("./face.js").Spot} Spot */

const WAYS = [-1, 0, 1];
const HANDLES = WAYS.flatMap((down) => WAYS.map((across) => [across, down])).filter(([across, down]) => across || down);
const LABEL = "The card. Arrow keys move the chosen element, and with Ctrl they resize it.";

/** @type {(spot: Spot, edges: number[]) => number[]} */
function movedBox({ box: [x, y, width, height] }, [left, top, right, bottom]) {
  return [x + left, y + top, width + right - left, height + bottom - top];
}

/** @param {HTMLElement} box It is laid over a spot. */
function overlay(box) {
  const element = h("div.placed", {}, box);
  /** @type {(spot: Spot | undefined, scale: number, edges?: number[]) => void} */
  function place(spot, scale, edges = STILL) {
    element.hidden = !spot;
    if (!spot) return;
    const [left, top, width, height] = movedBox(spot, edges).map((length) => `${length * scale}px`);
    element.style.transform = `matrix(${spot.outer.map((each, at) => (at < 4 ? each : each * scale))})`;
    Object.assign(box.style, { left, top, width, height, rotate: `${spot.turn}deg` });
  }
  return { element, place };
}

/** @param {HTMLElement} card */
function chosenFrame(card) {
  const ghost = h("img.ghost", { alt: "" });
  const tag = h("span.tag");
  const handles = HANDLES.map(([across, down]) => {
    const handle = h("span.handle");
    const cursor = `${["n", "", "s"][down + 1]}${["w", "", "e"][across + 1]}-resize`;
    Object.assign(handle.style, { left: `${50 + 50 * across}%`, top: `${50 + 50 * down}%`, cursor });
    handle.onpointerdown = (event) => startDrag(card, event, [across, down]);
    return handle;
  });
  const { element, place } = overlay(h("div.frame", {}, ghost, tag, handles));
  /** @param {number} scale */
  function update(scale) {
    const spot = chosenSpot();
    place(spot, scale, view.drag?.edges);
    if (!spot) return;
    ghost.hidden = !(view.drag && spot.ghost);
    if (!ghost.hidden) setAttribute(ghost, "src", spot.ghost);
    const [left, top, width, height] = movedBox(spot, view.drag?.edges ?? STILL).map(inMm);
    setText(tag, view.drag ? `${left}, ${top} · ${width} × ${height} mm` : String(spot.path.at(-1)));
  }
  return { element, update };
}

function faultFrames() {
  const element = h("div");
  /** @type {(faults: {key: string, spot: Spot, severity: string, scale: number}[]) => void} */
  const showFaults = keyedList(
    element,
    (fault) => fault.key + fault.severity,
    ({ severity }) => {
      const { element, place } = overlay(h("div.at-fault", { class: severity }, h("b.fault-flag", {}, "!")));
      return { element, update: ({ spot, scale }) => place(spot, scale) };
    },
  );
  /** @param {number} scale */
  function update(scale) {
    const all = spots().map((spot, at) => {
      const severity = worst(aboutLayer(layerAt(spot.path))) ?? (isSpoilt(spot.path) ? "warning" : "");
      return { key: String(at), spot, severity, scale };
    });
    showFaults(all.filter(({ severity }) => severity));
  }
  return { element, update };
}

function editChosen() {
  const field = document.querySelector(".settings .setting :is(textarea, input:not([type]))");
  if (field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement) field.select();
}

export function cardView() {
  const card = h("div.card", { tabindex: 0, role: "application", "aria-label": LABEL, ondblclick: editChosen });
  const picture = h("img", { draggable: "false" });
  const safe = h("div.safe");
  const guides = [h("div.guide.down"), h("div.guide.across")];
  const hover = overlay(h("div.hover"));
  const faults = faultFrames();
  const frame = chosenFrame(card);
  card.append(picture, safe, faults.element, hover.element, frame.element, ...guides);

  /** @param {Spot | undefined} spot */
  const hoverOver = (spot) => spot !== view.hover && !view.drag && show({ hover: spot });
  card.onpointerdown = (event) => startDrag(card, event);
  card.addEventListener("pointermove", (event) => hoverOver(spotAt(pointOf(card, event))));
  card.addEventListener("pointerleave", () => hoverOver(undefined));
  takeDrops(card, (files, event) => dropFiles(files, spotAt(pointOf(card, event))?.path ?? []));

  /** @param {number} scale Pixels to the millimetre. */
  function update(scale) {
    const [width, height] = known.face.size.map((/** @type {number} */ side) => `${side * scale}px`);
    Object.assign(card.style, { width, height });
    setAttribute(picture, "src", known.face.picture);
    setAttribute(picture, "alt", currentItem()?.name);
    safe.hidden = !(view.guides || view.drag);
    safe.style.inset = `${SAFE_MM * scale}px`;
    faults.update(scale);
    frame.update(scale);
    const isHovering = !view.drag && view.hover !== chosenSpot() && spots().includes(view.hover);
    hover.place(isHovering ? view.hover : undefined, scale);
    guides.forEach((guide, axis) => {
      const line = view.drag?.guides[axis];
      guide.hidden = line === undefined;
      guide.style[axis ? "top" : "left"] = `${(line ?? 0) * scale}px`;
    });
  }
  return { element: card, update };
}
