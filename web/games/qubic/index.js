// Qubic, as the game screen sees it.

/** @import { View } from "../../api-types.js" */
/** @import { GameModule } from "../index.js" */

import { keyList, TRAVEL } from "../../screen/keys.js";
import { h } from "../../lib/dom.js";
import { words } from "../../words/qubic.js";
import { describePlayed, markOf } from "../parts/speech.js";
import { createDiagram, WIDE } from "./diagram.js";

export { seatIcon } from "../parts/speech.js";
export { createBoard } from "./board.js";

export const styles = ["cousins"];

/** @type {(view: View, label?: string, pointed?: string) => Element} */
export function drawPicture(view, label, pointed) {
  const diagram = createDiagram(WIDE, label);
  diagram.show(view);
  diagram.showFocus({ pointed });
  return diagram.element;
}

/** @type {GameModule["describeTurn"]} */
export const describeTurn = (view, yours) =>
  yours ? words.turn : words.theirTurn(markOf(view.state.turn));

/** @type {GameModule["describeLastMove"]} */
export const describeLastMove = (view) => describePlayed(view, words.place);

export const explainKeys = () => [
  h("p", {}, words.keys.digits),
  keyList([
    ...TRAVEL,
    [["Escape"], words.keys.escape],
    [["Shift+ArrowLeft", "Shift+ArrowRight"], words.turnTheCube],
  ]),
];

/** @type {GameModule["guide"]} */
export const guide = {
  cover: { moves: "111 141 222 214 144 432 323 331 333 243 444" },
  steps: [
    { ...words.steps.cube, moves: "222 111 333 144" },
    { ...words.steps.flat, moves: "211 114 222 341 233 423 244" },
    { ...words.steps.through, moves: "141 111 232 344 323 432 414" },
    {
      ...words.steps.fork,
      moves: "111 222 112 341 214 433 314 132",
      draw: (view, label) => drawPicture(view, label, "114"),
    },
  ],
};
