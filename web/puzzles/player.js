// Plays one puzzle after another: judges moves, answers them, gives hints and shows the solution.
// It keeps no score; whoever hands it the puzzles does.

/** @import { Puzzle, View } from "../api-types.js" */
/** @import { Action } from "../learn/stage.js" */

import {
  boardOf,
  describeLastMove,
  describeTurn,
  markOf,
  opponentOf,
} from "../games/ultimate/narration.js";
import { createStage } from "../learn/stage.js";
import { announce } from "../lib/announce.js";
import { fetchView } from "../lib/api.js";
import { fill, h, set } from "../lib/dom.js";
import { navigate } from "../lib/router.js";
import { playSound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { playAddress } from "../local/address.js";
import { fetchRefutation } from "./api.js";

/**
 * @typedef {object} Ending
 * @property {boolean} solved False if the solution was shown.
 * @property {string[]} moves Both sides'.
 * @property {number} mistakes
 * @property {number} hints
 */

/**
 * @param {object} options
 * @param {AbortSignal} options.signal
 * @param {boolean} [options.help] Whether there are hints, the solution and the analysis board.
 * @param {Element} [options.aside] Shown under the coach.
 * @param {(move: string) => unknown} [options.onWrong]
 * @param {() => unknown} [options.onHint]
 * @param {() => unknown} [options.onGiveUp] The solution is about to be shown.
 * @param {(ending: Ending) => unknown} [options.onEnd]
 * @param {{ label: string, run: () => unknown }} [options.next] Offered at the end.
 */
export async function createPuzzlePlayer(options) {
  const { signal, help = true, aside, next } = options;
  /** @type {Puzzle} */
  let puzzle;
  /** The start, and the position after each right move and each reply. @type {View[]} */
  let path = [];
  let tally = { mistakes: 0, hints: 0 };
  /** The hints given at this step. */
  let hinted = 0;

  const replay = h("div", { class: "replay", role: "group", "aria-label": t("puzzle-replay") });
  const stage = await createStage({ onMove, aside: [replay, aside], signal });

  const here = () => path[path.length - 1];
  const solver = () => markOf(puzzle.view.state.turn);
  const holds = () => puzzle.theme === "hold";
  const step = () => (path.length - 1) / 2;
  /** @type {() => Action[]} */
  const wayOut = () => (help ? [{ label: t("puzzle-show-solution"), run: showSolution }] : []);

  function ask() {
    const left = puzzle.winIn - step();
    const [mark, opponent] = [solver(), opponentOf(solver())];
    const [headline, goal, onward] = holds()
      ? [t("puzzle-hold"), t("puzzle-hold-goal", { mark, opponent }), t("puzzle-hold-again")]
      : [
          t("puzzle-task", { moves: left }),
          t("puzzle-goal", { mark, moves: left }),
          t("puzzle-go-on"),
        ];
    stage.show(here(), { movable: true });
    stage.say({
      headline,
      text: `${step() > 0 ? onward : goal} ${describeTurn(here(), true)}`,
      actions: help ? [{ label: t("puzzle-hint"), run: hint, repeats: true }, ...wayOut()] : [],
    });
  }

  /**
   * First the line of boards that wins, or in a hold half of the moves that lose; then the board if
   * there is a choice; then the cell.
   */
  async function hint() {
    const move = puzzle.solution[path.length - 1];
    const level = hinted++;
    tally.hints++;
    options.onHint?.();
    if (level === 0 && holds()) {
      const losing = here().state.legal.filter((it) => it !== move);
      const half = losing.filter((_, i) => i % 2 === 0);
      stage.setOverlays(half.map((at) => ({ kind: "highlight", at, tone: "bad" })));
      stage.note(t("puzzle-hint-losing", { count: half.length, moves: half }));
    } else if (level === 0) {
      const moves = [...puzzle.view.game.moves, ...puzzle.solution];
      const end = await fetchView({ moves }, stage.signal());
      const { squares } = boardOf(end).lines[0];
      if (hinted > 1) return;
      stage.setOverlays(squares.map((at) => ({ kind: "target", at: `${at}`, tone: "good" })));
      stage.note(t("puzzle-hint-line", { line: Number(squares.join("")) }));
    } else if (level === 1 && !boardOf(here()).required) {
      stage.setOverlays([{ kind: "highlight", at: move[0], tone: "good" }]);
      stage.note(t("ultimate-play-in", { board: move[0] }));
    } else {
      stage.setOverlays([]);
      stage.note(t("screen-hint", { move: stage.suggest(move) }));
    }
  }

  /**
   * Shows what becomes of a wrong move, and puts it into words.
   * @param {string} move
   * @param {View} after
   */
  async function refute(move, after) {
    if (after.state.outcome) return t("puzzle-drawn");
    if (!holds() && step() === puzzle.winIn - 1)
      return boardOf(after).last?.decided === solver() ? t("puzzle-no-line") : t("puzzle-not-yet");
    const wrong = { step: step(), move };
    const { reply, loses } = await fetchRefutation(puzzle.number, wrong, stage.signal());
    const answered = await stage.play(reply ?? "", { wait: true });
    const mark = opponentOf(solver());
    const [ended, goesOn] = loses
      ? [t("puzzle-lost", { mark }), t("puzzle-loses", { mark })]
      : [t("puzzle-drawn"), t("puzzle-draws")];
    return `${describeLastMove(answered)} ${answered.state.outcome ? ended : goesOn}`;
  }

  /** @param {string} move */
  async function onMove(move) {
    const after = await stage.play(move);
    const [right, reply] = puzzle.solution.slice(path.length - 1);
    if (after.state.outcome?.winner === puzzle.view.state.turn || (move === right && !reply)) {
      path.push(after);
      return end(true);
    }
    if (move === right) {
      path.push(after, await stage.play(reply, { wait: true }));
      hinted = 0;
      return ask();
    }
    tally.mistakes++;
    options.onWrong?.(move);
    const text = await refute(move, after);
    stage.setOverlays([{ kind: "highlight", at: move, tone: "bad" }]);
    const actions = [{ label: t("stage-try-again"), run: ask, primary: true }, ...wayOut()];
    stage.say({ tone: "bad", headline: t("stage-wrong"), text, actions });
  }

  async function showSolution() {
    options.onGiveUp?.();
    stage.show(here());
    stage.say({ headline: t("puzzle-shown"), text: "" });
    const rest = [];
    for (const move of puzzle.solution.slice(path.length - 1))
      rest.push(await stage.play(move, { wait: true }));
    path.push(...rest);
    end(false);
  }

  /** Buttons that step through the line again. */
  function drawReplay() {
    const steps = path.map((view, i) => {
      const { seat, text } = view.history[view.history.length - 1];
      const onclick = () => {
        stage.show(view);
        announce(describeLastMove(view));
        steps.forEach((other, j) => set(other, { "aria-current": i === j || null }));
      };
      const [look, current] = [i ? `move seat-${seat}` : "move", view === here() || null];
      const props = { type: "button", class: look, "aria-current": current, onclick };
      const label = i ? t("screen-move", { ply: i, seat: markOf(seat), move: text }) : null;
      return h("button", { ...props, "aria-label": label }, i ? text : t("puzzle-replay-start"));
    });
    fill(replay, steps);
  }

  /** Takes the solver's side in the position on the board, or at the start if that one is over. */
  function playOn() {
    const from = stage.view().state.outcome ? puzzle.view : stage.view();
    navigate(playAddress(from, puzzle.view.state.turn));
  }

  /** @param {boolean} solved */
  function end(solved) {
    const all = here().game.moves;
    const moves = all.slice(puzzle.view.history.length);
    const query = new URLSearchParams({ moves: all.join("-"), at: `${all.length - moves.length}` });
    if (solved) playSound("win");
    drawReplay();
    const won = holds()
      ? t("puzzle-held", { mark: solver() })
      : t("puzzle-won", { mark: solver(), moves: puzzle.winIn });
    stage.say({
      tone: "good",
      headline: solved ? t("puzzle-solved") : t("puzzle-shown"),
      text: `${won} ${puzzle.sacrifice ? t("puzzle-sacrifice") : ""}`,
      actions: [
        ...(next ? [{ ...next, primary: true }] : []),
        ...(help ? [{ label: t("puzzle-analyse"), href: `/analysis?${query}` }] : []),
        ...(help ? [{ label: t("local-play-from-here"), run: playOn }] : []),
      ],
    });
    options.onEnd?.({ solved, moves, ...tally });
  }

  return {
    element: stage.element,
    /** Runs something that talks to the server, and tells of a failure beside the board. */
    attempt: stage.attempt,
    /** @type {(given: Puzzle, heading?: string) => void} */
    start(given, heading = t("puzzle-numbered", { number: given.number })) {
      [puzzle, path, tally, hinted] = [given, [given.view], { mistakes: 0, hints: 0 }, 0];
      stage.name(heading, t("puzzle-about", { grade: given.titleWorded, rating: given.rating }));
      fill(replay);
      ask();
    },
  };
}
