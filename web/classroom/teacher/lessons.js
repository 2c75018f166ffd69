// Setting lessons, and who has finished which.

/** @import { TeacherView } from "../../api-types.js" */
/** @import { Lesson } from "../../learn/course.js" */
/** @import { Console } from "./console.js" */

import { fetchLessons } from "../../learn/course.js";
import { h, setText } from "../../lib/dom.js";
import { say, t } from "../../lib/words.js";
import { button } from "../../ui/fields.js";
import { openFormDialog } from "../../ui/form.js";
import { createSlot } from "../slot.js";
import { createWorkTable } from "./work.js";

/** @type {(course: Lesson[], name: string) => Element} */
export function drawLessonLink(course, name) {
  const code = course.find((it) => it.name === name)?.title;
  return h("a", { href: `/learn/${name}`, target: "_blank" }, code ? say({ code }) : name);
}

/** @type {(teacher: Console, course: Lesson[]) => void} */
function openChooser(teacher, course) {
  if (document.querySelector("dialog[open]")) return;
  const boxes = course.map(() => h("input", { type: "checkbox", class: "cover" }));
  const cards = course.map(({ title, summary }, i) =>
    h(
      "label",
      {},
      boxes[i],
      h("span", {}, h("b", {}, say({ code: title })), h("small", {}, say({ code: summary }))),
    ),
  );
  const legend = h("legend", {}, t("teacher-which-lessons"));
  openFormDialog({
    title: t("teacher-set-lessons"),
    size: "large",
    fields: [h("fieldset", { class: "field" }, legend, h("div", { class: "cards" }, cards))],
    submit: t("teacher-set-lessons"),
    onSubmit() {
      const lessons = course.filter((_, i) => boxes[i].checked).map(({ name }) => name);
      return teacher.send({ type: "assignLessons", lessons });
    },
  });
}

/**
 * @param {Console} teacher
 * @param {AbortSignal} signal
 */
export async function openLessons(teacher, signal) {
  const course = await fetchLessons(signal);
  const choose = button("", () => openChooser(teacher, course), { primary: true });
  const again = button(t("teacher-show-puzzles"), () =>
    teacher.run({ type: "show", activity: "lessons" }),
  );
  const table = h("div", { class: "class-scroll" });
  const slot = createSlot(table, signal);

  /** @param {TeacherView} classroom */
  const openTable = ({ lessons }) =>
    lessons.length > 0
      ? createWorkTable(
          "lessons",
          lessons.map((name) => drawLessonLink(course, name)),
        )
      : { element: h("p", { class: "console-empty" }, t("teacher-no-lessons")) };

  return {
    element: h("div", { class: "stack" }, h("div", { class: "buttons" }, choose, again), table),
    /** @param {TeacherView} classroom */
    show(classroom) {
      const none = classroom.lessons.length === 0;
      setText(choose, none ? t("teacher-set-lessons") : t("teacher-set-other-lessons"));
      again.hidden = none || classroom.activity === "lessons";
      slot(`lessons ${classroom.lessons}`, openTable, classroom);
    },
  };
}
