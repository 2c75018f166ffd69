// Every game's board module, by the name that the server gives the game.

/** @import { GameName, View } from "../api-types.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Press } from "../game/keys.js" */

/**
 * What a board tells the screen around it.
 * @typedef {object} BoardHost
 * @property {(move: string) => void} play One of the view's legal moves was chosen.
 * @property {(reason?: string) => void} refuse Says why not. With no reason: it is not the user's turn.
 * @property {(text: string) => void} note Says what to do next, until the next move. "" clears it.
 */

/**
 * @typedef {object} GameBoard
 * @property {Element} element Fills a square.
 * @property {Element} [tray] Shown beside the status: dice, or buttons for special moves.
 * @property {(view: View, mode: { movable: boolean, over: boolean, animate: boolean }) => void} show
 * @property {(press: Press) => boolean} press Takes a key, and says whether it was the board's.
 * @property {(move: string) => string} suggest Points at a move until the next one, and names it.
 * @property {(overlays: any[]) => void} [setOverlays] Of the kinds that this board draws.
 */

/**
 * All that the game screen needs of a game. Seat `n` is coloured by the CSS class `seat-n`.
 * @typedef {object} GameModule
 * @property {(host: BoardHost) => GameBoard} createBoard
 * @property {(seat: number) => Element} seatIcon
 * @property {(view: View, yours: boolean) => string} describeTurn Where the player to move may play.
 * @property {(view: View) => string} describeLastMove
 * @property {(view: View) => boolean} lastMoveScored Whether it deserves a brighter sound.
 * @property {(view: View, seat: number) => string[]} seatFacts Counts for the player's card.
 * @property {() => Child[]} explainKeys
 * @property {boolean} [hasHouseRules]
 * @property {string[]} [styles]
 */

/** @type {Record<GameName, () => Promise<GameModule>>} */
export const GAMES = {
  ultimate: () => import("./ultimate/index.js"),
};
