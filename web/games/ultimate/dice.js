// The two dice.

import { h, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** The pips of each face, as squares of a 3×3 grid counted from 0. */
const FACES = ["4", "26", "246", "0268", "02468", "023568"];

/**
 * @param {[number, number]} dice
 * @param {boolean} rolling
 */
export function drawDice(dice, rolling) {
  const faces = dice.map((face) => {
    const pips = [...FACES[face - 1]]
      .map(Number)
      .map((i) => svg("circle", { cx: 9 + (i % 3) * 7, cy: 9 + Math.floor(i / 3) * 7, r: 2.5 }));
    return svg(
      "svg",
      { viewBox: "0 0 32 32" },
      svg("rect", { x: 1, y: 1, width: 30, height: 30, rx: 7 }),
      pips,
    );
  });
  return h(
    "div",
    {
      class: rolling ? "dice rolling" : "dice",
      role: "img",
      "aria-label": t("ultimate-dice", { first: dice[0], second: dice[1] }),
    },
    faces,
  );
}
