// One lesson, played on the board a step at a time.

/** @import { View } from "../api-types.js" */
/** @import { Overlay } from "../games/ultimate/overlays.js" */
/** @import { Lesson } from "../learn/course.js" */
/** @import { Action } from "../learn/stage.js" */

import { boardOf } from "../games/ultimate/narration.js";
import { addressOf, fetchLessons, finish, listOf } from "../learn/course.js";
import { createStage } from "../learn/stage.js";
import { fetchView } from "../lib/api.js";
import { fill, h, set } from "../lib/dom.js";
import { playSound } from "../lib/sound.js";
import { words as frame } from "../words/frame.js";
import { words as game } from "../words/game.js";
import { lessons, words } from "../words/lessons.js";
import { words as coach } from "../words/stage.js";

export const title = words.title;

/** @type {(view: View) => Overlay[]} */
function arrowOfSend(view) {
  const { last, required } = boardOf(view);
  if (!last || !required || required === last.board) return [];
  return [{ kind: "arrow", from: `${last.board}${last.cell}`, to: `${required}` }];
}

/**
 * Where to go after a lesson. Whoever knows all the rules is offered a game.
 * @param {Lesson} lesson
 * @param {Lesson} [next]
 * @returns {Action[]}
 */
function waysOn(lesson, next) {
  const play = { label: words.play, href: "/" };
  if (!next) return [{ label: words.puzzles, href: "/puzzles", primary: true }, play];
  const onward = { label: words.next, href: addressOf(next), primary: true };
  const knowsTheRules = lesson.chapter === "rules" && next.chapter !== "rules";
  return knowsTheRules ? [{ ...onward, label: words.toTactics }, play] : [onward];
}

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, params, signal }) {
  const course = await fetchLessons(signal);
  const place = course.findIndex(({ name }) => name === params.name);
  if (place < 0) throw new Error(words.noSuchLesson);
  const lesson = course[place];
  const text = lessons[lesson.name];

  let step = 0;
  /** What is left of the step's line. @type {string[]} */
  let line = [];
  /** The position in which the learner is asked to move. @type {View} */
  let asked;

  const dots = h("div", { class: "dots", role: "img" });
  const stage = await createStage({ onMove, aside: [dots], signal });

  /** @param {View} view */
  const overlaysOf = (view) => (lesson.steps[step].arrow ? arrowOfSend(view) : []);

  /** @param {number} done How many steps are behind. */
  function showProgress(done) {
    const all = lesson.steps.length;
    set(dots, { "aria-label": words.step(step + 1, all) });
    fill(
      dots,
      lesson.steps.map((_, i) => h("span", { "data-done": i < done })),
    );
  }

  /** @param {View} view */
  function ask(view) {
    asked = view;
    stage.show(view, { movable: true, overlays: overlaysOf(view) });
    const showMe = {
      label: words.showMe,
      run: () => stage.note(game.hint(stage.suggest(line[0]))),
    };
    const actions = line.length > 0 ? [showMe] : [];
    stage.say({ headline: coach.yourMove, text: text.steps[step].task, actions });
    showProgress(step);
  }

  /**
   * @param {number} index
   * @param {View} [reached] The position to go on from, for a step that sets up none.
   */
  async function begin(index, reached) {
    const { start, moves, line: given } = lesson.steps[index];
    const view =
      reached ?? (await fetchView({ rules: lesson.rules, start, moves: listOf(moves) }, signal));
    [step, line] = [index, listOf(given)];
    ask(view);
  }

  /** @param {string} move */
  async function correct(move) {
    const reply = lesson.steps[step].punish?.[move];
    const { wrong, punished } = text.steps[step];
    if (reply) await stage.play(reply, { wait: true });
    stage.setOverlays([{ kind: "highlight", at: move, tone: "bad" }]);
    stage.say({
      tone: "bad",
      headline: coach.wrong,
      text: (reply ? punished : wrong) ?? "",
      actions: [{ label: coach.tryAgain, run: () => ask(asked), primary: true }],
    });
  }

  /** @param {View} view */
  function praise(view) {
    const { done } = text.steps[step];
    const complete = step === lesson.steps.length - 1;
    if (complete) {
      finish(lesson);
      playSound("win");
    }
    showProgress(step + 1);
    stage.setOverlays(overlaysOf(view));
    stage.say({
      tone: "good",
      headline: complete ? words.complete : words.wellDone,
      text: typeof done === "function" ? done(boardOf(view).last?.cell ?? 0) : (done ?? ""),
      actions: complete
        ? waysOn(lesson, course[place + 1])
        : [{ label: words.proceed, run: () => begin(step + 1), primary: true }],
    });
  }

  /** @param {string} move */
  async function onMove(move) {
    let view = await stage.play(move);
    const [wanted = move, reply, ...rest] = line;
    if (move !== wanted) return correct(move);
    if (reply) view = await stage.play(reply, { wait: true });
    line = rest;
    if (line.length > 0) return ask(view);
    const next = lesson.steps[step + 1];
    return next && next.moves === undefined ? begin(step + 1, view) : praise(view);
  }

  document.title = frame.title(text.title);
  const back = h("a", { href: "/learn" }, words.allLessons);
  stage.name(text.title, [`${words.place(place + 1, course.length)} · `, back]);
  await begin(0);
  root.append(stage.element);
}
