// An online game, for its players and for anyone who watches.

import { setTitle } from "../lib/router.js";
import { t } from "../lib/words.js";
import { createLiveGame } from "../online/game.js";
import { isYourTurn, nameOf } from "../online/seats.js";

/**
 * A tab in the background still shows whose move it is.
 * @param {import("../api-types.js").GameUpdate} update
 */
function showInTab(update) {
  const names = update.game.seats.map(nameOf).join(" – ");
  setTitle(isYourTurn(update) ? t("screen-your-move") : names);
}

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, params, signal }) {
  const { element } = await createLiveGame(params.id, { signal, onUpdate: showInTab });
  root.append(element);
}
