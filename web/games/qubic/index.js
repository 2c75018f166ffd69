// Qubic, as the game screen sees it.

/** @import { View } from "../../api-types.js" */
/** @import { GameModule } from "../index.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { keyList, TRAVEL } from "../../ui/keys.js";
import { describePlayed } from "../parts/speech.js";
import { createDiagram, WIDE } from "./diagram.js";

export { describeOpenTurn as describeTurn, seatIcon } from "../parts/speech.js";
export { createBoard } from "./board.js";

export const styles = ["cousins"];

/** @type {(view: View, label?: string, pointed?: string) => Element} */
export function drawPicture(view, label, pointed) {
  const diagram = createDiagram(WIDE, label);
  diagram.show(view);
  diagram.showFocus({ pointed });
  return diagram.element;
}

/** @type {GameModule["describeLastMove"]} */
export const describeLastMove = (view) =>
  describePlayed(view, (mark, [layer, row, column]) =>
    t("qubic-played", { mark, layer, row, column }),
  );

export const explainKeys = () => [
  h("p", {}, t("qubic-keys")),
  keyList([
    ...TRAVEL,
    [["Escape"], t("qubic-key-escape")],
    [["Shift+ArrowLeft", "Shift+ArrowRight"], t("qubic-turn")],
  ]),
];

/** @param {string} step */
const wordsOf = (step) => ({
  title: t("qubic-step-title", { step }),
  text: t("qubic-step-text", { step }),
  picture: t("qubic-step-picture", { step }),
});

/** @type {GameModule["guide"]} */
export const guide = {
  cover: { moves: "111 141 222 214 144 432 323 331 333 243 444" },
  steps: [
    { ...wordsOf("cube"), moves: "222 111 333 144" },
    { ...wordsOf("flat"), moves: "211 114 222 341 233 423 244" },
    { ...wordsOf("through"), moves: "141 111 232 344 323 432 414" },
    {
      ...wordsOf("fork"),
      moves: "111 222 112 341 214 433 314 132",
      draw: (view, label) => drawPicture(view, label, "114"),
    },
  ],
};
