// What the pages about the cousins share: their list and their pictures.

/** @import { Figure } from "./index.js" */

import { fetchView } from "../lib/api.js";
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
