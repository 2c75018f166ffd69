// Party Four, as the game screen sees it.

/** @import { GameModule } from "../index.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { keyList, TRAVEL } from "../../ui/keys.js";
import { upTo } from "../parts/drawing.js";
import { boardOf, createDiagram } from "./diagram.js";
import { colourOf } from "./discs.js";

export { createBoard } from "./board.js";
export { seatIcon } from "./discs.js";

export const styles = ["cousins", "party-four"];

export const tables = [2, 3, 4, 5, 6, 7, 8].map((count) => ({
  seats: upTo(count).map(colourOf),
  rules: `players=${count}`,
  usual: count === 4,
}));

/** @type {GameModule["drawPicture"]} */
export function drawPicture(view, label) {
  const diagram = createDiagram(view.rules.seats.length, label);
  diagram.show(view, {});
  return diagram.element;
}

/** @type {GameModule["describeTurn"]} */
export function describeTurn(view, yours) {
  const seat = (view.state.turn ?? 0) + 1;
  if (boardOf(view).half === "away") return t("party-second", { seat });
  return yours ? t("party-your-first", { seat }) : t("party-their-first", { seat });
}

/** @type {GameModule["describeLastMove"]} */
export function describeLastMove(view) {
  const [{ last }, played] = [boardOf(view), view.history[view.history.length - 1]];
  return last ? t("party-played", { ...last, seat: played.seat + 1 }) : "";
}

export const explainKeys = () => [
  h("p", {}, t("party-keys")),
  keyList([...TRAVEL, [["Escape"], t("party-key-escape")]]),
];

const FIRST_ROUND = "14 24 24 34 34 14 44 13";

/** @param {string} step */
const wordsOf = (step) => ({
  title: t("party-step-title", { step }),
  text: t("party-step-text", { step }),
  picture: t("party-step-picture", { step }),
});

/** @type {GameModule["guide"]} */
export const guide = {
  cover: { moves: `${FIRST_ROUND} 15 44 23 16 35 25 43 33 14 45 23 42 35 15 43 22 13 36 25 44` },
  steps: [
    { ...wordsOf("home"), moves: FIRST_ROUND },
    { ...wordsOf("away"), moves: `${FIRST_ROUND} 15` },
    {
      ...wordsOf("four"),
      moves: "14 21 27 14 34 44 44 34 13 22 27 12 33 43 45 35 15 23 26 16 34 15 44 33 14 24",
    },
    {
      ...wordsOf("party"),
      rules: "players=8",
      moves: "14 23 24 35 34 44 44 53 54 64 64 75 74 84 84 14 13 34 25 54 33 74 43 24 55 83",
    },
  ],
};
