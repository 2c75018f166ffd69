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
import { setTitle } from "../lib/router.js";
import { playSound } from "../lib/sound.js";
import { say, t } from "../lib/words.js";
import { openProgress } from "../progress/store.js";

export const title = t("learn-title");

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
  const play = { label: t("learn-play"), href: "/" };
  if (!next) return [{ label: t("learn-solve-puzzles"), href: "/puzzles", primary: true }, play];
  const onward = { label: t("learn-next"), href: addressOf(next), primary: true };
  const knowsTheRules = lesson.chapter === "rules" && next.chapter !== "rules";
  return knowsTheRules ? [{ ...onward, label: t("learn-to-tactics") }, play] : [onward];
}

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, params, signal }) {
  const [course, progress] = await Promise.all([fetchLessons(signal), openProgress()]);
  const place = course.findIndex((it) => it.name === params.name);
  if (place < 0) throw new Error(t("learn-no-such-lesson"));
  const lesson = course[place];
  const name = say({ code: lesson.title });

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
    set(dots, { "aria-label": t("learn-step-number", { number: step + 1, all }) });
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
      label: t("learn-show-me"),
      run: () => stage.note(t("screen-hint", { move: stage.suggest(line[0]) })),
    };
    const actions = line.length > 0 ? [showMe] : [];
    const text = say({ code: lesson.steps[step].task });
    stage.say({ headline: t("stage-your-move"), text, actions });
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
    const { punish, wrong = "", punished = "" } = lesson.steps[step];
    const reply = punish?.[move];
    if (reply) await stage.play(reply, { wait: true });
    stage.setOverlays([{ kind: "highlight", at: move, tone: "bad" }]);
    stage.say({
      tone: "bad",
      headline: t("stage-wrong"),
      text: say({ code: reply ? punished : wrong }),
      actions: [{ label: t("stage-try-again"), run: () => ask(asked), primary: true }],
    });
  }

  /** @param {View} view */
  function praise(view) {
    const { done = "" } = lesson.steps[step];
    const cell = boardOf(view).last?.cell;
    const complete = step === lesson.steps.length - 1;
    if (complete) {
      finish(progress, lesson);
      playSound("win");
    }
    showProgress(step + 1);
    stage.setOverlays(overlaysOf(view));
    stage.say({
      tone: "good",
      headline: complete ? t("learn-complete") : t("learn-well-done"),
      text: say({ code: done, args: { cell, board: cell } }),
      actions: complete
        ? waysOn(lesson, course[place + 1])
        : [{ label: t("learn-continue"), run: () => begin(step + 1), primary: true }],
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

  setTitle(name);
  const back = h("a", { href: "/learn" }, t("learn-all-lessons"));
  const number = t("learn-lesson-number", { number: place + 1, all: course.length });
  stage.name(name, [`${number} · `, back]);
  await begin(0);
  root.append(stage.element);
}
