// A question's answers, on the board and in words.

/** @import { Votes } from "../api-types.js" */
/** @import { Overlay } from "../games/ultimate/overlays.js" */

import { split } from "../games/ultimate/geometry.js";
import { words } from "../words/ultimate.js";

/** @param {string} move */
export function placeOf(move) {
  const { board, cell } = split(move);
  return words.place(board, cell);
}

/**
 * Each chosen cell with its count, the commonest darkest.
 * @param {Votes[]} tally
 * @returns {Overlay[]}
 */
export function tallyOverlays(tally) {
  return tally.flatMap(({ move: at, count }) => [
    { kind: "heat", at, value: 0.2 + (0.6 * count) / tally[0].count },
    { kind: "label", at, text: String(count) },
  ]);
}
