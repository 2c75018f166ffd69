// The lines through a cell and who can still make them, for games of X and O.

import { t } from "../../lib/words.js";

/** @typedef {(cell: string) => string} SignAt Gives `X`, `O` or `.`. */

/**
 * The tone of a line is the one player who has marks in it, `open` if nobody has, or `blocked`.
 * @param {string} cell
 * @param {string[][]} lines
 * @param {SignAt} signAt
 */
export function linesThrough(cell, lines, signAt) {
  return lines
    .filter((line) => line.includes(cell))
    .map((cells) => {
      const marks = cells.map(signAt).filter((sign) => sign !== ".");
      const tone = new Set(marks).size > 1 ? "blocked" : (marks[0] ?? "open");
      return { cells, tone, marks: marks.length };
    });
}

/**
 * Says the most marks that each player has in an unblocked line through an empty cell.
 * @type {(cell: string, lines: string[][], signAt: SignAt) => string}
 */
export function describeLines(cell, lines, signAt) {
  if (signAt(cell) !== ".") return "";
  const through = linesThrough(cell, lines, signAt);
  const [x, o] = ["X", "O"].map((mark) =>
    Math.max(0, ...through.map((line) => (line.tone === mark ? line.marks : 0))),
  );
  if (x && o) return t("games-in-lines", { x, o });
  return x || o ? t("games-in-line", { count: x || o, mark: x ? "X" : "O" }) : "";
}
