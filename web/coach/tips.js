// The first game ever: the send is drawn and explained as it happens.

/** @import { View } from "../api-types.js" */
/** @import { LocalGame } from "../local/local-game.js" */

import { boardOf, describeTurn, markOf } from "../games/ultimate/narration.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { newGame } from "../local/local-game.js";
import { own } from "../progress/people.js";

/** After so many moves, an ordinary send needs only its arrow. */
const EXPLAINED = 8;

export function firstGame() {
  remember(own("tips"), true);
  return newGame({}, [{}, { level: 1 }]);
}

export const endTips = () => remember(own("tips"), false);

/** Whoever chooses another level or other rules knows the game. @param {LocalGame} game */
export const hasTips = ({ spec, seats }) =>
  recall(own("tips")) === true &&
  spec.game === "ultimate" &&
  spec.rules === "standard" &&
  seats[0].level + seats[1].level === 1;

/**
 * What a newcomer should hear of the last move, if anything.
 * @param {View} view
 * @param {boolean} yours Whether they are to move.
 */
export function tipFor(view, yours) {
  const { last, required: board, boards } = boardOf(view);
  if (!last) return yours ? t("tip-start", { mark: markOf(1) }) : undefined;
  const { cell } = last;
  const mark = yours ? last.mark : markOf(view.state.turn);
  if (!board) return yours ? t("tip-your-free-choice", { mark }) : t("tip-free-choice", { mark });
  if (last.decided === last.mark && boards.filter(({ owner }) => owner === last.mark).length === 1)
    return yours ? `${t("tip-board-lost", { mark })} ${describeTurn(view, true)}` : t("tip-board");
  if (view.history.length > EXPLAINED) return undefined;
  return yours ? t("tip-sent", { mark, cell, board }) : t("tip-send", { mark, cell, board });
}
