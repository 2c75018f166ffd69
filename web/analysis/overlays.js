// What analysis draws over the board.

/** @import { Outlook, View } from "../api-types.js" */
/** @import { Overlay } from "../board/overlays.js" */

import { boardOf, markOf } from "../games/ultimate/narration.js";
import { words } from "../words/analysis.js";
import { scoreOf } from "./outlook.js";

/** A move that loses this many points in 100 has no colour. Worse ones are red. */
const NEUTRAL_LOSS = 7;

/**
 * Every move's worth to the seat that would make it.
 * @param {{ move: string, outlook: Outlook }[]} moves
 * @param {number} seat
 * @returns {Overlay[]}
 */
export function heatMap(moves, seat) {
  const best = Math.max(...moves.map(({ outlook }) => scoreOf(outlook, seat)));
  return moves.flatMap(({ move: at, outlook }) => {
    const { proof } = outlook;
    const score = scoreOf(outlook, seat);
    const { heatWin, heatLoss, heatDraw } = words.engine;
    const result = proof?.winner && `${score ? heatWin : heatLoss}${proof.within}`;
    return [
      { kind: "heat", at, value: score ? 1 - (best - score) / NEUTRAL_LOSS : -1 },
      { kind: "label", at, text: proof ? (result ?? heatDraw) : String(score) },
    ];
  });
}

/**
 * A legal move, with an arrow to where it sends.
 * @param {View} view
 * @param {string} at
 * @returns {Overlay[]}
 */
export function suggestion(view, at) {
  const sends = boardOf(view).moves.find(({ board, cell }) => `${board}${cell}` === at)?.sends;
  /** @type {Overlay[]} */
  const overlays = [{ kind: "highlight", at, tone: "good" }];
  if (typeof sends === "number" && `${sends}` !== at[0])
    overlays.push({ kind: "arrow", from: at, to: `${sends}`, tone: "good" });
  return overlays;
}

/**
 * A move that was made, and the better one that was not.
 * @param {{ move: string, seat: number }} played
 * @param {string} better
 * @returns {Overlay[]}
 */
export function correction({ move, seat }, better) {
  /** @type {Overlay[]} */
  const overlays = [
    { kind: "highlight", at: move, tone: "bad" },
    { kind: "highlight", at: better, tone: "good" },
  ];
  if (!better.endsWith("0")) overlays.push({ kind: "ghost", at: better, mark: markOf(seat) });
  return overlays;
}
