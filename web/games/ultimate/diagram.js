// Draws a position of Ultimate Tic-Tac-Toe, at any size, and updates it in place. It knows no
// rules and takes no input; `games/ultimate/board.js` makes it playable.

/** @import { Line, SmallBoard, UltimateBoard } from "../../api-types.js" */
/** @import { Overlay } from "./overlays.js" */

import { redraw, set, svg } from "../../lib/dom.js";
import { BOARD, boxOf, CELL, centreOf, gridPath, NINE, SIZE, strokeThrough } from "./geometry.js";
import { drawMark, seatClass } from "../parts/marks.js";
import { drawOverlay } from "./overlays.js";

/**
 * The server's `state.board`, or any part of it that has the cells.
 * @typedef {{ boards: (Pick<SmallBoard, "cells"> & Partial<SmallBoard>)[] }
 *   & Partial<Omit<UltimateBoard, "boards" | "last">>
 *   & { last?: { board: number, cell: number, wiped?: string | null } | null }} Picture
 */

/**
 * @typedef {object} Look
 * @property {number | null} [turn] The seat to move. Its colour lights the boards it may play in.
 * @property {boolean} [animate] Draws what is new with a pen stroke.
 * @property {Overlay[]} [overlays]
 */

/**
 * A cell's mark, tilted a little as a hand would draw it, and always the same way.
 * @param {number} board
 * @param {number} cell
 * @param {string} mark
 * @param {string} [extra]
 */
function cellMark(board, cell, mark, extra) {
  if (mark !== "X" && mark !== "O") return null;
  const tilt = (((board * 31 + cell * 17) % 7) - 3) * (mark === "X" ? 1 : 8);
  return drawMark(mark, { ...centreOf(`${board}${cell}`), size: CELL * 0.6, tilt, class: extra });
}

/**
 * @param {number} board
 * @param {SmallBoard["owner"]} owner
 * @param {string} fresh
 */
function ownerMark(board, owner, fresh) {
  const { x, y } = centreOf(`${board}`);
  if (owner === "neither")
    return svg("path", {
      class: `tie ${fresh}`,
      d: `M${x - 62} ${y - 27}h124m-124 54h124`,
      pathLength: 1,
    });
  if (owner !== "both") return owner && drawMark(owner, { x, y, size: BOARD * 0.7, class: fresh });
  return [
    drawMark("X", { x: x - 48, y: y - 48, size: BOARD * 0.42, class: fresh }),
    drawMark("O", { x: x + 48, y: y + 48, size: BOARD * 0.42, class: fresh }),
  ];
}

/**
 * @param {Line} line
 * @param {string} board The board that its cells are in, or "" for a line of boards.
 * @param {string} extra
 */
function strike({ mark, squares }, board, extra) {
  const d = strokeThrough(board + squares[0], board + squares[2], board ? 28 : 85);
  return svg("path", { class: `strike ${seatClass(mark)} ${extra}`, d, pathLength: 1 });
}

/**
 * The boards in which the player to move may play without spending a free move.
 * @param {Picture} picture
 */
function litBoards({ moves, required }) {
  if (!moves) return required ? [required] : [];
  return NINE.filter((board) =>
    moves.some((move) => move.board === board && move.cell > 0 && !move.spendsFree),
  );
}

/** @param {number} board */
function createSmallBoard(board) {
  const cells = NINE.map(() => svg("g"));
  const [lines, owner, wiped] = ["lines", "owner", "wiped"].map((name) =>
    svg("g", { class: name }),
  );
  const grid = svg("path", {
    class: "small-grid",
    d: gridPath(centreOf(`${board}`), CELL, CELL * 1.42),
  });
  const lastMove = svg("g");
  const ground = svg("rect", { class: "ground", ...boxOf(`${board}`) });
  const element = svg(
    "g",
    { "data-board": board },
    ground,
    lastMove,
    svg("g", { class: "cells" }, grid, cells, lines),
    owner,
    wiped,
  );

  /** @type {(picture: Picture, lit: boolean, fresh: string) => void} */
  function show(picture, lit, fresh) {
    const small = picture.boards[board - 1];
    const last = picture.last?.board === board ? picture.last : null;
    // When lines are counted, owning a board means nothing.
    const counts = picture.count?.of === "lines" ? null : (small.owner ?? null);
    const inPlay = small.refusal === null || small.refusal === "sent" || small.refusal === "dice";
    const aside =
      picture.lines?.length && !picture.lines.some((line) => line.squares.includes(board));
    set(element, {
      "data-aside": Boolean(aside),
      "data-owner": counts,
      "data-open": inPlay,
      "data-lit": lit,
    });
    cells.forEach((slot, i) =>
      redraw(slot, small.cells[i], () => cellMark(board, i + 1, small.cells[i], fresh)),
    );
    redraw(lines, small.lines, () =>
      (small.lines ?? []).map((line) => strike(line, `${board}`, fresh)),
    );
    redraw(owner, counts, () => ownerMark(board, counts, fresh));
    redraw(
      lastMove,
      last?.cell,
      () => last && svg("rect", { class: "last-move", ...boxOf(`${board}${last.cell}`) }),
    );
    redraw(wiped, last?.wiped, () =>
      [...(last?.wiped ?? "")].map((mark, i) => cellMark(board, i + 1, mark, fresh && "fading")),
    );
  }

  return { element, show };
}

/**
 * An empty diagram. `show` draws a position; `setOverlays` changes only what lies over it.
 * @param {string} [label] What it shows, for screen readers. Without one it is hidden from them.
 */
export function createDiagram(label) {
  const boards = NINE.map(createSmallBoard);
  const [lines, over] = [svg("g", { class: "winning" }), svg("g")];
  const grid = svg("path", { class: "big-grid", d: gridPath(centreOf("5"), BOARD, SIZE / 2 - 14) });
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  const parts = [lines, ...boards.map((board) => board.element), grid, over];
  const element = svg("svg", { class: "diagram", viewBox: `0 0 ${SIZE} ${SIZE}`, ...role }, parts);

  /** @param {Overlay[]} overlays */
  const setOverlays = (overlays) => redraw(over, overlays, () => overlays.map(drawOverlay));

  /** @type {(picture: Picture, look?: Look) => void} */
  function show(picture, { turn = null, animate = false, overlays } = {}) {
    const open = turn === null ? [] : litBoards(picture);
    // Lighting all nine would say nothing.
    const lit = open.length < NINE.length ? open : [];
    const fresh = animate ? "fresh" : "";
    set(element, {
      class: turn === null ? "diagram" : `diagram seat-${turn}`,
      "data-choice": lit.length > 1,
    });
    boards.forEach((board, i) => board.show(picture, lit.includes(i + 1), fresh));
    redraw(lines, picture.lines, () =>
      (picture.lines ?? []).map((line) => strike(line, "", fresh)),
    );
    if (overlays) setOverlays(overlays);
  }

  return { element, show, setOverlays };
}

/**
 * A finished diagram, for one that never changes.
 * @param {Picture} picture
 * @param {Look & { label?: string }} [look]
 */
export function drawDiagram(picture, look = {}) {
  const diagram = createDiagram(look.label);
  diagram.show(picture, look);
  return diagram.element;
}
