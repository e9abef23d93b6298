// Before a game: the goal, and then the host's form, a newcomer's name, or a guest's choice of seat.

import { refilled, whenChanged } from "../shared/changed.js";
import { fill, h, part, setText } from "../shared/dom.js";
import { send } from "../shared/requests.js";
import { invitation, seatList } from "./seats.js";
import { change, chooseSeats, refuse, state } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./shown.js").Shown} Shown */
/** @typedef {import("./shown.js").Seat} Seat */
/** @typedef {{element: HTMLElement, show: (shown: Shown) => void}} Form */

/** @returns {Form} */
function hostForm() {
  const seats = seatList("/seat");
  const invited = invitation();
  const count = h("select", { "aria-label": say("players") });
  count.onchange = () => change("/count", { count: Number(count.value) });
  const seed = h("input", { inputmode: "numeric", pattern: "\\s*[0-9]{0,15}\\s*", placeholder: say("freshDeal") });
  const back = h("button", { type: "button", onclick: () => chooseSeats(false) }, say("back"));
  const start = h("button.primary", { "data-first": true }, say("start"));
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    change("/new", { seed: seed.value.trim() ? Number(seed.value) : null });
    seed.value = "";
  }
  const choices = h(
    "div.choices",
    {},
    h("h2", {}, say("whoPlays")),
    h("label", {}, h("span", {}, say("players")), count),
    seats.element,
    h("p.hint", {}, say("oneScreen")),
    h("label", {}, h("span", {}, say("seed")), seed),
    h("p.hint", {}, say("sameSeed")),
    h("p.buttons", {}, start, back),
  );
  const showCounts = refilled(count);
  /** @param {Shown} shown */
  function show({ host, seats: planned, game }) {
    if (!host) return;
    showCounts(host.counts, () => host.counts.map((each) => new Option(`${each}`)));
    if (!state.asking) count.value = `${planned.length}`;
    seats.show(planned, host);
    invited.show(host);
    back.hidden = !game;
    start.disabled = !planned.length;
  }
  return { element: h("form.hosting", { onsubmit }, choices, invited.element), show };
}

/** @returns {Form} */
function nameForm() {
  const name = h("input", { required: "", maxlength: 20, autocomplete: "given-name", "data-first": true });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    join.disabled = true;
    // The answer brings this guest's own secret, and with it a page of their own.
    send("/join", { name: name.value }).then(
      () => location.reload(),
      (error) => {
        join.disabled = false;
        refuse(error);
      },
    );
  }
  const join = h("button.primary", {}, say("join"));
  const label = h("label", {}, h("span", {}, say("yourName")), name);
  return { element: h("form.choices", { onsubmit }, label, h("p.buttons", {}, join)), show() {} };
}

/** @returns {Form} */
function seatForm() {
  const element = h("div.choices");
  const draw = whenChanged(
    (/** @type {Seat[]} */ seats, /** @type {string} */ you, /** @type {boolean} */ isUnderWay) => {
      const lines = seats.map(({ name, guest, isBot }, seat) => {
        const sit = h("button", { onclick: () => change("/sit", { seat }) }, say("sitHere"));
        const occupant = isBot ? sit : h(guest === you ? "span.you" : "span", {}, guest || say("host"));
        return h("div.seat", {}, h("span", {}, name), occupant);
      });
      const hasRoom = seats.some(({ guest, isBot }) => isBot || guest === you);
      const beforehand = hasRoom ? "hostStarts" : "full";
      const status = h("p", { role: "status" }, say(isUnderWay ? "underWay" : beforehand));
      fill(element, h("h2", {}, say("whoPlays")), status, h("div.seats", {}, lines));
    },
  );
  return { element, show: ({ seats, name, isUnderWay }) => draw(seats, name, isUnderWay) };
}

const title = h("h2.title");
const goalWords = h("span");
const goal = h("p.goal", {}, h("b", {}, say("goal")), " ", goalWords);
/** @type {Form | null} Whose page this is never changes. */
let form = null;

/** @param {Shown} shown */
export function showLobby(shown) {
  if (!form) {
    const guestForm = shown.name ? seatForm : nameForm;
    form = shown.host ? hostForm() : guestForm();
    part("lobby").append(h("div.panel", {}, title, goal, form.element));
  }
  setText(title, shown.title);
  setText(goalWords, shown.goal);
  goal.hidden = !shown.goal;
  form.show(shown);
}
