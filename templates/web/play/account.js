// What has happened so far. Lines are kept, so that only the new ones are marked and read aloud.
import { h, part } from "../shared/dom.js";

const log = part("account");
/** @type {string[]} */
let before = [];

/** @param {string[]} lines */
export function showAccount(lines) {
  let same = 0;
  while (same < lines.length && lines[same] === before[same]) same++;
  if (same === lines.length && same === before.length) return;
  for (const [at, line] of [...log.children].entries()) {
    if (at < same) line.classList.remove("fresh");
    else line.remove();
  }
  for (const line of lines.slice(same)) {
    log.append(line.startsWith("# ") ? h("h3", {}, line.slice(2)) : h(same ? "p.fresh" : "p", {}, line));
  }
  log.scrollTop = log.scrollHeight;
  before = lines;
}

new ResizeObserver(() => log.scrollTo(0, log.scrollHeight)).observe(log);
