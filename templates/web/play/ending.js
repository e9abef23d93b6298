// The end of a game: who won, and what the host can do next.
import { h } from "../shared/dom.js";
import { send } from "../shared/requests.js";
import { act, refuse, state } from "./store.js";
import { say } from "./words.js";

/** The place for whatever players are asked afterwards. It lasts, so what is typed there is kept. */
export const afterwards = h("div", { id: "afterwards" });

async function save() {
  const file = await send("/saved", { moment: state.shown?.moment }).catch(refuse);
  if (!file) return;
  const href = URL.createObjectURL(new Blob([file.text], { type: "application/json" }));
  h("a", { download: file.name, href }).click();
}

function dealTheSame() {
  const host = state.shown?.host;
  if (host) act("/new", { seats: host.seats.map(({ occupant }) => occupant), seed: host.seed });
}

/** @param {import("./shown.js").Result} result */
export function ending({ headline, scores }) {
  const again = h("button.primary", { onclick: () => act("/new") }, say("again"));
  const others = [h("button", { onclick: dealTheSame }, say("sameDeal")), h("button", { onclick: save }, say("save"))];
  return [
    h("h2.headline", { tabindex: -1, "data-first": true }, headline),
    scores.length > 0 &&
      h(
        "ul.scores",
        {},
        scores.map((line) => h("li", {}, line)),
      ),
    afterwards,
    state.shown?.host && h("p.buttons", {}, again, others),
  ];
}
