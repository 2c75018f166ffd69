// Where the analysis board is in its study, and all that changes the study or the place.

/** @import { Played, View } from "../api-types.js" */
/** @import { Fault } from "./review.js" */
/** @import { OpenStudy } from "./study.js" */
/** @import { Node } from "./tree.js" */
/** @import { Side, Walk } from "./walk.js" */

import { boardOf } from "../games/ultimate/narration.js";
import { fetchView, messageOf } from "../lib/api.js";
import { t } from "../lib/words.js";
import { createRetry } from "./retry.js";
import { reasonOf } from "./review.js";
import { followMainLine, specAt } from "./study.js";
import { add, branchOf, numbered, pathTo } from "./tree.js";
import { createWalk } from "./walk.js";

/** The server writes no larger study. */
const MOST_MOVES = 5000;

/** @typedef {{ node: Node, view: View }} Shown */
/** @typedef {{ text: string, refusal?: boolean }} Note Something to say once a place is shown. */
/** @typedef {{ edited?: boolean, dropped?: boolean }} Change `dropped` if part of the study is gone. */

/** @param {View} view */
function rollIn(view) {
  const { dice } = boardOf(view);
  return dice && dice[0] + dice[1];
}

/**
 * @param {OpenStudy} study
 * @param {Node} current The place to start at.
 * @param {object} options
 * @param {(change: Change) => void} options.onChange Called at once with every change.
 * @param {(before: Node, note?: Note) => void} options.onShow Called when the position has come.
 * @param {AbortSignal} options.signal
 */
export async function createState(study, current, { onChange, onShow, signal }) {
  /** What the board shows. It is behind `current` until the server has answered. @type {Shown} */
  let shown = { node: current, view: await fetchView(specAt(study, current), signal) };
  current.roll = rollIn(shown.view);
  /** @type {ReturnType<typeof createRetry> | null} */
  let retry = null;
  /** A line beside the study that is being stepped through. @type {Walk | null} */
  let walk = null;
  /** The place that is wanted on the board: `current`, or one of the walk's. */
  let here = current;
  let work = new AbortController();
  signal.addEventListener("abort", () => work.abort());

  /** @type {(next: Shown, note?: Note) => void} */
  function present(next, note) {
    const before = shown.node;
    shown = next;
    shown.node.roll = rollIn(shown.view);
    onShow(before, note);
  }

  /**
   * Runs work for the current place, in place of any other, and reports its failure.
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  function attempt(task) {
    work.abort();
    const { signal } = (work = new AbortController());
    task(signal).catch((error) => {
      if (!signal.aborted) present(shown, { text: messageOf(error), refusal: true });
    });
  }

  /** @type {(node: Node, change?: Change, note?: Note) => void} */
  function goTo(node, change = {}, note) {
    if (signal.aborted) return;
    if (!walk?.places.includes(node)) walk = null;
    [here, current] = [node, walk?.fault.node ?? node];
    if (retry?.place() !== node) retry = null;
    onChange(change);
    attempt(async (signal) => {
      const isShown = node === shown.node && node.roll === rollIn(shown.view);
      present(isShown ? shown : { node, view: await fetchView(specAt(study, node), signal) }, note);
    });
  }

  /**
   * Takes in a change to the tree, and goes to a place in it.
   * @param {Node} node
   * @param {{ dropped?: boolean, note?: string }} [how]
   */
  function edited(node, { dropped = false, note } = {}) {
    const lostResult = followMainLine(study);
    const text = lostResult ? t("analysis-result-gone") : note;
    goTo(node, { edited: true, dropped: dropped || lostResult }, text ? { text } : undefined);
  }

  /** Whether the study can take so many more moves. It says so if not. @param {number} moves */
  function hasRoom(moves) {
    const fits = numbered(study.root).places.length + moves <= MOST_MOVES + 1;
    if (!fits) present(shown, { text: t("analysis-full", { most: MOST_MOVES }), refusal: true });
    return fits;
  }

  /** @param {Played[]} moves From the position on the board. */
  function playLine(moves) {
    const step = walk?.places.indexOf(shown.node) ?? -1;
    if (walk && step >= 0) {
      // A move of one's own makes the line so far a variation.
      const line = [...walk.fault.explanation[walk.side].slice(0, step), ...moves];
      return void (hasRoom(line.length) && edited(line.reduce(add, walk.fault.parent)));
    }
    // A place that has just been deleted stays on the board for a moment.
    const isKept = pathTo(shown.node).every((node) => node.parent?.children.includes(node) ?? true);
    if (isKept && hasRoom(moves.length)) edited(moves.reduce(add, shown.node));
  }

  /** @param {string} move */
  function play(move) {
    const trying = retry;
    if (!trying?.isOpen()) return playLine([{ seat: shown.view.state.turn ?? 0, text: move }]);
    if (shown.node !== current || !hasRoom(1)) return;
    attempt(async (signal) => {
      await trying.attempt(move, signal);
      if (!signal.aborted) present(shown);
    });
  }

  /** @type {(fault: Fault, onNext?: () => void) => void} */
  function tryAgain(fault, onNext) {
    retry = createRetry(study, fault, {
      onAnswer: edited,
      onNext,
      onLeave: () => goTo(fault.node),
    });
    goTo(fault.parent);
  }

  /** @type {(fault: Fault, side: Side) => void} */
  function walkThrough(fault, side) {
    walk = createWalk(fault, side);
    goTo(walk.places[1]);
  }

  /** Writes a review into the tree, so that the link and the record hold it. @param {Fault[]} faults */
  function annotate(faults) {
    if (!hasRoom(faults.flatMap(({ best }) => best).length)) return;
    for (const fault of faults) {
      const [{ node, parent, glyph, best }, reason] = [fault, reasonOf(fault)];
      node.glyph ||= glyph;
      if (!node.comment.includes(reason)) node.comment = `${node.comment} ${reason}`.trim();
      best.reduce(add, parent);
    }
    edited(current, { note: t("review-annotated") });
  }

  /** @param {number} by */
  function switchVariation(by) {
    const first = current.parent?.children[1] ? current : branchOf(current);
    const others = first?.parent?.children ?? [];
    const target = first && others[others.indexOf(first) + by];
    if (target) goTo(target);
  }

  return {
    root: study.root,
    current: () => current,
    shown: () => shown,
    here: () => here,
    retry: () => retry,
    walk: () => walk,
    goTo: (/** @type {Node} */ node) => goTo(node),
    refresh: (/** @type {Note | undefined} */ note) => goTo(here, {}, note),
    edited,
    play,
    playLine,
    tryAgain,
    walkThrough,
    annotate,
    switchVariation,
  };
}

/** @typedef {Awaited<ReturnType<typeof createState>>} State */
