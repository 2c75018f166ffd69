// The lessons that the teacher has set.

/** @import { PupilView } from "../../api-types.js" */
/** @import { Send } from "./desk.js" */

import { fetchLessons } from "../../learn/course.js";
import { createLessonPlayer } from "../../learn/player.js";
import { t } from "../../lib/words.js";
import { createSet } from "./set.js";

/**
 * @param {PupilView} view
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export async function openLessons({ you }, send, signal) {
  const course = await fetchLessons(signal);
  const items = you.lessons.map(({ lesson }) => lesson);

  /** @param {number} index */
  function start(index) {
    const lesson = course.find(({ name }) => name === items[index]);
    if (!lesson) throw new Error(t("learn-no-such-lesson"));
    return player.start(lesson, t("learn-lesson-number", { number: index + 1, all: items.length }));
  }

  /** @param {boolean} solved */
  function report(solved) {
    const { index, mistakes } = set.note(solved);
    // Refused only when the pupil is out of the class, and then this screen is on its way out.
    send({ type: "study", lesson: items[index], mistakes, solved }).catch(() => undefined);
  }

  const set = createSet({ kind: "lessons", items, work: you.lessons, start });
  const player = await createLessonPlayer({
    signal,
    aside: set.element,
    onWrong: () => report(false),
    onEnd: () => report(true),
    waysOn: () => [{ label: t("class-next"), run: set.next, primary: true }],
  });
  await set.begin();
  return {
    element: player.element,
    show: (/** @type {PupilView} */ { you }) => set.merge(you.lessons),
  };
}
