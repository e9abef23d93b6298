// Pictures: dropping one, and choosing among the game's own and the built-in icons.
import { h } from "./dom.js";
import { dialog } from "../../shared/dialogs.js";
import { edit, known, lookOf, tell } from "./store.js";

const MOST_BYTES = 64 * 1024 * 1024;

export function dropZone(take) {
  const mark = (event, isOver) => event.currentTarget.classList.toggle("over", isOver);
  return {
    ondragover: (event) => event.dataTransfer.types.includes("Files") && (event.preventDefault(), mark(event, true)),
    ondragleave: (event) => mark(event, false),
    ondrop: (event) => (event.preventDefault(), mark(event, false), event.dataTransfer.files[0] && take(event.dataTransfer.files[0], event)),
  };
}

// `where` may name a `set`, an `item`, an `element` or a `field`.
export function putPicture(file, where) {
  if (file.size > MOST_BYTES) return tell(`${file.name} is over the limit of 64 MiB.`, true);
  return edit("drop_picture", { ...lookOf(), name: file.name, element: [], ...where }, { file });
}

const artOf = (name) => `/art/${encodeURIComponent(name)}`;

export function pictureButton(name, label, save, where, disabled = false) {
  async function onclick() {
    const chosen = await dialog("Choose a picture", chooser);
    if (chosen) chosen instanceof File ? putPicture(chosen, where) : save(chosen);
  }
  const isKnown = [...known.game.icons, ...known.game.art].some((each) => each === name || each.startsWith(`${name}.`));
  return h("button.tool.art", { "aria-label": `Choose ${label}`, title: "Choose a picture", disabled, onclick }, isKnown ? h("img", { src: artOf(name), alt: "" }) : "…");
}

function chooser(answer) {
  const shelf = (title, names) => names.length > 0 && [h("h3", {}, title), h("div.shelf", {}, names.map((name) =>
    h("button", { title: name, onclick: () => answer(name) }, h("img", { src: artOf(name), alt: "", loading: "lazy" }), h("small", {}, name))))];
  return [
    h("label.upload", dropZone(answer), "Drop a picture here, or choose one from this computer: ",
      h("input", { type: "file", accept: ".png,.jpg,.jpeg,.svg,.webp,.gif,.bmp,.jfif,.jpe,.apng", onchange: (event) => answer(event.target.files[0]) })),
    shelf("This game's art", known.game.art), shelf("Icons", known.game.icons),
  ];
}
