// The Learn page: the lessons with their progress, and the way to every other page for learning.

/** @import { Lesson } from "../learn/course.js" */

import { drawDiagram } from "../games/ultimate/diagram.js";
import { boardOf } from "../games/ultimate/narration.js";
import { addressOf, fetchLessons, finished, listOf } from "../learn/course.js";
import { fetchView } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say, t } from "../lib/words.js";
import { progressLink } from "../progress/link.js";
import { openProgress } from "../progress/store.js";
import { icon } from "../ui/icons.js";

export const title = t("learn-title");
export const styles = ["learn"];

/** @type {[path: string, title: string, summary: string][]} */
const PLACES = [
  ["/puzzles", t("puzzle-page"), t("learn-puzzles-summary")],
  ["/puzzles/daily", t("puzzle-daily"), t("learn-daily-summary")],
  ["/how-to-play", t("learn-rules"), t("learn-rules-summary")],
  ["/analysis", t("learn-analysis"), t("learn-analysis-summary")],
  ["/openings", t("learn-openings"), t("learn-openings-summary")],
  ["/maths", t("learn-maths"), t("learn-maths-summary")],
  ["/who-wins", t("learn-who-wins"), t("learn-who-wins-summary")],
  ["/maths/classic", t("learn-classic"), t("learn-classic-summary")],
  ["/print", t("learn-print"), t("learn-print-summary")],
];

/**
 * A lesson's first position, or for one that starts on the empty board, where its line leads.
 * @param {Lesson} lesson
 * @param {AbortSignal} signal
 */
async function drawPicture({ rules, steps }, signal) {
  const { start, moves } = steps.find((step) => step.moves) ?? {
    moves: steps.map((step) => step.line ?? "").join(" "),
  };
  const view = await fetchView({ rules, start, moves: listOf(moves) }, signal);
  return drawDiagram(boardOf(view), { turn: view.state.turn });
}

/** @type {(href: string, name: string, summary: string, picture?: Element, done?: boolean) => HTMLElement} */
function drawCard(href, name, summary, picture, done) {
  const tick = done && h("span", { class: "done" }, icon("check"), t("learn-done"));
  const text = h("div", {}, h("h3", {}, name), h("p", {}, summary), tick);
  return h("li", {}, h("a", { class: "card", href }, picture, text));
}

/** @type {(heading: string, cards: HTMLElement[], kind?: string) => HTMLElement} */
const drawSection = (heading, cards, kind = "course") =>
  h("section", {}, h("h2", {}, heading), h("ul", { class: kind }, cards));

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, signal }) {
  const [course, progress] = await Promise.all([fetchLessons(signal), openProgress()]);
  const pictures = await Promise.all(course.map((lesson) => drawPicture(lesson, signal)));
  const names = finished(progress);
  const left = course.filter(({ name }) => !names.includes(name));
  const done = course.length - left.length;

  const chapters = [...new Set(course.map(({ chapter }) => chapter))].map((chapter) => {
    const cards = course.flatMap((lesson, i) => {
      if (lesson.chapter !== chapter) return [];
      const [name, summary] = [lesson.title, lesson.summary].map((code) => say({ code }));
      return drawCard(addressOf(lesson), name, summary, pictures[i], !left.includes(lesson));
    });
    return drawSection(t("learn-chapter", { chapter }), cards, "course pictured");
  });
  const resume = () => t("learn-resume", { title: { code: left[0].title } });
  const [href, label] =
    left.length === 0
      ? ["/puzzles", t("learn-solve-puzzles")]
      : [addressOf(left[0]), done ? resume() : t("learn-start")];
  root.append(
    h(
      "div",
      { class: "page learn" },
      h("h1", {}, title),
      h("p", { class: "lead" }, t("learn-lead")),
      h(
        "div",
        { class: "buttons" },
        h("a", { class: "button primary", href }, label),
        progressLink(),
        done > 0 && h("span", { class: "soft" }, t("learn-progress", { done, all: course.length })),
      ),
      chapters,
      drawSection(
        t("learn-further"),
        PLACES.map((place) => drawCard(...place)),
      ),
    ),
  );
}
