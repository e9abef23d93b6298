// What the server sends: all that this screen may see. Boxes are in the board's millimetres.

/** @typedef {[number, number, number, number]} Box */
/** @typedef {{url: string, ratio: number, name: string}} Picture */
/** @typedef {Picture & {isSpent?: boolean, isCurrent?: boolean, move?: number | null}} Card */
/** @typedef {{title: string, note: string, colour: string, isNear: boolean, cards: Card[]}} Row */
/** @typedef {{label: string, note: string, isRisky: boolean, spot: Box | null, trail: number[][]}} Move */
/** @typedef {{name: string, url: string, box: Box, colour: string}} Piece */
/** @typedef {{size: [number, number], name: string, bands: {url: string, box: Box}[]}} Board */
/** @typedef {{headline: string, scores: string[]}} Result */
/** @typedef {{name: string, occupant: string, guest: string, isBot: boolean}} Seat */

/**
 * @typedef {object} Game A covered screen is sent only the first three.
 * @property {string | null} next Who is to have the screen.
 * @property {Result | null} result
 * @property {boolean} [isCovered]
 * @property {string | null} you
 * @property {string[]} awaited
 * @property {string} prompt
 * @property {Move[]} moves
 * @property {Row[]} rows
 * @property {Board | null} board
 * @property {Piece[]} pieces
 * @property {Box | null} focus
 * @property {string[]} account
 */

/**
 * @typedef {object} Host
 * @property {string[]} settings
 * @property {{file?: string, line?: number, message: string, hint?: string}[]} errors
 * @property {number[]} counts
 * @property {string[]} bots
 * @property {boolean} hasOldRules
 * @property {boolean} isPutAside
 * @property {boolean} isUnkept
 * @property {number | null} seed
 * @property {Seat[]} seats Of the game in progress.
 * @property {boolean} canUndo
 * @property {boolean} isThinking
 * @property {string} url Where guests join, if they can.
 * @property {string} code The same, as a QR code.
 * @property {{id: string, name: string, isAway: boolean}[]} guests
 */

/**
 * @typedef {object} Shown
 * @property {string} title
 * @property {string} goal
 * @property {Picture[]} aids
 * @property {string} name A guest's own.
 * @property {Seat[]} seats Of the next game.
 * @property {boolean} isUnderWay
 * @property {string} notice
 * @property {number | null} learnt
 * @property {boolean} haveBotsFailed
 * @property {string} moment
 * @property {Game | null} game
 * @property {import("./opinions.js").Asked | null} asked
 * @property {Host} [host] Guests aren't sent it.
 */

/** @type {Game} */
export const NO_GAME = {
  next: null,
  result: null,
  you: null,
  awaited: [],
  prompt: "",
  moves: [],
  rows: [],
  board: null,
  pieces: [],
  focus: null,
  account: [],
};
