// Help for the weaker of two players of Ultimate: marks to start with, or free moves that the other
// has not. The start position holds either, so every other part sees an ordinary game.

/** @import { LocalGame } from "./local-game.js" */

/**
 * @typedef {object} Handicap
 * @property {number} seat Who is helped.
 * @property {"marks" | "free"} kind
 * @property {number} amount Of that kind. May be 0.
 * @property {boolean} warns Whether they are warned before they give away a board.
 */

/** The amounts on offer. `docs/playing.md` has what each is worth. */
export const STEPS = { marks: [0, 2, 3, 4, 5, 7, 9, 14, 18], free: [0, 1, 2, 3, 5, 9] };

/** A head start is the first so many of these: each board's centre, and then one of its corners. */
const CELLS = "55 15 95 35 75 25 85 45 65 51 19 91 37 73 23 87 41 69".split(" ");

/** A player this many games ahead is asked to give a head start. */
const LEAD = 2;

/**
 * The position in which it starts a game, or null if it changes nothing.
 * @param {Handicap | null} handicap
 */
export function startOf(handicap) {
  if (!handicap?.amount) return null;
  const { seat, kind, amount } = handicap;
  const given = kind === "marks" ? CELLS.slice(0, amount) : [];
  const squares = [..."123456789"];
  const boards = squares.map((board) =>
    squares.map((cell) => (given.includes(board + cell) ? "XO"[seat] : ".")).join(""),
  );
  const free = kind === "free" ? ` free=${seat ? [0, amount] : [amount, 0]}` : "";
  return `${boards.join("/")} X -${free}`;
}

/** As links and records write it: `O-marks-5-warn`. @param {Handicap | null} handicap */
export const handicapText = (handicap) =>
  handicap &&
  `${"XO"[handicap.seat]}-${handicap.kind}-${handicap.amount}${handicap.warns ? "-warn" : ""}`;

/**
 * @param {string | null | undefined} text
 * @returns {Handicap | null}
 */
export function handicapIn(text) {
  const [, mark, kind, count, warn] = /^([XO])-(\w+)-(\d+)(-warn)?$/.exec(text ?? "") ?? [];
  if ((kind !== "marks" && kind !== "free") || Number(count) > Math.max(...STEPS[kind]))
    return null;
  return { seat: "XO".indexOf(mark), kind, amount: Number(count), warns: Boolean(warn) };
}

/**
 * Another handicap that would suit a rematch better, if there is one: a step less after the helped
 * player has won, and a step more after they have lost.
 * @param {LocalGame} next The rematch.
 * @param {number} winner The seat in it of whoever won the last game.
 * @returns {Handicap | null}
 */
export function suggestHandicap({ spec, seats, handicap }, winner) {
  const betweenPeople = seats.every(({ level }) => !level);
  if (spec.game !== "ultimate" || (!handicap?.amount && (spec.start || !betweenPeople)))
    return null;
  if (handicap && (handicap.amount || handicap.seat !== winner)) {
    const steps = STEPS[handicap.kind];
    const amount =
      handicap.seat === winner
        ? steps.filter((step) => step < handicap.amount).pop()
        : steps.find((step) => step > handicap.amount);
    if (amount !== undefined) return { ...handicap, amount };
    // Free moves are worth little to a player who cannot use them.
    return handicap.kind === "free" ? { ...handicap, kind: "marks", amount: STEPS.marks[2] } : null;
  }
  const seat = 1 - winner;
  const isBehind = seats[winner].score - seats[seat].score === LEAD;
  // Help never passes straight from one player to the other.
  return isBehind && !handicap
    ? { seat, kind: "marks", amount: STEPS.marks[2], warns: false }
    : null;
}
