// The Learn page: the lessons with their progress, and the way to every other page for learning.

/** @import { Lesson } from "../learn/course.js" */

import { drawDiagram } from "../games/ultimate/diagram.js";
import { boardOf } from "../games/ultimate/narration.js";
import { addressOf, fetchLessons, finished, listOf } from "../learn/course.js";
import { fetchView } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../ui/icons.js";
import { lessons, words } from "../words/lessons.js";

export const title = words.title;
export const styles = ["learn"];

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
  const tick = done && h("span", { class: "done" }, icon("check"), words.done);
  const text = h("div", {}, h("h3", {}, name), h("p", {}, summary), tick);
  return h("li", {}, h("a", { class: "card", href }, picture, text));
}

/** @type {(heading: string, cards: HTMLElement[], kind?: string) => HTMLElement} */
const drawSection = (heading, cards, kind = "course") =>
  h("section", {}, h("h2", {}, heading), h("ul", { class: kind }, cards));

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, signal }) {
  const course = await fetchLessons(signal);
  const pictures = await Promise.all(course.map((lesson) => drawPicture(lesson, signal)));
  const names = finished();
  const left = course.filter(({ name }) => !names.includes(name));
  const done = course.length - left.length;

  const chapters = Object.entries(words.chapters).map(([chapter, heading]) => {
    const cards = course.flatMap((lesson, i) => {
      if (lesson.chapter !== chapter) return [];
      const { title: name, summary } = lessons[lesson.name];
      return drawCard(addressOf(lesson), name, summary, pictures[i], !left.includes(lesson));
    });
    return drawSection(heading, cards, "course pictured");
  });
  const [href, label] =
    left.length === 0
      ? ["/puzzles", words.puzzles]
      : [addressOf(left[0]), done ? words.resume(lessons[left[0].name].title) : words.start];
  root.append(
    h(
      "div",
      { class: "page learn" },
      h("h1", {}, title),
      h("p", { class: "lead" }, words.lead),
      h(
        "div",
        { class: "buttons" },
        h("a", { class: "button primary", href }, label),
        done > 0 && h("span", { class: "soft" }, words.progress(done, course.length)),
      ),
      chapters,
      drawSection(
        words.further,
        words.places.map((place) => drawCard(...place)),
      ),
    ),
  );
}
