// What the pages about the cousins share: their pictures, and the links that start them.

/** @import { Figure, GameModule } from "./index.js" */

import { fetchView } from "../lib/api.js";
import { addressOf } from "../local/address.js";
import { FIRST_LEVEL, newGame } from "../local/local-game.js";
import { GAMES, loadGame } from "./index.js";

export const cousins = Object.keys(GAMES).filter((name) => name !== "ultimate");

/**
 * Draws a position as the server sees it.
 * @param {string} name
 * @param {Figure & { picture?: string }} figure
 * @param {AbortSignal} signal
 */
export async function drawFigure(name, { rules, start, moves, draw, picture = "" }, signal) {
  const view = await fetchView({ game: name, rules, start, moves: moves?.split(" ") }, signal);
  return (draw ?? (await loadGame(name)).drawPicture)(view, picture);
}

/**
 * The address of a new game for the usual number of players: all people, or one against computers.
 * @type {(name: string, game: GameModule, alone: boolean) => string}
 */
export function localAddress(name, game, alone) {
  const length = game.tables?.find(({ usual }) => usual)?.seats.length ?? 2;
  const seats = Array.from({ length }, (_, seat) => ({ level: alone && seat ? FIRST_LEVEL : 0 }));
  return addressOf(newGame({ game: name }, seats));
}
