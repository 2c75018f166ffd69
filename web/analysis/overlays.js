// What analysis draws over the board.

/** @import { Outlook, View } from "../api-types.js" */
/** @import { Overlay } from "../games/ultimate/overlays.js" */
/** @import { Fault } from "./review.js" */

import { boardOf, markOf } from "../games/ultimate/narration.js";
import { t } from "../lib/words.js";
import { scoreOf } from "./outlook.js";
import { isAnswered } from "./review.js";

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
    const moves = proof?.within ?? 0;
    const result = score ? t("analysis-heat-win", { moves }) : t("analysis-heat-loss", { moves });
    const text = proof?.winner ? result : proof ? t("analysis-heat-draw") : String(score);
    return [
      { kind: "heat", at, value: score ? 1 - (best - score) / NEUTRAL_LOSS : -1 },
      { kind: "label", at, text },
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
 * A wrong move, and the better one once that is no secret.
 * @param {Fault} fault
 * @returns {Overlay[]}
 */
export function correction(fault) {
  const { node, better } = fault;
  /** @type {Overlay[]} */
  const overlays = [{ kind: "highlight", at: node.move, tone: "bad" }];
  if (!isAnswered(fault)) return overlays;
  overlays.push({ kind: "highlight", at: better, tone: "good" });
  if (!better.endsWith("0")) overlays.push({ kind: "ghost", at: better, mark: markOf(node.seat) });
  return overlays;
}
