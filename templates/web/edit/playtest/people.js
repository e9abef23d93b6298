// Games that people play.
import { h } from "../../shared/dom.js";
import { goTo } from "../shell/views.js";

/** @returns {import("./view.js").Panel} */
export function peoplePanel() {
  const about = h("p.hint", {}, "Bots can't tell you whether it is fun. Try it on the screen before you print.");
  const sit = h("button", { onclick: () => goTo("table") }, "Sit down to play");
  return { element: h("section.panel", {}, h("h2", {}, "People play"), about, h("p.buttons", {}, sit)) };
}
