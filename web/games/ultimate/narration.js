// Puts the server's facts about a position into words.

/** @import { Mark, UltimateBoard, UltimateMove, View } from "../../api-types.js" */

import { words } from "../../words/ultimate.js";
import { markOf, opponentOf, sentences } from "../parts/speech.js";

export { markOf, opponentOf };

/** @param {View} view */
export const boardOf = (view) => /** @type {UltimateBoard} */ (view.state.board);

/** @type {(view: View, yours: boolean) => string} */
export function describeTurn(view, yours) {
  const { required, dice, last, moves } = boardOf(view);
  const mover = markOf(view.state.turn);
  const other = moves.some((move) => move.spendsFree)
    ? words.turn.orFree
    : moves.some((move) => move.cell === 0)
      ? words.turn.orClaim
      : "";
  const task = `${required ? words.turn.required(required) : words.turn.free}${other}.`;
  const where = yours ? task : words.turn.theirs(mover, required);
  return sentences(
    last?.wiped && words.turn.wiped(last.board),
    last?.sends === "again" && (yours ? words.turn.again : words.turn.theirsAgain(mover)),
    dice && words.turn.rolled(dice),
    moves.length > 0 && moves.every((move) => move.cell === 0) ? words.turn.onlyClaim : where,
  );
}

/** @param {View} view */
export function describeLastMove(view) {
  const { last } = boardOf(view);
  if (!last) return "";
  if (last.cell === 0) return words.claimed(last.mark, last.board);
  return sentences(
    words.played(last.mark, words.place(last.board, last.cell)),
    last.spentFree && words.spentFree,
    last.decided && words.decided(last.board, last.decided),
  );
}

/** @param {View} view */
export const lastMoveScored = (view) => Boolean(boardOf(view).last?.decided);

/** @type {(view: View, seat: number) => string[]} */
export function seatFacts(view, seat) {
  const { count, freeMoves } = boardOf(view);
  return [
    ...(count ? [words.counted[count.of](seat === 0 ? count.x : count.o)] : []),
    ...(freeMoves ? [words.freeMove.left(freeMoves[seat])] : []),
  ];
}

/**
 * What would follow a move by `mover`.
 * @param {UltimateMove} move
 * @param {Mark} mover
 */
export function describeSend({ sends }, mover) {
  if (typeof sends === "number") return words.sends.board(opponentOf(mover), sends);
  return sends === "anywhere" ? words.sends.anywhere(opponentOf(mover)) : words.sends[sends];
}

/**
 * Why a board takes no move, or else why its cell does not.
 * @param {UltimateBoard} picture
 * @param {number} board
 */
export function explainRefusal({ boards, required, last }, board) {
  const { refusal, owner } = boards[board - 1];
  if (refusal === "won") return words.refusal.won(board, String(owner));
  if (refusal === "full") return words.refusal.full(board);
  if (!refusal || !required) return words.refusal.taken;
  if (refusal === "dice") return words.refusal.dice(required);
  return last ? words.refusal.sent(last.mark, required) : words.refusal.required(required);
}

/**
 * All that a screen reader says of a cell.
 * @param {UltimateBoard} picture
 * @param {{ board: number, cell: number }} place
 * @param {UltimateMove | undefined} move What choosing it would do, if the user may.
 * @param {Mark} mover
 */
export function describeCell({ boards, last }, { board, cell }, move, mover) {
  const { cells, owner } = boards[board - 1];
  const facts = [
    cells[cell - 1] === "." ? words.empty : cells[cell - 1],
    last?.board === board && last.cell === cell && words.lastMove,
    owner && words.owner[owner],
    move && (move.cell === 0 ? words.place(board, 0) : words.playable),
    move?.spendsFree && words.spendsFree,
  ];
  return sentences(
    `${words.place(board, cell)}: ${facts.filter(Boolean).join(", ")}.`,
    move && describeSend(move, mover),
  );
}
