// Ultimate Tic-Tac-Toe, as the game screen sees it.

import { markIcon } from "../../board/marks.js";
import { drawBlocks, keyList } from "../../game/keys.js";
import { h } from "../../lib/dom.js";
import { words } from "../../words/ultimate.js";

export { createBoard } from "./board.js";
export { describeLastMove, describeTurn, lastMoveScored, seatFacts } from "./narration.js";

export const hasHouseRules = true;

/** @param {number} seat */
export const seatIcon = (seat) => markIcon(seat === 0 ? "X" : "O");

export function explainKeys() {
  return [
    drawBlocks(),
    h("p", {}, words.keys.blocks),
    keyList([
      [["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"], words.keys.arrows],
      [["Enter", "Space"], words.keys.enter],
      [["Escape"], words.keys.escape],
      [["KeyF", "Numpad0"], words.keys.free],
    ]),
  ];
}
