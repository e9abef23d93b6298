// What has happened so far. Lines are kept, so that only the new ones are marked and read aloud.
import { h } from "/static/shared/dom.js";

const log = document.getElementById("account");
let before = [];

export function showAccount(lines) {
  let same = 0;
  while (same < lines.length && lines[same] === before[same]) same++;
  if (same === lines.length && same === before.length) return;
  [...log.children].forEach((line, at) => (at < same ? line.classList.remove("fresh") : line.remove()));
  log.append(...lines.slice(same).map((line) => (line.startsWith("# ") ? h("h3", {}, line.slice(2)) : h(same ? "p.fresh" : "p", {}, line))));
  log.scrollTop = log.scrollHeight;
  before = lines;
}
