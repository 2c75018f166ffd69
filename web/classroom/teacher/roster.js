// Pupils' names, each of which opens what a teacher can do about that pupil.

/** @import { Attendance, PupilRow, TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { h, redraw } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { nameInput } from "../../online/name-form.js";
import { button, field } from "../../ui/fields.js";
import { openFormDialog } from "../../ui/form.js";

/** What each attendance can be changed to. @type {Record<Attendance, Attendance[]>} */
const CHANGES = {
  present: ["sittingOut", "away", "removed"],
  sittingOut: ["present", "away", "removed"],
  away: ["removed"],
  removed: ["present"],
};

/**
 * All who have not been removed, in the order of the standings.
 * @param {TeacherView} classroom
 */
export const classOf = ({ pupils }) => pupils.filter(({ attendance }) => attendance !== "removed");

/**
 * @param {Console} teacher
 * @param {PupilRow} pupil
 */
function openPupil(teacher, { number: pupil, name, attendance: now }) {
  const input = nameInput(name);
  const changes = CHANGES[now].flatMap((attendance) => {
    const [label, meaning] = [
      t("teacher-mark", { attendance }),
      t("teacher-mark-meaning", { attendance }),
    ];
    function mark() {
      dialog.close();
      void teacher.run({ type: "mark", pupil, attendance });
    }
    return [button(label, mark), h("p", { class: "meaning" }, meaning)];
  });
  const dialog = openFormDialog({
    title: name,
    size: "medium",
    fields: [field(t("teacher-name"), input), h("div", { class: "pupil-changes" }, changes)],
    submit: t("teacher-rename"),
    onSubmit: () => teacher.send({ type: "rename", pupil, name: input.value }),
  });
  input.select();
}

/**
 * Gives each pupil one button for as long as the view lasts, so that it keeps the focus.
 * @param {Console} teacher
 * @returns {(pupil: PupilRow) => HTMLButtonElement}
 */
export function createNames(teacher) {
  /** @type {Map<number, HTMLButtonElement>} */
  const buttons = new Map();
  return ({ number, name, attendance }) => {
    function onclick() {
      const pupil = teacher.classroom().pupils.find((it) => it.number === number);
      if (pupil) openPupil(teacher, pupil);
    }
    const element =
      buttons.get(number) ?? h("button", { type: "button", class: "pupil-name", onclick });
    buttons.set(number, element);
    const note = attendance !== "present" && t("teacher-attendance", { attendance });
    redraw(element, [name, note], () => [h("bdi", {}, name), note && h("small", {}, ` ${note}`)]);
    return element;
  };
}

/**
 * Runs `draw`, and gives the focus back to an element that it has only moved.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const focused = document.activeElement;
  draw();
  if (focused instanceof HTMLElement && focused.isConnected) focused.focus({ preventScroll: true });
}
