// A pupil's way through a set of puzzles or lessons: which are done, and which comes next.

import { h, redraw, set } from "../../lib/dom.js";
import { recall, remember } from "../../lib/storage.js";
import { t } from "../../lib/words.js";
import { icon } from "../../ui/icons.js";

/** @typedef {{ solved: boolean, mistakes: number }} Work */

/**
 * @param {object} options
 * @param {"puzzles" | "lessons"} options.kind
 * @param {(number | string)[]} options.items
 * @param {Work[]} options.work On each item, as the server has it.
 * @param {(index: number) => unknown} options.start
 */
export function createSet({ kind, items, work: given, start }) {
  const work = given.map(({ solved, mistakes }) => ({ solved, mistakes }));
  let current = 0;
  const steps = work.map((_, index) => h("button", { type: "button", onclick: () => go(index) }));
  const praise = h("p", { role: "status" });
  const list = h("div", { role: "group", "aria-label": t("class-set", { kind }) }, steps);

  function draw() {
    work.forEach(({ solved }, index) => {
      const number = index + 1;
      set(steps[index], {
        "aria-label": solved
          ? t("class-step-done", { kind, number })
          : t("class-step", { kind, number }),
        "aria-current": index === current,
        "data-solved": solved,
      });
      redraw(steps[index], solved, () => (solved ? icon("check") : number));
    });
    const finished = work.every(({ solved }) => solved);
    redraw(praise, finished, () => finished && t("class-all-done", { kind }));
  }

  /** @param {number} index */
  function go(index) {
    current = index;
    remember("classPuzzle", items[index]);
    draw();
    return start(index);
  }

  /** Goes to the first that is not done, from this one on. @param {number} first */
  function goOn(first) {
    const order = work.map((_, step) => (first + step) % work.length);
    return go(order.find((index) => !work[index].solved) ?? order[0]);
  }

  return {
    element: h("div", { class: "puzzle-steps" }, list, praise),
    begin: () =>
      goOn(
        Math.max(
          0,
          items.findIndex((it) => it === recall("classPuzzle")),
        ),
      ),
    next: () => goOn(current + 1),
    /** Notes a wrong move or the end, and gives what there is to report. @param {boolean} solved */
    note(solved) {
      if (solved) work[current].solved = true;
      else work[current].mistakes += 1;
      draw();
      return { index: current, mistakes: work[current].mistakes };
    },
    /** Takes in what was done in another tab. @param {Work[]} stored */
    merge(stored) {
      stored.forEach(({ solved, mistakes }, index) => {
        work[index].solved ||= solved;
        work[index].mistakes = Math.max(work[index].mistakes, mistakes);
      });
      draw();
    },
  };
}
