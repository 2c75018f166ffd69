// Runs a local game on the game screen: asks the server for each position and for the computer's moves.

/** @import { Played, View } from "../api-types.js" */
/** @import { Control } from "../screen/controls.js" */
/** @import { Scene } from "../screen/screen.js" */
/** @import { Handicap } from "./handicap.js" */
/** @import { LocalGame } from "./local-game.js" */

import { createGameScreen } from "../screen/screen.js";
import { fetchComputerMove, fetchHint, fetchView, messageOf } from "../lib/api.js";
import { pause } from "../lib/connection.js";
import { loadStyles, navigate } from "../lib/router.js";
import { playSound } from "../lib/sound.js";
import { say, t } from "../lib/words.js";
import { confirmAction } from "../ui/dialog.js";
import { analysisAddress, badAddress, playAddress } from "./address.js";
import { createClocks } from "./clocks.js";
import {
  atEnd,
  drops,
  fromHere,
  playersOf,
  reopened,
  resigned,
  specOnBoard,
  steps,
  withMove,
} from "./local-game.js";
import { resultOf } from "./result.js";
import { warningOf } from "./warning.js";

/** The computer never answers sooner, so that its move can be seen to follow the user's. */
const ANSWER_MS = 450;
/** Among many players, one move of the computer follows another sooner. */
const FOLLOW_MS = 320;

/**
 * Whoever looks on, to teach and to keep the record.
 * @typedef {object} Coach
 * @property {(scene: Scene, screen: Awaited<ReturnType<typeof createGameScreen>>) => Scene} amend
 * @property {() => void} onHint
 * @property {(view: View) => number} patience The least time before the computer answers, in ms.
 */

/**
 * @param {LocalGame} game
 * @param {object} options
 * @param {(game: LocalGame, how: { played: boolean, dropped: boolean }) => void} options.onChange
 *   Called at once with every change: whether the user played, and whether that dropped part of the game.
 * @param {(game: LocalGame, suggested: Handicap | null) => void} options.onRematch
 * @param {Coach} options.coach
 * @param {Control[]} options.controls Shown after the session's own.
 * @param {AbortSignal} options.signal
 * @throws If the server refuses the game.
 */
