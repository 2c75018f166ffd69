// What the games of X and O say and show alike.

/** @import { Mark, View } from "../../api-types.js" */

import { markIcon } from "./marks.js";
import { words } from "../../words/ultimate.js";

/** @type {(seat: number | null) => Mark} */
export const markOf = (seat) => (seat === 0 ? "X" : "O");

/** @type {(mark: Mark) => Mark} */
export const opponentOf = (mark) => (mark === "X" ? "O" : "X");

/** @param {number} seat */
export const seatIcon = (seat) => markIcon(markOf(seat));

/** @param {unknown[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/**
 * Who played where last, or "" at the start.
 * @param {View} view
 * @param {(move: string) => string} placeOf
 */
export function describePlayed({ history }, placeOf) {
  const last = history[history.length - 1];
  return last ? words.played(markOf(last.seat), placeOf(last.text)) : "";
}

/**
 * A cell, as a screen reader says it.
 * @param {string} place Its name.
 * @param {string} sign
 * @param {{ last: boolean, legal: boolean }} facts
 */
export function describeSign(place, sign, { last, legal }) {
  const facts = [
    sign === "." ? words.empty : sign,
    last && words.lastMove,
    legal && words.playable,
  ];
  return `${place}: ${facts.filter(Boolean).join(", ")}.`;
}
