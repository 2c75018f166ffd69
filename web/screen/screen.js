// The screen on which any game is played: board, players, status, rules, moves, controls and keys.
// It shows what it is given and reports what the user chose; where the game lives is not its concern.

/** @import { GameName, Outcome, Played, View } from "../api-types.js" */
/** @import { Control } from "./controls.js" */

import { loadGame } from "../games/index.js";
import { h, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { listenToKeys } from "../ui/keys.js";
import { createControls } from "./controls.js";
import { createInput, explainKeys } from "./input.js";
import { createMoveList } from "./move-list.js";
import { createPlayers } from "./players.js";
import { createRulesNote } from "./rules-note.js";
import { endOf, isNews, narrate, statusOf, summaryOf } from "./scene.js";
import { createStatus } from "./status.js";

/**
 * @typedef {object} Scene
 * @property {View} view The position to show.
 * @property {import("./players.js").Player[]} players By seat.
 * @property {boolean} movable Whether the user may move now.
 * @property {string} [sent] A move on its way, which stays on the board as a faint mark.
 * @property {Played[]} [line] All the moves, when the view is of an earlier position.
 * @property {Pick<Outcome, "winner" | "reason"> | null} [ending] An end off the board: resignation, time.
 * @property {string} [headline] Replaces "Ada to play".
 * @property {string} [detail] Replaces "Play in the centre board."
 * @property {import("./status.js").Prompt} [prompt]
 */

/**
 * @param {object} options
 * @param {GameName} options.game
 * @param {(move: string) => void} options.onMove Call `show` afterwards, even if the move fails:
 *   the board takes no other until then.
 * @param {(ply: number) => void} [options.onSelectPly] Makes the move list clickable.
 * @param {Control[]} [options.controls]
 * @param {Record<string, string>} [options.laterKeys] What the keys of prompts that are still to
 *   come will do, for the list of keys.
 * @param {AbortSignal} options.signal Ends its hold on the keyboard.
 */
export async function createGameScreen({
  game: name,
  onMove,
  onSelectPly,
  controls: given = [],
  laterKeys = {},
  signal,
}) {
  const game = await loadGame(name);

  /** @type {Scene | undefined} */
  let scene;
  const input = createInput(game, {
    scene: () => scene,
    onMove,
    note: (...said) => status.note(...said),
  });
  const board = game.createBoard(input.host, signal);
  const status = createStatus(board.tray);
  const [players, rules, moves] = [
    createPlayers(game),
    createRulesNote(`/games/${name}`),
    createMoveList(board.point, onSelectPly),
  ];
  const controls = createControls([
    ...given,
    { label: t("screen-keys"), icon: "keys", keys: ["?"], run: showKeys },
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
    h("h1", { class: "unseen" }, t("screen-heading")),
    h("div", { class: "game-board" }, board.element),
    panel,
  );

  function showKeys() {
    const prompted = { ...laterKeys };
    for (const { key, label } of scene?.prompt?.choices ?? []) if (key) prompted[key] = label;
    explainKeys(game, given, prompted);
  }

  /** @param {import("../ui/keys.js").Press} press */
  const use = (press) => board.press(press) || status.press(press.key) || controls.press(press.key);

  function focusBoard() {
    /** @type {NodeListOf<HTMLElement>} */
    const cursors = board.element.querySelectorAll('[tabindex="0"]');
    [...cursors].find((cell) => cell.offsetParent)?.focus({ preventScroll: true });
  }

  /** @param {Scene} next */
  function show(next) {
    const before = scene;
    const { view } = (scene = next);
    const over = Boolean(endOf(next));
    const advanced = before?.view.history.length === view.history.length - 1;
    if (before && isNews(next, before)) {
      status.note("");
      narrate(game, next, before);
    }
    const focused = document.activeElement;
    board.show(view, { movable: next.movable && !over, over, animate: advanced, sent: next.sent });
    players.show(next.players, view, over ? null : view.state.turn);
    status.show(statusOf(game, next));
    rules.show(view.rules);
    const { seats } = game.tables?.at(-1) ?? view.rules;
    moves.show(next.line ?? view.history, view.history.length, seats);
    controls.show();
    // A button that has gone, such as Accept, would leave the keyboard nowhere.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) focusBoard();
    set(element, { "data-ply": view.history.length, "data-movable": next.movable && !over });
    input.resume(use);
  }

  listenToKeys((press) => input.take(press, use), signal);
  return {
    element,
    /** The game's module, and its board: for overlays. */
    game,
    board,
    show,
    /** The status, as one line to announce. */
    summary: () => (scene ? summaryOf(game, scene) : ""),
    /** Shows and announces a line until the next move. */
    note: status.note,
    /** Points at a move on the board and names it. */
    suggest: (/** @type {string} */ move) =>
      status.note(t("screen-hint", { move: board.suggest(move) })),
  };
}
