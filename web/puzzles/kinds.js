// Chooses a kind of puzzle: a theme, and perhaps a grade.

/** @import { PuzzleGrade, PuzzleGrades } from "../api-types.js" */

import { h } from "../lib/dom.js";
import { say, t } from "../lib/words.js";

/**
 * `value` gives the choice as the parts of an address: `theme=hold`, `grade=2`, both or neither.
 * @param {PuzzleGrades} kinds
 * @param {URLSearchParams} query Holds the choice to start from.
 * @param {{ none: string, holds: string }} labels For choosing nothing, and holds of no one grade.
 * @param {() => unknown} onchange
 */
export function createKindPicker({ grades, holds }, query, labels, onchange) {
  const names = ["theme", "grade"].filter((it) => query.get(it) && query.get(it) !== "win");
  const first = names.map((name) => `${name}=${query.get(name)}`).join("&");
  /** @type {(value: string, label: string) => HTMLElement} */
  const option = (value, label) => h("option", { value, selected: value === first }, label);
  /** @type {(all: PuzzleGrade[], theme: string) => HTMLElement[]} */
  const graded = (all, theme) =>
    all.map(({ grade, titleWorded }) => option(`${theme}grade=${grade}`, say(titleWorded)));
  const element = h(
    "select",
    { onchange },
    option("", labels.none),
    h("optgroup", { label: t("puzzle-theme", { theme: "win" }) }, graded(grades, "")),
    h(
      "optgroup",
      { label: t("puzzle-theme", { theme: "hold" }) },
      option("theme=hold", labels.holds),
      graded(holds, "theme=hold&"),
    ),
  );
  return { element, value: () => new URLSearchParams(element.value) };
}
