// Ordinary tic-tac-toe, as the game screen sees it.

/** @import { GameModule } from "../index.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { drawBlocks, keyList, TRAVEL } from "../../ui/keys.js";
import { createCells } from "../parts/cells.js";
import { createChooser } from "../parts/chooser.js";
import { describePlayed, describeSign } from "../parts/speech.js";
import { boardOf, boxOf, createDiagram } from "./diagram.js";

export { describeOpenTurn as describeTurn, seatIcon } from "../parts/speech.js";

export const styles = ["cousins"];
export const hasKeyBlocks = true;

/** @type {GameModule["createBoard"]} */
export function createBoard(host) {
  const diagram = createDiagram();
  const chooser = createChooser(host, {
    onFocus: diagram.showFocus,
    whyNot: () => t("games-taken"),
    // Nobody misses a cell this large.
    preview: () => null,
  });
  const grid = createCells({
    label: t("games-board"),
    rows: ["123", "456", "789"].map((row) => [...row]),
    cursor: "5",
    onPoint: chooser.point,
    onChoose: chooser.choose,
  });
  grid.place(boxOf);

  return {
    element: h("div", { class: "board" }, diagram.element, grid.element),
    show(view, mode) {
      const { cells, last } = boardOf(view);
      chooser.take(view, mode);
      diagram.show(view, mode.animate);
      grid.describe((cell) => {
        const facts = {
          last: cell === last,
          legal: Boolean(chooser.moveAt(cell)),
          blank: cells[Number(cell) - 1] === ".",
        };
        return {
          ...facts,
          label: describeSign(t("cell-name", { cell }), cells[Number(cell) - 1], facts),
        };
      });
      chooser.draw();
    },
    press({ key, square, digit }) {
      const cell = square ?? digit;
      if (cell) chooser.choose(`${cell}`);
      return Boolean(cell) || grid.press(key);
    },
    point: (move) => grid.outline(move?.text),
    suggest(move) {
      grid.moveCursor(move);
      chooser.suggest(move);
      return t("cell-name", { cell: move });
    },
  };
}

/** @type {GameModule["drawPicture"]} */
export function drawPicture(view, label) {
  const diagram = createDiagram(label);
  diagram.show(view);
  return diagram.element;
}

/** @type {GameModule["describeLastMove"]} */
export const describeLastMove = (view) =>
  describePlayed(view, (mark, cell) => t("classic-played", { mark, cell }));

export const explainKeys = () => [drawBlocks(), h("p", {}, t("classic-keys")), keyList(TRAVEL)];

/** @param {string} step */
const wordsOf = (step) => ({
  title: t("classic-step-title", { step }),
  text: t("classic-step-text", { step }),
  picture: t("classic-step-picture", { step }),
});

/** @type {GameModule["guide"]} */
export const guide = {
  cover: { moves: "5 1 9 3 2 7 8" },
  steps: [
    { ...wordsOf("turns"), moves: "5 1" },
    { ...wordsOf("line"), moves: "5 2 1 9 7 4 3" },
    { ...wordsOf("fork"), moves: "1 5 9 3 7" },
    { ...wordsOf("draw"), moves: "5 1 9 3 2 8 4 6 7" },
  ],
};
