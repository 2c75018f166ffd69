// The screen on which any game is played: board, players, status, rules, moves, controls and keys.
// It shows what it is given and reports what the user chose; where the game lives is not its concern.

/** @import { GameName, Outcome, Played, View } from "../api-types.js" */
/** @import { Control } from "./controls.js" */
/** @import { Press } from "./keys.js" */

import { loadGame } from "../games/index.js";
import { announce } from "../lib/announce.js";
import { h, set } from "../lib/dom.js";
import { playSound } from "../lib/sound.js";
import { openDialog } from "../ui/dialog.js";
import { words } from "../words/game.js";
import { createControls } from "./controls.js";
import { blockName, keyList, listenToKeys } from "./keys.js";
import { createMoveList } from "./move-list.js";
import { createPlayers } from "./players.js";
import { createRulesNote } from "./rules-note.js";
import { createStatus } from "./status.js";

/** Keys typed while a move is on its way are kept this long, so that quick players lose none. */
const TYPE_AHEAD_MS = 1000;

/**
 * @typedef {object} Scene
 * @property {View} view The position to show.
 * @property {import("./players.js").Player[]} players By seat.
 * @property {boolean} movable Whether the user may move now.
 * @property {Played[]} [line] All the moves, when the view is of an earlier position.
 * @property {Pick<Outcome, "winner" | "reason"> | null} [ending] An end off the board: resignation, time.
 * @property {string} [headline] Replaces "Ada to play".
 * @property {string} [detail] Replaces "Play in the centre board."
 * @property {import("./status.js").Prompt} [prompt]
 */

/** @param {Scene} scene */
const endOf = ({ ending, view }) => ending ?? view.state.outcome;

/**
 * @param {Scene} scene
 * @param {(view: View, yours: boolean) => string} describeTurn
 */
function statusOf(scene, describeTurn) {
  const end = endOf(scene);
  const seat = end ? end.winner : scene.view.state.turn;
  const player = seat === null ? null : scene.players[seat];
  const [yours, theirs] = end ? [words.youWin, words.wins] : [words.yourMove, words.toPlay];
  return {
    seat,
    name: player?.name ?? "",
    over: Boolean(end),
    headline: scene.headline ?? (player ? (player.you ? yours : theirs(player.name)) : words.draw),
    detail: scene.detail ?? (end ? end.reason : describeTurn(scene.view, scene.movable)),
    prompt: scene.prompt,
  };
}

/**
 * @param {object} options
 * @param {GameName} options.game
 * @param {(move: string) => void} options.onMove Call `show` afterwards, even if the move fails:
 *   the board takes no other until then.
 * @param {(ply: number) => void} [options.onSelectPly] Makes the move list clickable.
 * @param {Control[]} [options.controls]
 * @param {AbortSignal} options.signal Ends its hold on the keyboard.
 */
