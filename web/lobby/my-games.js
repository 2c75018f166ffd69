// The player's unfinished games, kept up to date.

/** @import { GameList } from "../api-types.js" */

import { request } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { keepFresh } from "../online/socket.js";
import { drawGame } from "./game-list.js";

/**
 * @param {boolean} known Whether there is a player yet.
 * @param {(waiting: boolean) => void} onWaiting Hears whether any game waits for the player.
 * @param {AbortSignal} signal
 */
export async function createMyGames(known, onWaiting, signal) {
  const list = h("ul", { class: "game-list" });
  const none = h("p", { class: "soft" }, t("lobby-no-games"));

  async function load() {
    /** @type {GameList} */
    const { games } = await request("/api/games", { signal });
    const focused = list.querySelector(":focus")?.getAttribute("href");
    const versions = games.map(({ game }) => [game.id, game.version]);
    redraw(list, versions, () => games.map(drawGame));
    [...list.querySelectorAll("a")].find((link) => link.pathname === focused)?.focus();
    none.hidden = games.length > 0;
    onWaiting(Boolean(list.querySelector('[data-standing="yourMove"], .asked')));
  }

  if (known) await keepFresh("me", load, signal);
  return h("div", {}, list, none);
}
