// Choosing who sits where, and the seed.
import { h } from "/static/shared/dom.js";

const PERSON = "";

export function lobbyForm({ counts, names, bots, seats: usual }, game, acts) {
  const last = game && counts.includes(game.seats.length) ? game.seats : usual;
  const seats = names.map((name, seat) => {
    const options = [h("option", { value: PERSON }, "A person"), ...bots.map((bot) => h("option", { value: bot }, `Bot: ${bot}`))];
    return h("label", {}, h("span", {}, name), h("select", { "aria-label": name, value: last[seat] ?? usual.at(-1) }, options));
  });
  const count = h("select", { "aria-label": "Players", value: last.length, onchange: showSeats }, counts.map((each) => h("option", {}, each)));
  const seed = h("input", { inputmode: "numeric", pattern: "\\s*[0-9]{0,15}\\s*", title: "A whole number", placeholder: "A fresh deal" });

  function showSeats() {
    seats.forEach((label, seat) => (label.hidden = seat >= Number(count.value)));
  }

  function start(event) {
    event.preventDefault();
    const chosen = seats.filter((label) => !label.hidden).map((label) => label.lastChild.value);
    acts.start(chosen, seed.value.trim() ? Number(seed.value) : null);
  }

  showSeats();
  return h("form.panel", { onsubmit: start },
    h("h2", {}, "Who is playing?"),
    h("label", {}, h("span", {}, "Players"), count),
    h("div.seats", {}, seats),
    h("p.hint", {}, "Several people can share this screen. It tells you when to pass it on."),
    h("label", {}, h("span", {}, "Seed"), seed),
    h("p.hint", {}, "The same seed gives the same deal, so you can try a tweak on a game that you have just played."),
    h("p.buttons", {},
      h("button.primary", { "data-first": true }, "Start"),
      game && h("button", { type: "button", onclick: () => acts.chooseSeats(false) }, "Back to the game")));
}
