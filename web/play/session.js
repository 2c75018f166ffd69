// Runs a local game on the game screen: asks the server for each position and for the computer's moves.

/** @import { Played, View } from "../api-types.js" */
/** @import { Control } from "../game/controls.js" */
/** @import { Scene } from "../game/screen.js" */
/** @import { LocalGame } from "./local-game.js" */

import { createGameScreen } from "../game/screen.js";
import { fetchComputerMove, fetchHint, fetchView, messageOf } from "../lib/api.js";
import { pause } from "../lib/connection.js";
import { navigate } from "../lib/router.js";
import { confirmAction } from "../ui/dialog.js";
import { words } from "../words/play.js";
import { analysisAddress, printAddress } from "./address.js";
import { atEnd, playersOf, rematch, specOnBoard, steps, withMove } from "./local-game.js";

/** The computer never answers sooner, so that its move can be seen to follow the user's. */
const ANSWER_MS = 450;
/** Among many players, one move of the computer follows another sooner. */
const FOLLOW_MS = 320;

/**
 * @param {LocalGame} game
 * @param {object} options
 * @param {(game: LocalGame) => void} options.onChange Called at once with every change.
 * @param {(game: LocalGame) => void} options.onRematch
 * @param {Control[]} options.controls Shown after the session's own.
 * @param {AbortSignal} options.signal
 * @throws If the server refuses the game.
 */
