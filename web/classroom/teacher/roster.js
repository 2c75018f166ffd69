// Pupils' names, each of which opens what a teacher can do about that pupil.

/** @import { Attendance, PupilRow, TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { h, redraw } from "../../lib/dom.js";
import { nameInput } from "../../online/name-form.js";
import { button, field } from "../../ui/fields.js";
import { openFormDialog } from "../../ui/form.js";
import { words as all } from "../../words/class.js";

const words = all.roster;

/** What each attendance can be changed to. @type {Record<Attendance, Attendance[]>} */
const CHANGES = {
  present: ["sittingOut", "away", "removed"],
  sittingOut: ["present", "away", "removed"],
  away: ["removed"],
  removed: ["present"],
};

/**
 * All who have not been removed, in the order of the standings.
 * @param {TeacherView} room
 */
export const classOf = ({ pupils }) => pupils.filter(({ attendance }) => attendance !== "removed");

/**
 * @param {Console} desk
 * @param {PupilRow} pupil
 */
function openPupil(desk, { number: pupil, name, attendance: now }) {
  const input = nameInput(name);
  const changes = CHANGES[now].flatMap((attendance) => {
    const [label, meaning] = words.marks[attendance];
    function mark() {
      dialog.close();
      void desk.run({ type: "mark", pupil, attendance });
    }
    return [button(label, mark), h("p", { class: "meaning" }, meaning)];
  });
  const dialog = openFormDialog({
    title: name,
    size: "medium",
    fields: [field(words.name, input), h("div", { class: "pupil-changes" }, changes)],
    submit: words.rename,
    onSubmit: () => desk.send({ type: "rename", pupil, name: input.value }),
  });
  input.select();
}

/**
 * Gives each pupil one button for as long as the view lasts, so that it keeps the focus.
 * @param {Console} desk
 * @returns {(pupil: PupilRow) => HTMLButtonElement}
 */
export function createNames(desk) {
  /** @type {Map<number, HTMLButtonElement>} */
  const buttons = new Map();
  return ({ number, name, attendance }) => {
    function onclick() {
      const pupil = desk.room().pupils.find((it) => it.number === number);
      if (pupil) openPupil(desk, pupil);
    }
    const element =
      buttons.get(number) ?? h("button", { type: "button", class: "pupil-name", onclick });
    buttons.set(number, element);
    const note = words.attendance[attendance];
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
