// A question's answers on the board.

/** @import { Votes } from "../api-types.js" */
/** @import { Overlay } from "../games/ultimate/overlays.js" */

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
