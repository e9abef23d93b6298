// The card, large, with the chosen element's frame over it; and the strip of the set's other cards.
import { h } from "../old/dom.js";
import { pointOf, spotAt, startDrag } from "./dragging.js";
import { dropZone, putPicture } from "../old/art.js";
import { tool } from "../old/fields.js";
import { aboutItem, aboutLayer, worst } from "../old/messages.js";
import { SAFE_MM } from "./snapping.js";
import { choose, chosenSpot, currentItem, currentSet, edit, known, layerAt, lookOf, show, view } from "../old/store.js";

const HANDLES = [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]], MARGIN_PX = 22, STRIP = 30;
const mm = (length) => +length.toFixed(1);
const sizing = new ResizeObserver(([{ target }]) => target.offsetWidth && requestAnimationFrame(() => show({ room: [target.offsetWidth, target.offsetHeight] })));

export function watchStage() {
  const mat = document.querySelector(".mat");
  if (mat && !mat.isWatched) sizing.disconnect(), sizing.observe(mat), (mat.isWatched = true);
}

export function stage() {
  const { face } = known, side = (name) => h("button", { "aria-pressed": view.side === name, onclick: () => choose({ side: name, element: [] }) }, name === "front" ? "Front" : "Back");
  return h("section.stage", { "aria-label": "The card" },
    h("div.tools", {}, h("span.group", {}, side("front"), side("back")),
      h("small", {}, face.size && `${face.size.map(mm).join(" × ")} mm`),
      h("button", { "aria-pressed": view.guides, title: `Keep words ${SAFE_MM} mm from the cut`, onclick: () => show({ guides: !view.guides }) }, "Safe line"),
      h("span.group", {}, tool("−", "Zoom out", () => show({ zoom: view.zoom / 1.5 }), view.zoom < 1.1), tool("+", "Zoom in", () => show({ zoom: view.zoom * 1.5 }), view.zoom > 7))),
    h("div.tools.pages", { hidden: face.pages.length < 2 }, h("small", {}, "Its text runs on:"),
      face.pages.map((name, page) => h("button", { "aria-pressed": face.page === page, onclick: () => choose({ page }) }, name))),
    h("div.mat", { onpointerdown: (event) => event.target === event.currentTarget && event.offsetX < event.target.clientWidth && event.offsetY < event.target.clientHeight && show({ element: [] }) }, face.picture ? card(face) : nothing(face)),
    strip());
}

function nothing(face) {
  if (face.layout) return h("p.empty", {}, currentItem() ? "This isn't drawn: it has no copies, or an error to be mended." : "This set has no cards yet.");
  const onclick = () => edit("choose_layout", { ...lookOf(), value: "basic-back" });
  return h("p.empty", dropZone((file) => putPicture(file, {})), "This has no back. ",
    h("button", { onclick }, "Give it one"));
}

function card(face) {
  const room = view.room ?? [400, 500], scale = view.zoom * Math.min(16, ...face.size.map((side, axis) => (room[axis] - 2 * MARGIN_PX) / side));
  const chosen = chosenSpot(), edges = view.drag?.edges ?? [0, 0, 0, 0];
  const frame = (spot, tag, [left, top, right, bottom] = [0, 0, 0, 0], ...children) => {
    const [x, y, width, height] = spot.box, outer = spot.outer.map((each, at) => (at < 4 ? each : each * scale));
    const box = `left:${(x + left) * scale}px;top:${(y + top) * scale}px;width:${(width + right - left) * scale}px;height:${(height + bottom - top) * scale}px`;
    return h("div.placed", { style: `transform:matrix(${outer})` }, h(tag, { style: `${box};rotate:${spot.turn}deg` }, children));
  };
  const faults = face.spots.map((spot) => [spot, worst(aboutLayer(layerAt(spot.path)))]).filter(([, severity]) => severity);
  const hover = (spot) => spot !== view.hover && !view.drag && show({ hover: spot });
  const drop = (file, event) => putPicture(file, { element: spotAt(pointOf(event))?.path ?? [] });
  return h("div.card", {
    tabindex: 0, role: "application", "aria-label": "The card. Arrow keys move the chosen element, and with Ctrl they resize it.",
    style: `width:${face.size[0] * scale}px;height:${face.size[1] * scale}px`, ...dropZone(drop),
    onpointerdown: (event) => startDrag(event), onpointermove: (event) => hover(spotAt(pointOf(event))), onpointerleave: () => hover(null),
    ondblclick: () => document.querySelector(".inspector :is(textarea, .control input)")?.select(),
  },
    h("img", { src: face.picture, alt: currentItem()?.name, draggable: "false" }),
    h("div.safe", { hidden: !(view.guides || view.drag), style: `inset:${SAFE_MM * scale}px` }),
    h("div", {}, faults.map(([spot, severity]) => frame(spot, `div.fault.${severity}`, undefined, h("b", {}, "!")))),
    h("div", {}, face.spots.includes(view.hover) && view.hover !== chosen && !view.drag && frame(view.hover, "div.hover")),
    h("div", {}, chosen && frame(chosen, "div.frame", edges,
      h("span", {}, view.drag && chosen.ghost && h("img.ghost", { src: chosen.ghost, alt: "" })),
      h("span.tag", {}, view.drag ? `${mm(chosen.box[0] + edges[0])}, ${mm(chosen.box[1] + edges[1])} · ${mm(chosen.box[2] + edges[2] - edges[0])} × ${mm(chosen.box[3] + edges[3] - edges[1])} mm` : chosen.path.at(-1)),
      HANDLES.map((handle) => h("span.handle", {
        "data-handle": handle.join(" "), onpointerdown: (event) => startDrag(event, handle),
        style: `left:${50 + 50 * handle[0]}%;top:${50 + 50 * handle[1]}%;cursor:${["n", "", "s"][handle[1] + 1]}${["w", "", "e"][handle[0] + 1]}-resize`,
      })))),
    (view.drag?.guides ?? []).map((line, axis) => line != null && h(axis ? "div.guide.across" : "div.guide.down", { style: `${axis ? "top" : "left"}:${line * scale}px` })));
}

function strip() {
  const { items } = currentSet(), first = Math.max(0, Math.floor(view.index / STRIP) * STRIP);
  return h("nav.strip", { "aria-label": "The set's cards" },
    first > 0 && tool("‹", "Earlier cards", () => goTo(first - 1)),
    items.slice(first, first + STRIP).map((item, at) =>
      h(`button.thumb.${worst(aboutItem(item.id)) ?? "sound"}`, {
        "data-key": item.key, title: item.name, "aria-current": item.key === view.item ? "true" : null,
        onclick: () => goTo(first + at),
        ...dropZone((file) => putPicture(file, { item: item.key, side: "front" })),
      }, item.picture ? h("img", { src: item.picture, alt: item.name, loading: "lazy", draggable: "false" }) : item.name)),
    first + STRIP < items.length && tool("›", "Later cards", () => goTo(first + STRIP)));
}

export function goTo(index) {
  const item = currentSet()?.items[index];
  if (item) choose({ item: item.key, index });
}
