// Cube, as the game screen sees it.

/** @import { View } from "../../api-types.js" */
/** @import { GameModule } from "../index.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { drawBlocks, keyList, TRAVEL } from "../../ui/keys.js";
import { drawFrame } from "../parts/drawing.js";
import { spaceIn } from "../parts/space.js";
import { boardOf, createDiagram, cubeInPlay, cubeOf, ownersOf, SPOTS } from "./diagram.js";

export { seatIcon } from "../parts/speech.js";
export { createBoard } from "./board.js";
export { describeLastMove, describeTurn, lastMoveScored, seatFacts } from "./narration.js";

export const styles = ["cousins"];
export const hasKeyBlocks = true;

/** @type {(view: View, label?: string, ghost?: string) => Element} */
export function drawPicture(view, label, ghost) {
  const diagram = createDiagram(label);
  diagram.show(view, {});
  diagram.showFocus(cubeInPlay(boardOf(view)), { ghost });
  return diagram.element;
}

export const explainKeys = () => [
  drawBlocks(),
  h("p", {}, t("cube-keys")),
  keyList([...TRAVEL, [["Escape"], t("cube-key-escape")]]),
];

/**
 * One cube in three dimensions, with the lines that won it.
 * @type {(cells: string, won: string[][], label: string) => Element}
 */
function drawSolid(cells, won, label) {
  const lines = won.map((line) => line.map((spot) => SPOTS.indexOf(spot)));
  const space = spaceIn(3, { x: 70, y: 10, width: 760, height: 880 });
  const toned = lines.map((line) => ({ cells: line, tone: cells[line[0]], won: true }));
  return drawFrame(label, space.draw({ cells, lines: toned }));
}

const OPENING = "b5a1 a1b5 b5c9 c9b5 b5b5 a3a1 a1a3 a3a2 a2a3 a3a3 c7b5 b1c7 c7a9 a9c7 c7c1";
/** @type {Record<string, string | undefined>} */
const OWNERS = { a1: "X", b5: "X", c9: "X", b7: "X", a6: "O", b2: "O", c4: "O" };
const FINISHED = SPOTS.map((cube) => (OWNERS[cube] ?? ".").repeat(3).padEnd(27, "."));

/** @param {string} step */
const wordsOf = (step) => ({
  title: t("cube-step-title", { step }),
  text: t("cube-step-text", { step }),
  picture: t("cube-step-picture", { step }),
});

/** @type {GameModule["guide"]} */
export const guide = {
  cover: { moves: `${OPENING} c1b2 b2c1 c1b5 a5b4 b4c5 c5b4 b4a7 a7b8 b8b4` },
  steps: [
    {
      ...wordsOf("send"),
      moves: "a1b5",
      draw: (view, label) => drawPicture(view, label, "b5a3"),
    },
    {
      ...wordsOf("small"),
      moves: "a3b5 b5a9 a9b5 b5c1 c1a3 a3c7 c7b5 b5b5",
      draw(view, label) {
        const { cells, won } = cubeOf(boardOf(view), "b5");
        return drawSolid(cells, won, label);
      },
    },
    { ...wordsOf("free"), moves: OPENING.split(" ").slice(0, 11).join(" ") },
    {
      ...wordsOf("game"),
      start: `${FINISHED.join("/")} O -`,
      draw(view, label) {
        const board = boardOf(view);
        return drawSolid(SPOTS.map(ownersOf(board)).join(""), board.won, label);
      },
    },
  ],
};
