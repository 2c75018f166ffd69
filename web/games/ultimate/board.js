// The playable board: turns pointing, tapping and keys into one of the server's legal moves.

/** @import { Mark, Played, UltimateBoard, UltimateMove, View } from "../../api-types.js" */
/** @import { Overlay } from "./overlays.js" */
/** @import { Press } from "../../ui/keys.js" */
/** @import { BoardHost, GameBoard } from "../index.js" */
/** @import { Focus } from "../parts/chooser.js" */

import { createDiagram } from "./diagram.js";
import { columnOf, NINE, rowOf, split } from "./geometry.js";
import { h, redraw, set } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { confirmAction } from "../../ui/dialog.js";
import { createCells } from "../parts/cells.js";
import { createChooser } from "../parts/chooser.js";
import { drawDice } from "./dice.js";
import {
  boardOf,
  describeCell,
  describeSend,
  explainRefusal,
  markOf,
  opponentOf,
} from "./narration.js";

/** The first key of a move has picked no board, but has lifted the send. */
const FREE = "free";

/** The cells, as they lie in the nine rows of the big board. */
const ROWS = NINE.map((_, y) =>
  NINE.map(
    (_, x) => `${Math.floor(y / 3) * 3 + Math.floor(x / 3) + 1}${(y % 3) * 3 + (x % 3) + 1}`,
  ),
);

/**
 * The 81 cells, to lay over a diagram.
 * @param {Pick<Parameters<typeof createCells>[0], "onPoint" | "onChoose">} handlers
 */
export const createGrid = (handlers) =>
  createCells({
    label: t("games-board"),
    rows: ROWS,
    cursor: "55",
    look: "cell-grid",
    ...handlers,
  });

/** @param {UltimateMove} move */
const textOf = (move) => `${move.board}${move.cell}`;

/**
 * A faint mark where a move would go, and an outline round the board it would send to.
 * @param {UltimateMove} move
 * @param {Mark} mover
 * @returns {Overlay[]}
 */
function preview(move, mover) {
  const at = textOf(move);
  if (move.cell === 0) return [{ kind: "highlight", at, tone: mover }];
  const tone = opponentOf(mover);
  /** @type {Overlay[]} */
  const overlays = [{ kind: "ghost", at, mark: mover }];
  if (typeof move.sends === "number") overlays.push({ kind: "target", at: `${move.sends}`, tone });
  if (move.sends === "anywhere") overlays.push({ kind: "target", at: "0", tone });
  return overlays;
}

/**
 * Where a move of any line is, with a faint mark if its cell is empty in this position.
 * @type {(move: Played, picture: UltimateBoard) => Overlay[]}
 */
function locate({ seat, text }, { boards }) {
  // A roll may come before the move.
  const [at, mark] = [text.slice(-2), markOf(seat)];
  const { board, cell } = split(at);
  /** @type {Overlay[]} */
  const overlays = [{ kind: "highlight", at, tone: mark }];
  if (boards[board - 1].cells[cell - 1] === ".") overlays.push({ kind: "ghost", at, mark });
  return overlays;
}

/**
 * @param {BoardHost} host
 * @returns {GameBoard & { setOverlays: (overlays: Overlay[]) => void }}
 */
