// Puts the server's facts about a position of Cube into words.

/** @import { View } from "../../api-types.js" */

import { words } from "../../words/cube.js";
import { words as shared } from "../../words/ultimate.js";
import { describeLines } from "../parts/lines.js";
import { describePlayed, describeSign, markOf, opponentOf, sentences } from "../parts/speech.js";
import { boardOf, cubeOf, ownersOf, sendOf, signsOf, split, SPOTS } from "./diagram.js";

/** @type {(view: View, yours: boolean) => string} */
export function describeTurn(view, yours) {
  const { required } = boardOf(view);
  return yours ? words.turn(required) : words.theirTurn(markOf(view.state.turn), required);
}

/** @param {View} view */
export function lastMoveScored(view) {
  const board = boardOf(view);
  return board.last !== null && cubeOf(board, split(board.last).cube).owner !== null;
}

/** @param {View} view */
export const describeLastMove = (view) =>
  sentences(describePlayed(view, words.place), lastMoveScored(view) && words.wonTheCube);

/** @type {(view: View, seat: number) => string[]} */
export function seatFacts(view, seat) {
  const owned = boardOf(view).cubes.filter(({ owner }) => owner === markOf(seat));
  return owned.length > 0 ? [words.cubes(owned.length)] : [];
}

/** What would follow a legal move. @type {(view: View, move: string) => string} */
export function describeSend(view, move) {
  const [sends, opponent] = [sendOf(view, move), opponentOf(markOf(view.state.turn))];
  if (sends === "end") return shared.sends.end;
  return sends === "anywhere" ? words.frees(opponent) : words.sends(opponent, sends);
}

/** Why a cube takes no move, or else why its cell does not. @type {(view: View, cube: string) => string} */
export function explainRefusal(view, cube) {
  const board = boardOf(view);
  const { owner } = cubeOf(board, cube);
  if (board.required && board.required !== cube) return words.mustPlay(board.required);
  return owner ? words.closed(cube, owner) : shared.refusal.taken;
}

/** All that a screen reader says of a cell. @type {(view: View, move: string, legal: boolean) => string} */
export function describeCell(view, move, legal) {
  const [board, { cube, cell }] = [boardOf(view), split(move)];
  const signAt = signsOf(board, cube);
  return sentences(
    describeSign(words.place(move), signAt(cell), { last: board.last === move, legal }),
    describeLines(cell, board.lines, signAt),
    legal && describeSend(view, move),
  );
}

/** And of a cube of the overview. @type {(view: View, cube: string, legal: boolean) => string} */
export function describeCube(view, cube, legal) {
  const board = boardOf(view);
  const { owner } = cubeOf(board, cube);
  const held = ["X", "O"].flatMap((mark) => {
    const cells = SPOTS.filter((cell) => signsOf(board, cube)(cell) === mark);
    return cells.length > 0 ? [words.holds(mark, cells)] : [];
  });
  const state = owner ? words.wonBy(owner) : held.join("; ") || shared.empty;
  return sentences(
    `${words.cube(cube)}: ${[state, legal && shared.playable].filter(Boolean).join(", ")}.`,
    describeLines(cube, board.lines, ownersOf(board)),
  );
}
