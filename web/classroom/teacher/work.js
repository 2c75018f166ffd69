// Who has done which of the puzzles or lessons that are set.

/** @import { PupilRow, TeacherView } from "../../api-types.js" */
/** @import { Child } from "../../lib/dom.js" */

import { h, redraw, setText } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icons.js";
import { byName, classOf } from "./roster.js";

/** @typedef {"puzzles" | "lessons"} Kind */

/** @type {(kind: Kind, work: { solved: boolean, mistakes: number }) => Child[]} */
export const drawWork = (kind, { solved, mistakes }) => [
  solved && icon("check"),
  solved && h("span", { class: "unseen" }, `${t("teacher-solved", { kind })} `),
  mistakes > 0 && h("small", {}, t("teacher-misses", { count: mistakes })),
];

/**
 * @param {Kind} kind
 * @param {Child[]} headings One for each that is set.
 */
export function createWorkTable(kind, headings) {
  const [body, totals] = [h("tbody"), headings.map(() => h("small"))];
  const head = [
    [t("teacher-pupil")],
    [t("teacher-solved", { kind })],
    ...headings.map((it, i) => [it, totals[i]]),
  ];
  const columns = head.map((content) => h("th", { scope: "col" }, content));

  /** @param {PupilRow} pupil */
  const drawRow = ({ name, [kind]: work }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      h("td", {}, work.filter(({ solved }) => solved).length),
      work.map((it) => h("td", { "data-solved": it.solved }, drawWork(kind, it))),
    );

  return {
    element: h(
      "table",
      { class: "card class-table work" },
      h("thead", {}, h("tr", {}, columns)),
      body,
    ),
    /** @param {TeacherView} classroom */
    show(classroom) {
      const pupils = classOf(classroom).sort(byName);
      redraw(body, pupils, () => pupils.map(drawRow));
      totals.forEach((total, i) => {
        const solvers = pupils.filter((pupil) => pupil[kind][i].solved).length;
        setText(total, t("teacher-solved-by", { solvers, count: pupils.length }));
      });
    },
  };
}
