// Ultimate Tic-Tac-Toe, as the game screen sees it.

/** @import { GameModule } from "../index.js" */

import { drawDiagram } from "./diagram.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { drawBlocks, keyList, TRAVEL } from "../../ui/keys.js";
import { boardOf } from "./narration.js";

export { seatIcon } from "../parts/speech.js";
export { createBoard } from "./board.js";
export { describeLastMove, describeTurn, lastMoveScored, seatFacts } from "./narration.js";

export const hasHouseRules = true;
export const hasKeyBlocks = true;

/** @type {GameModule["drawPicture"]} */
export const drawPicture = (view, label) =>
  drawDiagram(boardOf(view), { turn: view.state.turn, label });

export function explainKeys() {
  return [
    drawBlocks(),
    h("p", {}, t("ultimate-keys")),
    keyList([
      ...TRAVEL,
      [["Escape"], t("ultimate-key-escape")],
      [["KeyF", "Numpad0"], t("ultimate-key-free")],
    ]),
  ];
}
