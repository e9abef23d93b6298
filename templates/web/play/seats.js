// The host's choice of who sits where, and the invitation to guests.

import { refilled, whenChanged } from "../shared/changed.js";
import { fill, h, setText } from "../shared/dom.js";
import { keyedList } from "../shared/keyed.js";
import { openOver } from "./close-up.js";
import { change, chooseSeats, state } from "./store.js";
import { say } from "./words.js";

/** @typedef {import("./shown.js").Host} Host */
/** @typedef {import("./shown.js").Seat} Seat */

const PERSON = "";

/**
 * @param {Host} host
 * @returns {string[][]} Each who could have a seat, and what to call them.
 */
function occupants({ guests, bots, url }) {
  return [
    [PERSON, say(url || guests.length ? "personHere" : "person")],
    ...guests.map(({ id, name }) => [id, name]),
    ...bots.map((name) => [name, say("bot", { name })]),
  ];
}

/**
 * @param {string} address Where a change is sent.
 * @param {number} seat
 */
function seatChoice(address, seat) {
  const title = h("span");
  const select = h("select");
  select.onchange = () => change(address, { seat, occupant: select.value });
  const showOptions = refilled(select);
  /** @param {{seat: Seat, host: Host}} wanted */
  function update({ seat: { name, occupant }, host }) {
    setText(title, name);
    select.ariaLabel = name;
    showOptions(occupants(host), () => occupants(host).map(([value, words]) => new Option(words, value)));
    if (!state.asking) select.value = occupant;
  }
  return { element: h("label", {}, title, select), update };
}

/** @param {string} address */
export function seatList(address) {
  const element = h("div.seats");
  const showAll = keyedList(
    element,
    (/** @type {{at: number, seat: Seat, host: Host}} */ { at }) => `${at}`,
    ({ at }) => seatChoice(address, at),
  );
  /**
   * @param {Seat[]} seats
   * @param {Host} host
   */
  const show = (seats, host) => showAll(seats.map((seat, at) => ({ at, seat, host })));
  return { element, show };
}

/** @param {Host["guests"][number]} guest */
function guestChip({ id, name, isAway }) {
  const label = say("dismiss", { name });
  const onclick = () => change("/dismiss", { guest: id });
  return h(
    isAway ? "li.away" : "li",
    {},
    name,
    h("button.quiet", { type: "button", "aria-label": label, title: label, onclick }, "×"),
  );
}

/**
 * @param {string} words
 * @param {boolean} isOn
 */
const shareButton = (words, isOn) => h("button", { type: "button", onclick: () => change("/share", { isOn }) }, words);

export function invitation() {
  const element = h("div.invitation");
  const draw = whenChanged((/** @type {Pick<Host, "url" | "code" | "guests">} */ { url, code, guests }) => {
    const list = guests.length > 0 && h("ul", {}, guests.map(guestChip));
    if (!url) return fill(element, shareButton(say("share"), true), h("p.hint", {}, say("trust")), list);
    const address = h("p.address", {}, url);
    const picture = h("img", { src: code, alt: say("scan") });
    fill(element, picture, h("p", {}, say("scan")), address, list, shareButton(say("stopSharing"), false));
  });
  return { element, show: (/** @type {Host} */ { url, code, guests }) => draw({ url, code, guests }) };
}

const inPlay = seatList("/hand-to");
const lateInvitation = invitation();

/** @param {import("./shown.js").Shown} shown */
export function showSeatsInPlay({ host }) {
  if (!host) return;
  inPlay.show(host.seats, host);
  lateInvitation.show(host);
}

export function openSeats() {
  openOver(say("seats"), "seating", (close) => {
    function onclick() {
      close();
      chooseSeats(true);
    }
    return [inPlay.element, h("p.buttons", {}, h("button", { onclick }, say("newGame"))), lateInvitation.element];
  });
}
