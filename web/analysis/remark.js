// What the status says of the place on the board.

/** @import { View } from "../api-types.js" */
/** @import { Prompt } from "../game/status.js" */
/** @import { Fault } from "./review.js" */

import { describeTurn, markOf } from "../games/ultimate/narration.js";
import { words as analysis } from "../words/analysis.js";
import { words } from "../words/game.js";
import { words as play } from "../words/play.js";

/** @typedef {{ seat: number | null, headline: string, detail: string, prompt?: Prompt }} Remark */

/**
 * Whose turn it is, or how the game ended.
 * @param {View} view
 * @param {import("../play/local-game.js").LocalGame["ending"]} ending One off the board.
 * @returns {Remark}
 */
export function remarkOnPosition(view, ending) {
  const { outcome, turn } = view.state;
  const end = outcome ?? ending;
  if (!end)
    return { seat: turn, headline: words.toPlay(markOf(turn)), detail: describeTurn(view, true) };
  const offBoard = ending?.by
    ? play.lostBy[ending.by](markOf(ending.winner ? 0 : 1))
    : play.recordedResult;
  return {
    seat: end.winner,
    headline: end.winner === null ? words.draw : words.wins(markOf(end.winner)),
    detail: outcome?.reason ?? offBoard,
  };
}

/**
 * What was wrong with the last move.
 * @param {Fault} fault
 * @param {{ onRetry: () => void, onShow: () => void }} actions
 * @returns {Remark}
 */
export function remarkOnFault({ node, severity, reason, better }, { onRetry, onShow }) {
  const { review } = analysis;
  return {
    seat: node.seat,
    headline: review.verdict(markOf(node.seat), node.move, severity),
    detail: `${reason} ${review.better(better)}`,
    prompt: {
      choices: [
        { label: review.tryAgain, run: onRetry, primary: true },
        { label: review.showBetter(better), run: onShow },
      ],
    },
  };
}
