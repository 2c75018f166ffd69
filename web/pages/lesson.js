// One lesson of the course.

/** @import { Lesson } from "../learn/course.js" */
/** @import { Action } from "../learn/stage.js" */

import { addressOf, fetchLessons, finish } from "../learn/course.js";
import { createLessonPlayer } from "../learn/player.js";
import { h } from "../lib/dom.js";
import { setTitle } from "../lib/router.js";
import { say, t } from "../lib/words.js";
import { openProgress } from "../progress/store.js";

export const title = t("learn-title");

/**
 * Where to go after a lesson. Whoever knows all the rules is offered a whole game.
 * @param {Lesson} lesson
 * @param {string} playOn The address of a game from where the lesson ends.
 * @param {Lesson} [next]
 * @returns {Action[]}
 */
function waysOn(lesson, playOn, next) {
  const play = { label: t("learn-play"), href: "/" };
  if (!next) return [{ label: t("learn-solve-puzzles"), href: "/puzzles", primary: true }, play];
  const onward = { label: t("learn-next"), href: addressOf(next), primary: true };
  const knowsTheRules = lesson.chapter === "rules" && next.chapter !== "rules";
  if (knowsTheRules) return [{ ...onward, label: t("learn-to-tactics") }, play];
  return [onward, { label: t("local-play-from-here"), href: playOn }];
}

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, params, signal }) {
  const [course, progress] = await Promise.all([fetchLessons(signal), openProgress()]);
  const place = course.findIndex((it) => it.name === params.name);
  if (place < 0) throw new Error(t("learn-no-such-lesson"));
  const lesson = course[place];
  const player = await createLessonPlayer({
    signal,
    onEnd: () => finish(progress, lesson),
    waysOn: (playOn) => waysOn(lesson, playOn, course[place + 1]),
  });
  setTitle(say({ code: lesson.title }));
  const back = h("a", { href: "/learn" }, t("learn-all-lessons"));
  const number = t("learn-lesson-number", { number: place + 1, all: course.length });
  await player.start(lesson, [`${number} · `, back]);
  root.append(player.element);
}