export function createBoard(host) {
  const diagram = createDiagram();
  const chooser = createChooser(host, {
    onFocus: drawOverlays,
    whyNot: (place) => explainRefusal(picture, split(place).board),
    preview: describeTap,
    // Any cell of a board that can be claimed claims it.
    meanings: (place) => [place, `${place[0]}0`],
    confirm: (move, signal) => (legalMove(move)?.spendsFree ? confirmFreeMove(signal) : null),
  });
  const grid = createGrid({ onPoint: chooser.point, onChoose: chooser.choose });
  const claims = h("div", { class: "claims" });
  const tray = h("div");
  const element = h("div", { class: "board" }, diagram.element, grid.element, claims);

  /** @type {UltimateBoard} */
  let picture;
  /** @type {Mark} */
  let mover = "X";
  let movable = false;
  /** @type {Overlay[]} */
  let given = [];
  /** A move of the list that is pointed at. @type {Played | null} */
  let listed = null;

  /** @param {string | undefined} text */
  const legalMove = (text) => picture?.moves.find((move) => textOf(move) === text);

  /** @param {Focus} focus */
  function drawOverlays({ ghost, hint, keyed, tapped }) {
    const move = legalMove(ghost);
    const overlays = [...given, ...(listed ? locate(listed, picture) : [])];
    if (hint) overlays.push({ kind: "highlight", at: hint, tone: "good" });
    if (keyed && keyed !== FREE) overlays.push({ kind: "highlight", at: keyed, tone: mover });
    if (tapped && move) overlays.push({ kind: "highlight", at: textOf(move), tone: mover });
    diagram.setOverlays(move ? [...overlays, ...preview(move, mover)] : overlays);
  }

  /** @param {string} text */
  function describeTap(text) {
    const move = legalMove(text);
    if (!move || move.spendsFree) return null;
    return move.cell
      ? `${t("games-tap-again")} ${describeSend(move, mover)}`
      : t("ultimate-tap-to-claim", { board: move.board });
  }

  /** @param {AbortSignal} signal */
  function confirmFreeMove(signal) {
    const count = picture.freeMoves?.[mover === "X" ? 0 : 1] ?? 0;
    const detail = t("ultimate-spend-detail", { board: picture.required ?? 0, count });
    return confirmAction({
      title: t("ultimate-spend-title"),
      yes: t("ultimate-spend"),
      detail,
      signal,
    });
  }

  /** @param {number} square A key of a block: a cell of the board in play, or else a board. */
  function pressSquare(square) {
    if (!chooser.ready()) return;
    const { keyed } = chooser.begun();
    const claiming = keyed && chooser.moveAt(`${keyed}0`);
    // Any other key moves on from a board that was picked for a claim.
    const picked = claiming && `${square}` !== keyed ? null : keyed;
    const board = keyed === FREE ? null : (picked ?? picture.required);
    if (board) return void chooser.choose(`${board}${square}`);
    const move = picture.moves.find((legal) => legal.board === square);
    if (!move) return chooser.refuse(`${square}`);
    chooser.begin(
      { keyed: `${square}` },
      move.cell
        ? t("ultimate-picked", { board: square })
        : t("ultimate-picked-claim", { board: square }),
    );
  }

  /** @param {Press} press */
  function press({ key, square }) {
    if (square) {
      pressSquare(square);
    } else if (key === "Escape") {
      chooser.cancel();
    } else if ((key === "KeyF" || key === "Numpad0") && picture.freeMoves) {
      if (!chooser.ready()) return true;
      if (picture.moves.some((move) => move.spendsFree))
        chooser.begin({ keyed: FREE }, t("ultimate-pick-free"));
      else host.refuse(t("ultimate-no-free-move"));
    } else {
      return grid.press(key);
    }
    return true;
  }

  /** @param {UltimateMove} move */
  function claimButton(move) {
    const onclick = (/** @type {MouseEvent} */ event) =>
      event.detail > 1 || chooser.choose(textOf(move));
    const button = h(
      "button",
      {
        class: "button primary",
        "aria-label": t("ultimate-claim-board", { board: move.board }),
        onclick,
      },
      t("ultimate-claim"),
    );
    button.style.gridArea = `${rowOf(move.board) + 1} / ${columnOf(move.board) + 1}`;
    return button;
  }

  /** Brings the keyboard's cursor into a board where it can play. */
  function guideCursor() {
    const open = picture.moves.filter((move) => !move.spendsFree);
    if (open.length === 0 || open.some((move) => move.board === split(grid.cursor()).board)) return;
    const { board, cell } = open.find((move) => move.cell === 5) ?? open[0];
    grid.moveCursor(`${board}${cell || 5}`);
  }

  /** @type {GameBoard["show"]} */
  function show(/** @type {View} */ view, mode) {
    const moved = chooser.take(view, mode);
    [picture, movable] = [boardOf(view), mode.movable];
    mover = markOf(view.state.turn);

    diagram.show(picture, { turn: mode.over ? null : view.state.turn, animate: mode.animate });
    grid.describe((place) => {
      const move = legalMove(chooser.moveAt(place));
      const legal = move && (move.spendsFree ? "free" : true);
      const { board, cell } = split(place);
      const { cells, refusal } = picture.boards[board - 1];
      const blank = cells[cell - 1] === "." && refusal !== "won";
      return { label: describeCell(picture, { board, cell }, move, mover), legal, blank };
    });
    const claimable = movable ? picture.moves.filter((move) => move.cell === 0) : [];
    redraw(claims, claimable, () => claimable.map(claimButton));
    const dice = mode.over ? null : picture.dice;
    redraw(tray, [dice, view.history.length], () => dice && drawDice(dice, mode.animate));
    if (moved && movable) guideCursor();
    chooser.draw();
  }

  return {
    element,
    tray,
    show,
    press,
    point(move) {
      listed = move;
      if (picture) chooser.draw();
    },
    suggest(move) {
      const { board, cell } = split(move);
      grid.moveCursor(`${board}${cell || 5}`);
      chooser.suggest(move);
      return t("ultimate-place", { board, cell });
    },
    setOverlays(overlays) {
      given = overlays;
      set(element, { "data-labelled": overlays.some(({ kind }) => kind === "label") });
      chooser.draw();
    },
  };
}
