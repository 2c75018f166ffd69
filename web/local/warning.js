// The warning before a move that gives away a board, or the game.

/** @import { UltimateMove, View } from "../api-types.js" */
/** @import { Overlay } from "../games/ultimate/overlays.js" */

import { boardOf, markOf, opponentOf } from "../games/ultimate/narration.js";
import { t } from "../lib/words.js";

/** @param {UltimateMove} move */
const harmOf = ({ gives }) => (gives ? 1 + Number(gives.game) : 0);

/**
 * What to say and draw before `move`, or null if no other move would give less away.
 * @param {View} view
 * @param {string} move
 */
export function warningOf(view, move) {
  const { moves } = boardOf(view);
  const chosen = moves.find(({ board, cell }) => `${board}${cell}` === move);
  if (!chosen?.gives || moves.every((other) => harmOf(other) >= harmOf(chosen))) return null;
  const { board, game } = chosen.gives;
  const mover = markOf(view.state.turn);
  const mark = opponentOf(mover);
  /** @type {Overlay[]} */
  const overlays = [{ kind: "highlight", at: `${board}`, tone: "bad" }];
  if (chosen.cell) overlays.push({ kind: "ghost", at: move, mark: mover });
  const text = game
    ? t("handicap-gives-game", { mark, board })
    : t("handicap-gives-board", { mark, board });
  return { move, text, overlays };
}
