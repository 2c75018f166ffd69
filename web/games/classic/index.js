// Ordinary tic-tac-toe, as the game screen sees it.

/** @import { GameModule } from "../index.js" */

import { drawBlocks, keyList, TRAVEL } from "../../screen/keys.js";
import { h } from "../../lib/dom.js";
import { words } from "../../words/classic.js";
import { words as shared } from "../../words/ultimate.js";
import { createCells } from "../parts/cells.js";
import { createChooser } from "../parts/chooser.js";
import { describePlayed, describeSign, markOf } from "../parts/speech.js";
import { boardOf, boxOf, createDiagram } from "./diagram.js";

export { seatIcon } from "../parts/speech.js";

export const styles = ["cousins"];
export const hasKeyBlocks = true;

/** @type {GameModule["createBoard"]} */
export function createBoard(host) {
  const diagram = createDiagram();
  const chooser = createChooser(host, {
    onFocus: diagram.showFocus,
    whyNot: () => shared.refusal.taken,
    // Nobody misses a cell this large.
    preview: () => null,
  });
  const grid = createCells({
    label: shared.board,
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
        const facts = { last: cell === last, legal: Boolean(chooser.moveAt(cell)) };
        return { ...facts, label: describeSign(words.place(cell), cells[Number(cell) - 1], facts) };
      });
      chooser.draw();
    },
    press({ key, square, digit }) {
      const cell = square ?? digit;
      if (cell) chooser.choose(`${cell}`);
      return Boolean(cell) || grid.press(key);
    },
    suggest(move) {
      grid.moveCursor(move);
      chooser.suggest(move);
      return words.place(move);
    },
  };
}

/** @type {GameModule["drawPicture"]} */
export function drawPicture(view, label) {
  const diagram = createDiagram(label);
  diagram.show(view);
  return diagram.element;
}

/** @type {GameModule["describeTurn"]} */
export const describeTurn = (view, yours) =>
  yours ? words.turn : words.theirTurn(markOf(view.state.turn));

/** @type {GameModule["describeLastMove"]} */
export const describeLastMove = (view) => describePlayed(view, words.place);

export const explainKeys = () => [drawBlocks(), h("p", {}, words.keys), keyList(TRAVEL)];

/** @type {GameModule["guide"]} */
export const guide = {
  cover: { moves: "5 1 9 3 2 7 8" },
  steps: [
    { ...words.steps.turns, moves: "5 1" },
    { ...words.steps.line, moves: "5 2 1 9 7 4 3" },
    { ...words.steps.fork, moves: "1 5 9 3 7" },
    { ...words.steps.draw, moves: "5 1 9 3 2 8 4 6 7" },
  ],
};
