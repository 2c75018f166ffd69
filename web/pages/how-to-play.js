// The rules in four pictures.

/** @import { Line, Owner } from "../api-types.js" */
/** @import { Look, Picture } from "../games/ultimate/diagram.js" */

import { drawDiagram } from "../games/ultimate/diagram.js";
import { NINE } from "../games/ultimate/geometry.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { drawSteps } from "../ui/steps.js";

export const title = t("how-title");
export const styles = ["how-to-play"];

/** @type {(cells: string, owner: "X" | "O", squares: Line["squares"]) => Picture["boards"][number]} */
const won = (cells, owner, squares) => ({ cells, owner, lines: [{ mark: owner, squares }] });

/** @param {Record<number, string | Picture["boards"][number]>} given */
const boards = (given) =>
  NINE.map((n) => given[n] ?? ".........").map((board) =>
    typeof board === "string" ? { cells: board } : board,
  );

const MIDGAME = {
  1: "X...O....",
  3: "....O..X.",
  5: won("O.X.X.XO.", "X", [3, 5, 7]),
  7: { cells: "XOXXOOOXO", owner: /** @type {Owner} */ ("neither") },
  8: ".X....O..",
};
const openMoves = [1, 2, 3, 4, 6, 8, 9].map((board) => ({
  board,
  cell: 9,
  sends: 9,
  spendsFree: false,
}));

/** @type {Record<string, [Picture, Look]>} */
const PICTURES = {
  send: [
    { boards: boards({ 5: "..X......" }), required: 3, last: { board: 5, cell: 3 } },
    { turn: 1, overlays: [{ kind: "arrow", from: "53", to: "3" }] },
  ],
  board: [{ boards: boards(MIDGAME) }, {}],
  free: [
    {
      boards: boards({ ...MIDGAME, 6: "....O...." }),
      moves: openMoves,
      last: { board: 6, cell: 5 },
    },
    { turn: 0 },
  ],
  game: [
    {
      boards: boards({
        ...MIDGAME,
        1: won("XXX.O..O.", "X", [1, 2, 3]),
        3: won("O.X.O..XO", "O", [1, 5, 9]),
        4: "O.......X",
        6: "X...O...O",
        9: won("O.X..X.OX", "X", [3, 6, 9]),
      }),
      lines: [{ mark: "X", squares: [1, 5, 9] }],
    },
    {},
  ],
};

/** @param {import("../lib/router.js").PageContext} context */
export function show({ root }) {
  const steps = Object.entries(PICTURES).map(([step, [picture, look]]) => ({
    title: t("how-step-title", { step }),
    text: t("how-step-text", { step }),
    figure: drawDiagram(picture, { ...look, label: t("how-step-picture", { step }) }),
  }));
  root.append(
    h(
      "div",
      { class: "page" },
      h("h1", {}, title),
      h("p", { class: "lead" }, t("how-lead")),
      h("a", { class: "button primary", href: "/learn/send" }, t("how-learn")),
      drawSteps(steps),
      h("p", { class: "soft" }, t("how-more")),
      h("a", { class: "button", href: "/" }, t("how-play")),
    ),
  );
}
