// Asks the server for a new game.

/** @import { GameUpdate, NewGameRequest } from "../api-types.js" */

import { request } from "../lib/api.js";
import { navigate } from "../lib/router.js";

/**
 * Makes a game and opens it. The key makes it safe to ask again when an answer is lost.
 * @param {Partial<NewGameRequest>} wish
 * @param {AbortSignal} signal
 */
export async function startGame(wish, signal) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** @type {GameUpdate} */
  const { game } = await request("/api/games", { body: { ...wish, key }, signal });
  navigate(`/game/${game.id}`);
}
