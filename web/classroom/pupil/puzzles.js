// Puzzles on the pupil's screen: those that the teacher has set, and some to pass the time.

/** @import { PupilView } from "../../api-types.js" */
/** @import { Send } from "./desk.js" */

import { h, redraw, set } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { drawPuzzles, fetchPuzzle } from "../../puzzles/api.js";
import { createPuzzlePlayer } from "../../puzzles/player.js";
import { button } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";

/** A pastime moves up a grade after this many clean solutions, as far as the last. */
const [CLEAN_PER_GRADE, HARDEST_PASTIME] = [3, 4];

/**
 * @param {PupilView} view
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export async function openSet({ you }, send, signal) {
  const work = you.puzzles.map((done) => ({ ...done }));
  const puzzles = await Promise.all(work.map(({ puzzle }) => fetchPuzzle(puzzle, signal)));
  let current = 0;

  const steps = work.map((_, index) =>
    h("button", { type: "button", onclick: () => start(index) }),
  );
  const praise = h("p", { role: "status" });
  const list = h("div", { role: "group", "aria-label": t("class-puzzles") }, steps);
  const player = await createPuzzlePlayer({
    signal,
    help: false,
    aside: h("div", { class: "puzzle-steps" }, list, praise),
    onWrong() {
      work[current].mistakes += 1;
      report(null);
    },
    onEnd({ solved, moves }) {
      work[current].solved ||= solved;
      report(solved ? moves : null);
    },
    next: { label: t("class-next"), run: () => start(unsolvedFrom(current + 1)) },
  });

  /** @param {string[] | null} line */
  function report(line) {
    const { puzzle, mistakes } = work[current];
    drawSteps();
    // Refused only when the pupil is out of the class, and then this screen is on its way out.
    send({ type: "solve", puzzle, mistakes, line }).catch(() => undefined);
  }

  /** @param {number} first */
  function unsolvedFrom(first) {
    const order = work.map((_, step) => (first + step) % work.length);
    return order.find((index) => !work[index].solved) ?? order[0];
  }

  function drawSteps() {
    work.forEach(({ solved }, index) => {
      const number = index + 1;
      const label = solved ? t("class-puzzle-solved", { number }) : t("class-puzzle", { number });
      set(steps[index], {
        "aria-label": label,
        "aria-current": index === current,
        "data-solved": solved,
      });
      redraw(steps[index], solved, () => (solved ? icon("check") : number));
    });
    const finished = work.every(({ solved }) => solved);
    redraw(praise, finished, () => finished && t("class-all-solved"));
  }

  /** @param {number} index */
  function start(index) {
    current = index;
    remember("classPuzzle", work[index].puzzle);
    drawSteps();
    player.start(puzzles[index], t("class-puzzle-of", { number: index + 1, count: work.length }));
  }

  const left = work.findIndex(({ puzzle }) => puzzle === recall("classPuzzle"));
  start(unsolvedFrom(Math.max(0, left)));
  return {
    element: player.element,
    /** Takes in what was done in another tab. @param {PupilView} view */
    show({ you }) {
      you.puzzles.forEach(({ solved, mistakes }, index) => {
        work[index].solved ||= solved;
        work[index].mistakes = Math.max(work[index].mistakes, mistakes);
      });
      drawSteps();
    },
  };
}

/**
 * @param {() => void} stop
 * @param {AbortSignal} signal
 */
export async function openPastime(stop, signal) {
  let clean = 0;
  const player = await createPuzzlePlayer({
    signal,
    help: false,
    aside: h(
      "div",
      { class: "buttons pastime" },
      button(t("class-back"), stop, { icon: "back" }),
      button(t("class-skip"), skip),
    ),
    onEnd: ({ mistakes }) => (clean += mistakes ? 0 : 1),
    next: { label: t("class-next"), run: () => next().catch(stop) },
  });

  function skip() {
    clean = Math.max(0, clean - 1);
    next().catch(stop);
  }

  async function next() {
    const grade = Math.min(HARDEST_PASTIME, 1 + Math.floor(clean / CLEAN_PER_GRADE));
    const { puzzles } = await drawPuzzles({ grade }, signal);
    player.start(puzzles[0], t("class-pastime-heading"));
  }

  await next();
  return { element: player.element };
}