export async function createSession(game, { onChange, onRematch, coach, controls, signal }) {
  /** @type {View} */
  let view;
  /** Every move that is known, with its seat. It may run on past the game's. @type {Played[]} */
  let known = [];
  /** All that is being asked about the position on the board. Any change aborts it, so no stale answer lands. */
  let work = new AbortController();
  /** @type {ReturnType<typeof fetchHint> | null} */
  let hinted = null;
  /** @type {ReturnType<typeof warningOf>} */
  let warning = null;
  signal.addEventListener("abort", () => work.abort());

  const line = () => known.slice(0, game.spec.moves.length);
  const ending = () => (atEnd(game) ? game.ending : null);
  const end = () => ending() ?? view.state.outcome;
  const levelToMove = () => (end() ? 0 : game.seats[view.state.turn ?? 0].level);
  const personToMove = () => !end() && !levelToMove();
  const isUltimate = game.spec.game === "ultimate";
  const canAnalyse = () => Boolean(end()) && isUltimate;
  const canResign = () =>
    !end() && game.seats.length === 2 && game.seats.some(({ level }) => !level);

  /** @type {Control[]} */
  const own = [
    {
      label: t("local-undo"),
      icon: "undo",
      keys: ["Backspace", "Ctrl+KeyZ"],
      repeats: true,
      run: undo,
      enabled: () => Boolean(ending()) || steps(game, line()).undo !== null,
    },
    {
      label: t("local-redo"),
      icon: "redo",
      keys: ["Shift+Backspace", "Ctrl+KeyY", "Ctrl+Shift+KeyZ"],
      repeats: true,
      run: () => goTo(steps(game, line()).redo),
      enabled: () => !atEnd(game),
    },
    {
      label: t("local-hint"),
      icon: "hint",
      keys: ["KeyH"],
      run: hint,
      enabled: personToMove,
      shown: () => !canAnalyse(),
    },
    {
      label: t("local-analyse"),
      icon: "analyse",
      run: () => navigate(analysisAddress(game)),
      shown: canAnalyse,
    },
    {
      label: t("local-resign"),
      icon: "flag",
      run: resign,
      enabled: canResign,
      shown: () => !end(),
    },
    {
      label: t("progress-control"),
      icon: "medal",
      run: () => navigate("/progress"),
      shown: () => Boolean(end()),
    },
  ];
  const [screen, whole, shown] = await Promise.all([
    createGameScreen({
      game: game.spec.game,
      onMove: choose,
      onSelectPly: goTo,
      controls: [...own, ...controls],
      laterKeys: {
        KeyR: t("local-key-rematch"),
        ...(isUltimate && { KeyV: t("local-key-review") }),
      },
      signal,
    }),
    fetchView(reopened(game).spec, signal),
    atEnd(game) && !game.replaced ? null : fetchView(specOnBoard(game), signal),
    game.clock && loadStyles("clock"),
  ]);
  signal.throwIfAborted();
  let endsOnBoard = Boolean(whole.state.outcome);
  // Nobody could say who wins when one of many runs out of time.
  if (whole.rules.seats.length > 2) game = { ...game, clock: null };
  const clocks = game.clock && createClocks({ onFlag, onPause: draw, signal });

  /** @returns {Scene} */
  function scene() {
    const [over, offBoard] = [end(), ending()];
    const players = playersOf(game, over).map((player, seat) =>
      clocks && !game.seats[seat].level
        ? { ...player, clock: clocks.faces[seat].element, timed: true }
        : player,
    );
    const common = { view, line: line(), players, movable: personToMove() };
    if (over) return { ...common, ...resultOf(game, over.winner, offBoard, onRematch) };
    if (warning) {
      const { text, move } = warning;
      const choices = [
        { label: t("handicap-think-again"), primary: true, run: () => warn(null) },
        { label: t("handicap-play-anyway"), run: () => play(move) },
      ];
      return { ...common, prompt: { text, choices } };
    }
    const isOver = Boolean(game.ending) || endsOnBoard;
    const onward = { label: t("local-play-from-here"), run: () => navigate(playAddress(view)) };
    const offered = atEnd(game) ? clocks && clocks.choice(game) : isOver && onward;
    const prompt = offered ? { choices: [offered] } : undefined;
    if (!levelToMove()) return { ...common, prompt };
    if (atEnd(game)) return { ...common, prompt, headline: t("local-thinking") };
    const choices = [
      { label: t("local-play-on"), key: "KeyP", run: () => change(fromHere(game), true) },
      ...(isOver ? [onward] : []),
    ];
    return { ...common, detail: t("local-looking-back"), prompt: { choices } };
  }

  function draw() {
    // The board still shows the old position for a moment after a change.
    if (view.history.length !== game.ply) return;
    clocks?.show(game, view.history, view.state.turn, Boolean(end()));
    screen.element.dataset.status = end() ? "over" : "playing";
    screen.show(coach.amend(scene(), screen));
    if (warning) screen.board.setOverlays?.(warning.overlays);
  }

  /**
   * Brings the screen up to the game, and has the computer move. A failure stops the game, and is told.
   * @param {() => Promise<View> | View} find Gives the position on the board.
   */
  async function present(find) {
    const { signal } = work;
    try {
      view = await find();
      known = [...view.history, ...known.slice(game.ply)];
      if (atEnd(game)) endsOnBoard = Boolean(view.state.outcome);
      draw();
      if (!levelToMove() || !atEnd(game)) return;
      const [{ move }] = await Promise.all([
        fetchComputerMove(game.spec, levelToMove(), signal),
        pause(game.seats.length > 2 ? FOLLOW_MS : ANSWER_MS, signal),
        pause(coach.patience(view), signal),
      ]);
      if (!signal.aborted) play(move);
    } catch (error) {
      if (signal.aborted) return;
      screen.show({
        ...scene(),
        headline: levelToMove() ? t("local-no-answer") : undefined,
        movable: false,
        prompt: { choices: [{ label: t("local-try-again"), run: () => change(game) }] },
      });
      screen.note(messageOf(error), true);
    }
  }

  /** @type {(next: LocalGame, played?: boolean) => void} */
  function change(next, played = false) {
    // The screen stays in view until the next game's is ready.
    if (signal.aborted) return;
    work.abort();
    work = new AbortController();
    hinted = null;
    if (warning) screen.board.setOverlays?.([]);
    warning = null;
    // Only a move leaves the clocks running.
    if (next.spec === game.spec || next.ply === game.ply) clocks?.pause();
    const dropped = drops(game, next);
    onChange((game = next), { played, dropped });
    void present(() => fetchView(specOnBoard(game), work.signal));
  }

  /** A move that the user has chosen, which is played unless it earns a first warning. @param {string} move */
  function choose(move) {
    const isWarned = game.handicap?.warns && game.handicap.seat === view.state.turn;
    const found =
      isWarned &&
      view.history.length === game.ply &&
      move !== warning?.move &&
      warningOf(view, move);
    if (found) warn(found);
    else play(move);
  }

  /** @param {ReturnType<typeof warningOf>} next */
  function warn(next) {
    warning = next;
    if (next) playSound("notify");
    else screen.board.setOverlays?.([]);
    draw();
  }

  /** @param {number} seat */
  function onFlag(seat) {
    clocks?.press(game);
    const winner = view.state.cannotWin?.includes(1 - seat) ? null : 1 - seat;
    change({ ...fromHere(game), ending: { winner, by: "time" } }, true);
  }

  /** @param {string} move */
  function play(move) {
    // The board still shows the old position for a moment after an undo.
    if (view.history.length !== game.ply) return;
    known = [...view.history, { seat: view.state.turn ?? 0, text: move }];
    const tenths = personToMove() ? clocks?.press(game) : 0;
    change(withMove(game, move, tenths), personToMove());
  }

  /** @param {number | null} ply */
  function goTo(ply) {
    if (ply !== null && ply <= game.spec.moves.length) change({ ...game, ply });
  }

  function undo() {
    if (ending()) change(reopened(game));
    else goTo(steps(game, line()).undo);
  }

  /** The game needs no hint, so it goes on if there is none. */
  async function hint() {
    if (view.history.length !== game.ply) return;
    const { signal } = work;
    screen.note(t("local-seeking-hint"));
    try {
      screen.suggest((await (hinted ??= fetchHint(specOnBoard(game), signal))).move);
      coach.onHint();
    } catch (error) {
      if (signal.aborted) return;
      hinted = null;
      screen.note(messageOf(error), true);
    }
  }

  /** @param {AbortSignal} signal */
  async function resign(signal) {
    const players = playersOf(game, null);
    const you = players.findIndex((player) => player.you);
    const loser = you >= 0 ? you : (view.state.turn ?? 0);
    const title =
      you >= 0 ? t("local-resign-title") : t("local-resign-for", { name: players[loser].name });
    const detail = t("local-resign-detail", { name: players[1 - loser].name });
    if (await confirmAction({ title, detail, yes: t("local-resign"), signal }))
      change(resigned(game, loser), true);
  }

  if (whole.rules.seats.length < game.seats.length) throw badAddress("levels");
  // An address need not name every seat: people take the rest.
  const seats = whole.rules.seats.map(
    (_, seat) => game.seats[seat] ?? { name: "", level: 0, score: 0 },
  );
  [view, known] = [shown ?? whole, whole.history];
  const spec = { ...whole.game, moves: whole.game.moves.slice(0, game.spec.moves.length) };
  const isDecided = whole.state.outcome && !game.replaced;
  game = { ...game, seats, spec, ending: isDecided ? null : game.ending };
  onChange(game, { played: false, dropped: false });
  void present(() => view);
  const { titleWorded, seats: seatNames } = whole.rules;
  return {
    screen,
    title: say(titleWorded),
    seatNames,
    game: () => game,
    isOpen: () => !view.state.outcome,
  };
}

/** @typedef {Awaited<ReturnType<typeof createSession>>} Session */