export async function createSession(game, { onChange, onRematch, controls, signal }) {
  /** @type {View} */
  let view;
  /** @type {Played[]} */
  let line = [];
  /** All that is being asked about the position on the board. Any change aborts it, so no stale answer lands. */
  let work = new AbortController();
  /** @type {ReturnType<typeof fetchHint> | null} */
  let hinted = null;
  signal.addEventListener("abort", () => work.abort());

  const ending = () => (atEnd(game) ? game.ending : null);
  const end = () => ending() ?? view.state.outcome;
  const levelToMove = () => (end() ? 0 : game.seats[view.state.turn ?? 0].level);
  const personToMove = () => !end() && !levelToMove();
  const canAnalyse = () => Boolean(end()) && game.spec.game === "ultimate";
  const canResign = () =>
    !end() && game.seats.length === 2 && game.seats.some(({ level }) => !level);

  /** @type {Control[]} */
  const own = [
    {
      label: words.undo,
      icon: "undo",
      keys: ["Backspace", "Ctrl+KeyZ"],
      repeats: true,
      run: undo,
      enabled: () => Boolean(ending()) || steps(game, line).undo !== null,
    },
    {
      label: words.redo,
      icon: "redo",
      keys: ["Shift+Backspace", "Ctrl+KeyY", "Ctrl+Shift+KeyZ"],
      repeats: true,
      run: () => goTo(steps(game, line).redo),
      enabled: () => !atEnd(game),
    },
    {
      label: words.hint,
      icon: "hint",
      keys: ["KeyH"],
      run: hint,
      enabled: personToMove,
      shown: () => !canAnalyse(),
    },
    {
      label: words.analyse,
      icon: "analyse",
      run: () => navigate(analysisAddress(game)),
      shown: canAnalyse,
    },
    { label: words.resign, icon: "flag", run: resign, enabled: canResign },
  ];
  const [screen, whole, shown] = await Promise.all([
    createGameScreen({
      game: game.spec.game,
      onMove: play,
      onSelectPly: goTo,
      controls: [...own, ...controls],
      signal,
    }),
    fetchView(game.spec, signal),
    atEnd(game) ? null : fetchView(specOnBoard(game), signal),
  ]);
  signal.throwIfAborted();

  /** @returns {Scene} */
  function scene() {
    const [over, offBoard] = [end(), ending()];
    const players = playersOf(game, over);
    const common = { view, line, players, movable: personToMove() };
    if (over) {
      const loser = players[over.winner === 0 ? 1 : 0];
      const reason = offBoard?.by ? words.lostBy[offBoard.by](loser.name) : words.recordedResult;
      const review = () => navigate(analysisAddress(game, { review: true }));
      const choices = [
        {
          label: words.rematch,
          primary: true,
          key: "KeyR",
          run: () => onRematch(rematch(game, over)),
        },
        ...(canAnalyse() && game.ply > 0
          ? [
              { label: words.review, key: "KeyV", run: review },
              { label: words.print, run: () => navigate(printAddress(game)) },
            ]
          : []),
      ];
      return { ...common, ending: offBoard && { ...offBoard, reason }, prompt: { choices } };
    }
    if (!levelToMove()) return common;
    if (atEnd(game)) return { ...common, headline: words.thinking };
    const choices = [{ label: words.playOn, key: "KeyP", run: () => change(fromHere()) }];
    return { ...common, detail: words.lookingBack, prompt: { choices } };
  }

  /** The game without its undone moves. */
  function fromHere() {
    line = line.slice(0, game.ply);
    return { ...game, spec: specOnBoard(game), ending: null };
  }

  /**
   * Runs work on the current position, and reports its failure unless it was called off.
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  function attempt(task) {
    const { signal } = work;
    task(signal).catch((error) => {
      if (signal.aborted) return;
      screen.show({
        ...scene(),
        movable: false,
        prompt: { choices: [{ label: words.tryAgain, run: () => change(game) }] },
      });
      screen.note(messageOf(error), true);
    });
  }

  /** @param {AbortSignal} signal */
  async function present(signal) {
    screen.show(scene());
    if (!levelToMove() || !atEnd(game)) return;
    const [{ move }] = await Promise.all([
      fetchComputerMove(game.spec, levelToMove(), signal),
      pause(game.seats.length > 2 ? FOLLOW_MS : ANSWER_MS, signal),
    ]);
    if (!signal.aborted) play(move);
  }

  /** @param {LocalGame} next */
  function change(next) {
    // The screen stays in view until the next game's is ready.
    if (signal.aborted) return;
    work.abort();
    work = new AbortController();
    hinted = null;
    onChange((game = next));
    attempt(async (signal) => {
      view = await fetchView(specOnBoard(game), signal);
      line = [...view.history, ...line.slice(game.ply)];
      await present(signal);
    });
  }

  /** @param {string} move */
  function play(move) {
    // The board still shows the old position for a moment after an undo.
    if (view.history.length !== game.ply) return;
    line = [...view.history, { seat: view.state.turn ?? 0, text: move }];
    change(withMove(game, move));
  }

  /** @param {number | null} ply */
  function goTo(ply) {
    if (ply !== null && ply <= game.spec.moves.length) change({ ...game, ply });
  }

  function undo() {
    if (ending()) change({ ...game, ending: null });
    else goTo(steps(game, line).undo);
  }

  function hint() {
    if (view.history.length !== game.ply) return;
    screen.note(words.seekingHint);
    const asked = (hinted ??= fetchHint(specOnBoard(game), work.signal));
    attempt(async () => screen.suggest((await asked).move));
  }

  async function resign() {
    const players = playersOf(game, null);
    const you = players.findIndex((player) => player.you);
    const loser = you >= 0 ? you : (view.state.turn ?? 0);
    const title = words.resignTitle(you >= 0 ? null : players[loser].name);
    const agreed = await confirmAction({
      title,
      detail: words.resignDetail(players[1 - loser].name),
      yes: words.resign,
    });
    if (agreed && !signal.aborted && canResign())
      change({ ...fromHere(), ending: { winner: 1 - loser, by: "resignation" } });
  }

  if (whole.rules.seats.length < game.seats.length) throw new Error(words.badAddress("levels"));
  // An address need not name every seat: people take the rest.
  const seats = whole.rules.seats.map(
    (_, seat) => game.seats[seat] ?? { name: "", level: 0, score: 0 },
  );
  [view, line] = [shown ?? whole, whole.history];
  game = { ...game, seats, spec: whole.game, ending: whole.state.outcome ? null : game.ending };
  onChange(game);
  attempt(present);
  return { screen, title: whole.rules.title, seatNames: whole.rules.seats, game: () => game };
}

/** @typedef {Awaited<ReturnType<typeof createSession>>} Session */
