// The Term view: all that the class has done, or one pupil's page.

/** @import { PupilRow, TeacherView, Term } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { fetchLessons } from "../../learn/course.js";
import { request } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { half } from "../../screen/players.js";
import { button } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { drawDiary } from "./diary.js";
import { createKeepNote } from "./keep-note.js";
import { byName, classOf, openPupil } from "./roster.js";

const FIGURES = [
  t("term-games"),
  t("teacher-points"),
  t("term-questions"),
  t("term-puzzles"),
  t("term-lessons"),
];

/** As in `FIGURES`. @type {(pupil: PupilRow, term: Term) => (number | string)[]} */
function figuresOf({ number, score }, { entries, puzzles, lessons }) {
  const own = (/** @type {{ pupil: number }} */ { pupil }) => pupil === number;
  return [
    score.wins + score.draws + score.losses,
    half(score.points),
    entries.filter((it) => it.kind === "question" && it.answers.some(own)).length,
    ...[puzzles, lessons].map((work) => work.filter((it) => own(it) && it.solved).length),
  ];
}

/** @type {(teacher: Console, term: Term) => Element} */
function drawClass(teacher, term) {
  const head = [t("teacher-pupil"), ...FIGURES].map((text) => h("th", { scope: "col" }, text));
  const rows = classOf(teacher.classroom())
    .sort(byName)
    .map((pupil) => {
      const onclick = () => teacher.turnTo("term", pupil.number);
      const name = h(
        "button",
        { type: "button", class: "pupil-name", onclick },
        h("bdi", {}, pupil.name),
      );
      return h(
        "tr",
        {},
        h("th", { scope: "row" }, name),
        figuresOf(pupil, term).map((it) => h("td", {}, it)),
      );
    });
  const table = h(
    "table",
    { class: "card class-table" },
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, rows),
  );
  return h("div", { class: "class-scroll" }, table);
}

/** @type {(teacher: Console, pupil: PupilRow, term: Term) => Element} */
function drawPupil(teacher, pupil, term) {
  const figures = figuresOf(pupil, term).map((it, i) =>
    h("div", {}, h("dt", {}, FIGURES[i]), h("dd", {}, it)),
  );
  const change = () => openPupil(teacher, pupil.number);
  return h(
    "section",
    { class: "card stack" },
    h(
      "div",
      { class: "console-line" },
      h("h2", {}, h("bdi", {}, pupil.name)),
      button(t("term-change"), change, { icon: "edit" }),
    ),
    h("dl", { class: "term-figures" }, figures),
  );
}

/**
 * @param {Console} teacher
 * @param {AbortSignal} signal
 * @param {number} number The pupil whose page it is, or 0.
 */
export async function openTerm(teacher, signal, number) {
  const path = `/api/rooms/${teacher.classroom().id}`;
  const course = await fetchLessons(signal);
  const body = h("div", { class: "term" });
  // The term is read once, and not at every answer, so the teacher says when to look again.
  const again = button(t("term-refresh"), () => load().catch(teacher.complain), {
    icon: "rematch",
  });
  /** @type {(classroom: TeacherView) => string} */
  const gist = ({ pupils, rounds, question, puzzles, lessons }) =>
    JSON.stringify([pupils, rounds, question, puzzles, lessons]);
  let [drawn, names] = ["", ""];
  /** @type {Term} */
  let term;

  function draw() {
    const pupil = teacher.classroom().pupils.find((it) => it.number === number);
    const summary = pupil ? drawPupil(teacher, pupil, term) : drawClass(teacher, term);
    fill(body, summary, drawDiary({ teacher, term, course, pupil, signal }));
  }

  async function load() {
    drawn = gist(teacher.classroom());
    term = await request(`${path}/term`, { signal });
    names = "";
    show(teacher.classroom());
  }

  /** @param {TeacherView} classroom */
  function show(classroom) {
    again.hidden = gist(classroom) === drawn;
    const now = JSON.stringify([...classroom.pupils].sort(byName).map((it) => [it.name, !it.rank]));
    if (now !== names) draw();
    names = now;
  }

  await load();
  const all =
    number > 0 && button(t("term-whole-class"), () => teacher.turnTo("term"), { icon: "back" });
  const file = h(
    "a",
    { class: "button", href: `${path}/term.csv`, download: true },
    icon("download"),
    t("teacher-term-file"),
  );
  return {
    element: h(
      "div",
      { class: "stack" },
      h("div", { class: "buttons" }, all, file, again),
      body,
      createKeepNote(),
    ),
    show,
  };
}