export async function createGameScreen({
  game: name,
  onMove,
  onSelectPly,
  controls: given = [],
  signal,
}) {
  const game = await loadGame(name);

  /** @type {Scene | undefined} */
  let scene;
  /** Set from a move until the next `show`. @type {{ press: Press, time: number }[] | null} */
  let typedAhead = null;

  const board = game.createBoard(
    {
      play(move) {
        if (typedAhead || !scene?.movable) return;
        typedAhead = [];
        onMove(move);
      },
      refuse,
      note: (text) => status.note(text),
    },
    signal,
  );
  const status = createStatus(board.tray);
  const [players, rules, moves] = [
    createPlayers(game),
    createRulesNote(game.guide && `/games/${name}`),
    createMoveList(onSelectPly),
  ];
  const controls = createControls([
    ...given,
    { label: words.keys, icon: "keys", keys: ["?"], run: explainKeys },
  ]);
  const panel = h(
    "div",
    { class: "game-panel" },
    players.element,
    status.element,
    rules.element,
    moves.element,
    controls.element,
  );
  const element = h(
    "div",
    { class: "game", "data-game": name },
    h("h1", { class: "unseen" }, words.heading),
    h("div", { class: "game-board" }, board.element),
    panel,
  );

  /** @param {string} [reason] */
  function refuse(reason) {
    if (!scene) return;
    const turn = endOf(scene) ? null : scene.view.state.turn;
    // The reason why the game ended is worth more than being told that it has.
    if (!reason && turn === null) return announce(words.gameOver);
    status.note(reason ?? words.notYourTurn(scene.players[turn ?? 0].name), true);
    playSound("refuse");
  }

  function explainKeys() {
    const shortcuts = keyList(
      given.flatMap(({ keys, label, shown }) =>
        keys && shown?.() !== false ? [[keys.slice(0, 2), label]] : [],
      ),
    );
    openDialog({
      title: words.keysTitle,
      body: [...game.explainKeys(), shortcuts, h("p", { class: "soft" }, words.keysByPosition)],
    });
  }

  /** @param {Press} press */
  function take(press) {
    if (!scene) return false;
    const side = game.hasKeyBlocks && press.side;
    if ((side || press.digit) && typedAhead)
      return typedAhead.push({ press, time: performance.now() }) > 0;
    const mover = scene.movable ? scene.players[scene.view.state.turn ?? 0] : null;
    if (side && mover?.keys && mover.keys !== side) {
      refuse(words.wrongBlock(mover.name, blockName(mover.keys)));
      return true;
    }
    return board.press(press) || status.press(press.key) || controls.press(press.key);
  }

  /** The status, as one line to announce. */
  function summary() {
    if (!scene) return "";
    const { headline, detail } = statusOf(scene, game.describeTurn);
    return `${headline}. ${detail}`;
  }

  /**
   * Tells the ear what has changed.
   * @param {Scene} now
   * @param {Scene} before
   * @param {boolean} advanced Whether exactly one move was added.
   */
  function narrate(now, before, advanced) {
    const { history } = now.view;
    const went = history.length ? words.atMove(history.length) : words.atStart;
    const jumped = !advanced && history.length !== before.view.history.length;
    announce(
      [jumped && went, (advanced || jumped) && game.describeLastMove(now.view), summary()]
        .filter(Boolean)
        .join(" "),
    );

    const end = endOf(now);
    const lost = now.players.some((player, seat) => player.you && seat !== end?.winner);
    if (end && !jumped) playSound(end.winner === null || lost ? "end" : "win");
    else if (advanced)
      playSound(
        game.lastMoveScored?.(now.view)
          ? "capture"
          : history[history.length - 1].seat % 2
            ? "reply"
            : "move",
      );
  }

  /** @param {Scene} next */
  function show(next) {
    const before = scene;
    const { view } = (scene = next);
    const over = Boolean(endOf(next));
    const advanced = before?.view.history.length === view.history.length - 1;
    if (
      before &&
      (before.view.state.position !== view.state.position || over !== Boolean(endOf(before)))
    ) {
      status.note("");
      narrate(next, before, advanced);
    }
    board.show(view, { movable: next.movable && !over, over, animate: advanced });
    players.show(next.players, view, over ? null : view.state.turn);
    status.show(statusOf(next, game.describeTurn));
    rules.show(view.rules);
    moves.show(next.line ?? view.history, view.history.length, view.rules.seats);
    controls.show();
    set(element, { "data-ply": view.history.length, "data-movable": next.movable && !over });

    const waiting = typedAhead ?? [];
    typedAhead = null;
    for (const { press, time } of waiting)
      if (performance.now() - time < TYPE_AHEAD_MS) take(press);
  }

  listenToKeys(take, signal);
  return {
    element,
    /** The game's module, and its board: for overlays. */
    game,
    board,
    show,
    summary,
    /** Shows and announces a line until the next move. */
    note: status.note,
    /** Points at a move on the board and names it. */
    suggest: (/** @type {string} */ move) => status.note(words.hint(board.suggest(move))),
  };
}
