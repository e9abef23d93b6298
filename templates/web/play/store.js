// Asking the server, one request at a time, so that an older answer never follows a newer.
import { send } from "../shared/requests.js";

export const state = {
  /** @type {import("./shown.js").Shown | null} */
  shown: null,
  refusal: "",
  isChoosingSeats: false,
  hasMoved: false,
  /** How many of this person's requests are on their way. */
  asking: 0,
  show: () => {},
};

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {string} address
 * @param {object} sent
 */
function inTurn(address, sent) {
  const answer = queue.then(() => send(address, sent));
  queue = answer.catch(() => {});
  return answer;
}

/** @param {import("../shared/requests.js").Refusal} error */
export function refuse(error) {
  state.refusal = error.isUnanswered ? "" : error.message;
  state.show();
}

/** It throws if it is worth trying again. */
export async function look() {
  try {
    const shown = await inTurn("/look", {});
    if (shown.moment !== state.shown?.moment) state.refusal = "";
    state.shown = shown;
  } catch (/** @type {any} */ error) {
    if (error.status !== 403) throw Object.assign(error, { isUnanswered: true });
    state.refusal = error.message;
  }
  state.show();
}

/**
 * @param {string} address
 * @param {object} more
 */
export async function change(address, more = {}) {
  state.asking++;
  document.body.ariaBusy = "true";
  try {
    state.shown = await inTurn(address, { moment: state.shown?.moment, ...more });
    state.refusal = "";
    if (address === "/new") state.isChoosingSeats = false;
  } catch (/** @type {any} */ error) {
    refuse(error);
  }
  state.asking--;
  state.show();
}

/**
 * For what must not be done twice by two quick presses.
 * @param {string} address
 * @param {object} more
 */
export function act(address, more = {}) {
  if (!state.asking) change(address, more);
}

/** @param {number} move */
export function makeMove(move) {
  state.hasMoved = true;
  act("/move", { move });
}

/** @param {boolean} isChoosing */
export function chooseSeats(isChoosing) {
  state.isChoosingSeats = isChoosing;
  state.show();
}
