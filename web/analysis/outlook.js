// How a position stands: in words, and as a bar.

/** @import { Outlook } from "../api-types.js" */

import { h, set } from "../lib/dom.js";
import { t } from "../lib/words.js";

/**
 * The points in 100 that a seat can expect. Only a proof is certain.
 * @param {Outlook} outlook
 * @param {number} seat
 */
export function scoreOf({ points, proof }, seat) {
  const x = Math.round(100 * points);
  const score = seat === 0 ? x : 100 - x;
  return proof ? score : Math.min(99, Math.max(1, score));
}

/**
 * The seat that is ahead, or null.
 * @param {Outlook} outlook
 */
export const leaderOf = (outlook) =>
  scoreOf(outlook, 0) === 50 ? null : Number(outlook.points < 0.5);

/**
 * "X 62%", "O wins in 7".
 * @param {Outlook} outlook
 */
export function describeOutlook(outlook) {
  const { proof } = outlook;
  if (proof) {
    const { winner: mark, within: moves } = proof;
    if (!mark) return t("analysis-proven-draw");
    return moves ? t("analysis-wins-in", { mark, moves }) : t("analysis-has-won", { mark });
  }
  const leader = leaderOf(outlook);
  return leader === null
    ? t("analysis-even")
    : t("analysis-leads", { mark: "XO"[leader], percent: scoreOf(outlook, leader) });
}

/**
 * The chances in 100 of X's win, a draw and O's win.
 * @param {Outlook} outlook
 * @returns {[number, number, number]}
 */
export function splitOf({ points, draw }) {
  const [x, o] = [points, 1 - points].map((share) =>
    Math.max(0, Math.round(100 * (share - draw / 2))),
  );
  return [x, Math.max(0, 100 - x - o), o];
}

/** A bar in three parts: X's wins, the draws and O's wins. */
export function createBar() {
  const parts = ["seat-0", "drawn", "seat-1"].map((name) => h("span", { class: name }));
  const element = h("div", { class: "chances", role: "img" }, parts);

  /** @param {Outlook | null} outlook */
  function show(outlook) {
    const split = outlook && splitOf(outlook);
    const [x, draw, o] = split ?? [];
    const value = outlook && t("analysis-chances", { value: describeOutlook(outlook), x, draw, o });
    const label = value ? t("analysis-evaluation-is", { value }) : t("analysis-no-evaluation");
    set(element, { "aria-label": label, title: value, "data-idle": !outlook });
    split?.forEach((share, i) => (parts[i].style.flexGrow = String(share)));
  }

  show(null);
  return { element, show };
}
