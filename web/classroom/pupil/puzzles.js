// Puzzles on the pupil's screen: those that the teacher has set, and some to pass the time.

/** @import { PupilView } from "../../api-types.js" */
/** @import { Send } from "./desk.js" */

import { h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { drawPuzzles, fetchPuzzle } from "../../puzzles/api.js";
import { createPuzzlePlayer } from "../../puzzles/player.js";
import { button } from "../../ui/fields.js";
import { createSet } from "./set.js";

/** A pastime moves up a grade after this many clean solutions, as far as the last. */
const [CLEAN_PER_GRADE, HARDEST_PASTIME] = [3, 4];

/**
 * @param {PupilView} view
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export async function openSet({ you }, send, signal) {
  const items = you.puzzles.map(({ puzzle }) => puzzle);
  const puzzles = await Promise.all(items.map((number) => fetchPuzzle(number, signal)));

  /** @param {number} index */
  function start(index) {
    player.start(puzzles[index], t("class-puzzle-of", { number: index + 1, count: items.length }));
  }

  /** @param {string[] | null} line */
  function report(line) {
    const { index, mistakes } = set.note(line !== null);
    // Refused only when the pupil is out of the class, and then this screen is on its way out.
    send({ type: "solve", puzzle: items[index], mistakes, line }).catch(() => undefined);
  }

  const set = createSet({ kind: "puzzles", items, work: you.puzzles, start });
  const player = await createPuzzlePlayer({
    signal,
    help: false,
    aside: set.element,
    onWrong: () => report(null),
    onEnd: ({ moves }) => report(moves),
    next: { label: t("class-next"), run: set.next },
  });
  set.begin();
  return {
    element: player.element,
    show: (/** @type {PupilView} */ { you }) => set.merge(you.puzzles),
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
