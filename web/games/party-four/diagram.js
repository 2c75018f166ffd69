// Draws a position of Party Four: every player's home board, and perhaps one of them enlarged.

/** @import { PartyBoard, Slot, View } from "../../api-types.js" */
/** @import { Focus } from "../parts/chooser.js" */
/** @import { Box } from "../parts/drawing.js" */

import { SIZE } from "../ultimate/geometry.js";
import { fill, redraw, set, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import {
  cellOf,
  drawCaption,
  drawFrame,
  drawTile,
  grown,
  middleOf,
  upTo,
} from "../parts/drawing.js";
import { drawDisc } from "./discs.js";

/** Each board is drawn on a square of these units, which is then scaled into its place. */
const UNITS = 450;
const HOLES = { x: 22, y: 74, width: 406, height: 348 };
const DISC = 50;
const ENLARGED = 690;

/** @param {View} view */
export const boardOf = (view) => /** @type {PartyBoard} */ (view.state.board);

/** The boards' numbers, from 1, in the rows that they are drawn in. @param {number} players */
export function rowsOf(players) {
  const across = players > 4 ? 3 : 2;
  const boards = upTo(players).map((i) => i + 1);
  return upTo(Math.ceil(players / across)).map((i) => boards.slice(i * across, (i + 1) * across));
}

/** The square that a board takes. @type {(players: number, board: number, enlarged?: boolean) => Box} */
function squareOf(players, board, enlarged) {
  const rows = rowsOf(players);
  const size = SIZE / rows[0].length;
  const row = rows.findIndex((boards) => boards.includes(board));
  const x = SIZE / 2 + (rows[row].indexOf(board) - rows[row].length / 2) * size;
  const y = SIZE / 2 + (row - rows.length / 2) * size;
  if (!enlarged) return { x, y, width: size, height: size };
  const shift = (SIZE - ENLARGED) / (SIZE - size);
  return { x: x * shift, y: y * shift, width: ENLARGED, height: ENLARGED };
}

/**
 * Where to point for a move: its column, and on to the edges of the board's square.
 * @type {(players: number, move: string, enlarged: number | null) => Box & { raised: boolean }}
 */
export function columnBox(players, move, enlarged) {
  const [board, column] = [...move].map(Number);
  const { x, y, width, height } = squareOf(players, board, board === enlarged);
  const [left, right] = [column - 1, column].map((edge) =>
    edge % 7 === 0 ? edge / 7 : (HOLES.x + (edge * HOLES.width) / 7) / UNITS,
  );
  return {
    x: x + left * width,
    y,
    width: (right - left) * width,
    height,
    raised: board === enlarged,
  };
}

/** @param {Pick<Slot, "column" | "row">} slot */
const holeOf = ({ column, row }) => middleOf(cellOf(HOLES, 7, 6, (6 - row) * 7 + column - 1));

/**
 * The discs that have fallen since the player to move last had a turn.
 * @param {View} view
 * @returns {Slot[]}
 */
function recentDiscs(view) {
  const { history, state } = view;
  const since = history.map(({ seat }) => seat).lastIndexOf(state.turn ?? -1);
  const recent = history.slice(Math.min(since + 1, history.length - 1)).map(({ text }) => text);
  return recent.map((move, i) => {
    const [board, column] = [...move].map(Number);
    const above = recent.slice(i + 1).filter((later) => later === move).length;
    return { board, column, row: stackOf(view, move).length - above };
  });
}

/** The seats whose discs are in a move's column, from the bottom. @type {(view: View, move: string) => number[]} */
export function stackOf(view, move) {
  const [board, column] = [...move].map(Number);
  const signs = upTo(6).map((row) => boardOf(view).boards[board - 1][(5 - row) * 7 + column - 1]);
  return signs.filter((sign) => sign !== ".").map((sign) => Number(sign) - 1);
}

/** @param {number} board */
function createRack(board) {
  const holes = upTo(42).map((i) => middleOf(cellOf(HOLES, 7, 6, i)));
  const discs = holes.map(() => svg("g"));
  const [rings, over] = [svg("g"), svg("g")];
  const element = svg(
    "g",
    { class: "rack", "data-board": board },
    drawTile("backdrop", { x: 0, y: 0, width: UNITS, height: UNITS }),
    drawTile("frame", grown(HOLES, 9)),
    drawDisc(board - 1, { x: 34, y: 36, size: 34 }),
    drawCaption(t("party-heading", { seat: board }), 60, 37),
    holes.map(({ x, y }) => svg("circle", { class: "hole", cx: x, cy: y, r: DISC / 2 - 1 })),
    discs,
    rings,
    over,
  );

  /** @type {(view: View, lit: boolean, animate: boolean) => void} */
  function show(view, lit, animate) {
    const { boards, won } = boardOf(view);
    const fours = won.filter(([first]) => first.board === board);
    const aside = won.length > 0 && fours.length === 0;
    set(element, { "data-lit": lit, "data-aside": aside, "data-falling": animate });
    [...boards[board - 1]].forEach((sign, i) =>
      redraw(discs[i], sign, () => {
        if (sign === ".") return null;
        const disc = drawDisc(Number(sign) - 1, { ...holes[i], size: DISC });
        const falling = svg("g", { class: animate ? "falling" : null }, disc);
        falling.style.setProperty("--fall", `${HOLES.y - 20 - holes[i].y}px`);
        return falling;
      }),
    );
    const ringed = view.state.outcome ? fours.flat() : recentDiscs(view);
    fill(
      rings,
      ringed
        .filter((slot) => slot.board === board)
        .map(holeOf)
        .map(({ x, y }) =>
          svg("circle", {
            class: won.length > 0 ? "ring won" : "ring",
            cx: x,
            cy: y,
            r: DISC / 2 + 2,
          }),
        ),
    );
  }

  /** @type {(view: View, focus: Focus) => void} */
  function showFocus(view, { hint, ghost, keyed }) {
    /** @param {string | undefined} move */
    const landing = (move) =>
      boardOf(view).landings.find((it) => it.board === board && `${board}${it.column}` === move);
    const [hinted, faint] = [landing(hint), landing(ghost)];
    /** @type {(slot: Slot, tone: string) => Element} */
    const column = (slot, tone) =>
      drawTile("overlay highlight", cellOf(HOLES, 7, 1, slot.column - 1), tone);
    fill(
      over,
      keyed === `${board}` &&
        upTo(7).map((i) => drawCaption(`${i + 1}`, holes[i].x - 9, holes[i].y, "strong")),
      hinted && column(hinted, "good"),
      faint && column(faint, "seat"),
      faint && drawDisc(view.state.turn ?? 0, { ...holeOf(faint), size: DISC }, "overlay ghost"),
    );
  }

  return { element, show, showFocus };
}

/**
 * @param {number} players
 * @param {string} [label]
 */
export function createDiagram(players, label) {
  const racks = upTo(players).map((i) => createRack(i + 1));
  const element = drawFrame(
    label,
    racks.map((rack) => rack.element),
  );
  /** @type {View} */
  let view;

  /** @param {number | null} board The one to draw large, over the others. */
  function enlarge(board) {
    racks.forEach((rack, i) => {
      const { x, y, width } = squareOf(players, i + 1, i + 1 === board);
      const transform = `translate(${x} ${y}) scale(${width / UNITS})`;
      const behind = board !== null && i + 1 !== board;
      set(rack.element, { transform, "data-enlarged": i + 1 === board, "data-behind": behind });
    });
    if (board) element.append(racks[board - 1].element);
  }

  enlarge(null);
  return {
    element,
    enlarge,
    /** @type {(next: View, look: { over?: boolean, animate?: boolean }) => void} */
    show(next, { over, animate = false }) {
      const { turn, legal } = (view = next).state;
      const seat = over || turn === null ? "" : `seat-${turn}`;
      set(element, { class: `diagram ${seat}`, "data-crowded": players > 4 });
      racks.forEach((rack, i) =>
        rack.show(view, !over && legal.some((move) => move.startsWith(`${i + 1}`)), animate),
      );
    },
    /** @param {Focus} focus */
    showFocus: (focus) => racks.forEach((rack) => rack.showFocus(view, focus)),
  };
}
