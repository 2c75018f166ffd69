// The Question view: setting up a position, and then the class's answers as they come.

/** @import { TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { h } from "../../lib/dom.js";
import { createSlot } from "../slot.js";
import { openComposer } from "./composer.js";
import { openTally } from "./tally.js";

/**
 * @param {Console} teacher
 * @param {AbortSignal} signal
 */
export function openQuestion(teacher, signal) {
  const element = h("div");
  const slot = createSlot(element, signal);
  /** The number of the question after which another is being set up. */
  let composingAfter = 0;

  /** @param {number} number */
  function composeAfter(number) {
    composingAfter = number;
    show(teacher.classroom());
  }

  /** @param {TeacherView} classroom */
  function show(classroom) {
    const number = classroom.question?.number ?? 0;
    const back = number ? () => composeAfter(0) : undefined;
    if (number === composingAfter)
      slot("composer", (_, own) => openComposer(teacher, back, own), classroom);
    else
      slot(`${number}`, (_, own) => openTally(teacher, () => composeAfter(number), own), classroom);
  }

  return { element, show };
}
