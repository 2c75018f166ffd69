// The lessons, and which of them a person has finished.

/** @import { Progress } from "../progress/store.js" */

import { request } from "../lib/api.js";

/**
 * One task. Moves are separated by spaces.
 * @typedef {object} Step
 * @property {string} [moves] Sets up its position. Without them it goes on from the step before.
 * @property {string} [start] Position text, on which `moves` are played.
 * @property {string} [line] The learner's moves and the replies. Without it any one move will do.
 * @property {Record<string, string>} [punish] The reply to show after each of these wrong moves.
 * @property {boolean} [arrow] Draws the send as an arrow.
 * @property {string} task This and those below are codes in `locales/en/lessons.ftl`.
 * @property {string} [wrong] Said of any move but the one asked for.
 * @property {string} [punished] Said instead when the opponent's answer is shown.
 * @property {string} [done] Said at a stop. `$cell` was just marked, and sends to `$board`.
 */

/**
 * `title` and `summary` are codes too.
 * @typedef {Record<"name" | "chapter" | "title" | "summary", string> & { rules?: string, steps: Step[] }} Lesson
 */

/** @type {(signal: AbortSignal) => Promise<Lesson[]>} */
export const fetchLessons = (signal) => request("/learn/lessons.json", { signal });

/** @param {string} [moves] */
export const listOf = (moves = "") => moves.split(" ").filter(Boolean);

/** @param {Lesson} lesson */
export const addressOf = (lesson) => `/learn/${lesson.name}`;

/** The names of the lessons that are done. @param {Progress} progress */
export const finished = (progress) => progress.all("lesson").map(({ id }) => id);

/** @type {(progress: Progress, lesson: Lesson) => void} */
export const finish = (progress, lesson) => progress.put("lesson", lesson.name, true);
