// The playable board: turns pointing, tapping and keys into one of the server's legal moves.

/** @import { Mark, UltimateBoard, UltimateMove, View } from "../../api-types.js" */
/** @import { Place } from "../../board/geometry.js" */
/** @import { Overlay } from "../../board/overlays.js" */
/** @import { Press } from "../../game/keys.js" */
/** @import { BoardHost, GameBoard } from "../index.js" */

import { createDiagram } from "../../board/diagram.js";
import { columnOf, rowOf, split } from "../../board/geometry.js";
import { h, redraw, set } from "../../lib/dom.js";
import { setting } from "../../lib/settings.js";
import { confirmAction } from "../../ui/dialog.js";
import { words } from "../../words/ultimate.js";
import { createCells } from "./cells.js";
import { drawDice } from "./dice.js";
import {
  boardOf,
  describeCell,
  describeSend,
  explainRefusal,
  markOf,
  opponentOf,
} from "./narration.js";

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
 * @param {BoardHost} host
 * @returns {GameBoard & { setOverlays: (overlays: Overlay[]) => void }}
 */
export function createBoard(host) {
  const diagram = createDiagram();
  const grid = createCells({ onPoint: point, onChoose: choose });
  const claims = h("div", { class: "claims" });
  const tray = h("div");
  const element = h("div", { class: "board" }, diagram.element, grid.element, claims);

  /** @type {UltimateBoard} */
  let picture;
  /** @type {Mark} */
  let mover = "X";
  let position = "";
  let movable = false;
  /** @type {Overlay[]} */
  let given = [];
  /** @type {Place | null} */
  let pointed = null;
  /** What the user has begun in this position: a first tap, a first key, a hint, a move on its way. */
  let begun =
    /** @type {{ tapped?: Place, picked?: number, free?: boolean, hint?: Place, sent?: UltimateMove }} */ ({});

  /**
   * The move that choosing a cell makes. Any cell of a board that can be claimed claims it.
   * @param {Place | null | undefined} place
   */
  function moveAt(place) {
    if (!place || !movable) return undefined;
    const { board, cell } = split(place);
    return picture.moves.find(
      (move) => move.board === board && (move.cell === cell || move.cell === 0),
    );
  }

  function drawOverlays() {
    const move = begun.sent ?? moveAt(begun.tapped ?? pointed);
    const overlays = [...given];
    if (begun.hint) overlays.push({ kind: "highlight", at: begun.hint, tone: "good" });
    if (begun.picked) overlays.push({ kind: "highlight", at: `${begun.picked}`, tone: mover });
    if (begun.tapped && move) overlays.push({ kind: "highlight", at: textOf(move), tone: mover });
    diagram.setOverlays(move ? [...overlays, ...preview(move, mover)] : overlays);
  }

  /** @type {(step: typeof begun, note?: string) => void} */
  function begin(step, note = "") {
    begun = { hint: begun.hint, ...step };
    host.note(note);
    drawOverlays();
  }

  /** @param {Place | null} place */
  function point(place) {
    pointed = place;
    drawOverlays();
  }

  /** @param {UltimateMove} move */
  async function play(move) {
    const asked = position;
    begin({ sent: move });
    if (move.spendsFree) {
      const { title, detail, yes } = words.freeMove;
      const left = picture.freeMoves?.[mover === "X" ? 0 : 1] ?? 0;
      const agreed = await confirmAction({
        title,
        yes,
        detail: detail(picture.required ?? 0, left),
      });
      if (position !== asked) return;
      if (!agreed) return begin({});
    }
    host.play(textOf(move));
  }

  /** @type {(place: Place, byTouch: boolean) => boolean} */
  function choose(place, byTouch) {
    if (begun.sent) return false;
    const move = moveAt(place);
    if (!move) {
      begin({ picked: begun.picked });
      host.refuse(movable ? explainRefusal(picture, split(place).board) : undefined);
      return false;
    }
    if (
      byTouch &&
      setting("touch") === "preview" &&
      !move.spendsFree &&
      moveAt(begun.tapped) !== move
    ) {
      const note = move.cell
        ? `${words.tapAgain} ${describeSend(move, mover)}`
        : words.tapAgainToClaim(move.board);
      begin({ tapped: place }, note);
      return false;
    }
    void play(move);
    return true;
  }

  /** @param {number} square A key of a block: a cell of the board in play, or else a board. */
  function pressSquare(square) {
    if (!movable) return host.refuse();
    const claiming = begun.picked && moveAt(`${begun.picked}0`);
    // Any other key moves on from a board that was picked for a claim.
    const picked = claiming && square !== begun.picked ? null : begun.picked;
    const board = picked ?? (begun.free ? null : picture.required);
    if (board) return void choose(`${board}${square}`, false);
    const move = picture.moves.find((legal) => legal.board === square);
    if (!move) return host.refuse(explainRefusal(picture, square));
    begin({ picked: square }, move.cell ? words.picked(square) : words.pickedClaim(square));
  }

  /** @param {Press} press */
  function press({ key, square }) {
    if (begun.sent && (square || key === "Escape")) return true;
    if (square) {
      pressSquare(square);
    } else if (key === "Escape") {
      begin({});
    } else if ((key === "KeyF" || key === "Numpad0") && picture.freeMoves) {
      if (movable && picture.moves.some((move) => move.spendsFree))
        begin({ free: true }, words.pickFreeBoard);
      else host.refuse(movable ? words.refusal.noFreeMove : undefined);
    } else {
      return grid.press(key);
    }
    return true;
  }

  /** @param {UltimateMove} move */
  function claimButton(move) {
    const onclick = (/** @type {MouseEvent} */ event) =>
      event.detail > 1 || choose(textOf(move), false);
    const button = h(
      "button",
      { class: "button primary", "aria-label": words.claimBoard(move.board), onclick },
      words.claim,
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
    const moved = view.state.position !== position;
    begun = moved || begun.sent || !mode.movable ? {} : begun;
    [picture, position, movable] = [boardOf(view), view.state.position, mode.movable];
    mover = markOf(view.state.turn);

    diagram.show(picture, { turn: mode.over ? null : view.state.turn, animate: mode.animate });
    for (const [place, cell] of grid.cells) {
      const move = moveAt(place);
      const legal = move && (move.spendsFree ? "free" : true);
      set(cell, {
        "aria-label": describeCell(picture, split(place), move, mover),
        "data-legal": legal,
      });
    }
    const claimable = movable ? picture.moves.filter((move) => move.cell === 0) : [];
    redraw(claims, claimable, () => claimable.map(claimButton));
    const dice = mode.over ? null : picture.dice;
    redraw(tray, [dice, view.history.length], () => dice && drawDice(dice, mode.animate));
    if (moved && movable) guideCursor();
    drawOverlays();
  }

  return {
    element,
    tray,
    show,
    press,
    suggest(move) {
      const { board, cell } = split(move);
      begun = { hint: move };
      grid.moveCursor(`${board}${cell || 5}`);
      drawOverlays();
      return words.place(board, cell);
    },
    setOverlays(overlays) {
      given = overlays;
      drawOverlays();
    },
  };
}
