// Messages: finding those about one thing, and the list of them all.
import { h } from "./dom.js";
import { messageBox, worst } from "../shell/messages.js";
import { known } from "./store.js";

export { worst };
export const aboutLayer = (layer) => (layer?.messages ?? []).map((number) => known.messages[number]).filter(Boolean);
export const aboutItem = (id) => known.messages.filter((each) => Object.hasOwn(each.items, id));
export const atLine = ({ file, line }) => known.messages.filter((each) => each.file === file && each.line === line);
export const dot = (messages) => worst(messages) && h(`b.dot.${worst(messages)}`, { title: messages[0].message, role: "img", "aria-label": worst(messages) }, "!");

export const message = (each) => messageBox(each, true);
