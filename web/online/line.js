// What a player is told while the line to the server is down.

/** @import { GameUpdate } from "../api-types.js" */

import { words } from "../words/live.js";
import { isYourTurn } from "./seats.js";

/** @param {GameUpdate} update */
function consequence(update) {
  const { game, you } = update;
  const plays = game.status === "playing" && you.seat !== null && !game.seats[you.seat].left;
  if (!plays || !game.clock) return words.cutOff.untimed;
  if (game.origin === "room") return words.cutOff.pupil;
  if (game.ticking === you.seat) return words.cutOff.running;
  return game.origin === "pairing" && isYourTurn(update)
    ? words.cutOff.firstMove
    : words.cutOff.later;
}

/**
 * @param {import("./socket.js").Line} line
 * @param {GameUpdate} update The last that came.
 * @param {boolean} moving Whether a move is on its way.
 */
export function lineStatus(line, update, moving) {
  const detail = line === "blocked" ? words.blocked : consequence(update);
  return { headline: words.reconnecting, detail: moving ? `${words.moveWaits} ${detail}` : detail };
}
