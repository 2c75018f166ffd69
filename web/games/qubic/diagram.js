// Draws a position of Qubic: its four layers, and beside them the cube that they make.

/** @import { LinesBoard, View } from "../../api-types.js" */
/** @import { Focus } from "../parts/chooser.js" */
/** @import { Box } from "../parts/drawing.js" */

import { fill, redraw, svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import {
  cellOf,
  drawCaption,
  drawFocus,
  drawFrame,
  drawGrid,
  drawSign,
  drawTile,
  grown,
  upTo,
} from "../parts/drawing.js";
import { linesThrough } from "../parts/lines.js";
import { FIRST_ANGLE, spaceIn } from "../parts/space.js";
import { markOf } from "../parts/speech.js";

/** @typedef {{ layers: Box[], space: Box, small?: boolean }} Layout */

/** The layers in a column, each level with its sheet of the cube. @type {Layout} */
export const WIDE = {
  layers: upTo(4).map((i) => ({ x: 40, y: 10.5 + i * 225, width: 224, height: 204 })),
  space: { x: 296, y: 0, width: 600, height: 900 },
};

/** Two by two, for cells that a finger can hit. @type {Layout} */
export const SMALL = {
  layers: upTo(4).map((i) => ({
    x: 6 + (i % 2) * 326,
    y: 62 + (i >> 1) * 446,
    width: 304,
    height: 368,
  })),
  space: { x: 646, y: 90, width: 254, height: 740 },
  small: true,
};

/** Every cell's name, in the order of the server's `cells`. */
export const CELLS = upTo(64).map((i) => [i >> 4, (i >> 2) % 4, i % 4].map((n) => n + 1).join(""));

/** @param {string} cell */
const indexOf = (cell) => CELLS.indexOf(cell);

/** @param {View} view */
export const boardOf = (view) => /** @type {LinesBoard} */ (view.state.board);

/** @type {(board: LinesBoard) => (cell: string) => string} */
export const signsOf = (board) => (cell) => board.cells[indexOf(cell)];

/** @type {(layout: Layout, cell: string) => Box} */
export const boxOf = (layout, cell) =>
  cellOf(layout.layers[indexOf(cell) >> 4], 4, 4, indexOf(cell) % 16);

/** @type {(box: Box, layer: number, small?: boolean) => Element[]} */
const drawLayer = (box, layer, small) => [
  drawTile("layer", box),
  drawGrid(box, 4),
  small
    ? drawCaption(t("qubic-layer", { layer: layer + 1 }), box.x + 6, box.y - 28, "large")
    : drawCaption(`${layer + 1}`, box.x - 30, box.y + box.height / 2),
];

/**
 * @param {Layout} layout
 * @param {string} [label]
 */
export function createDiagram(layout, label) {
  const marks = CELLS.map(() => svg("g"));
  const [under, over, cube] = upTo(3).map(() => svg("g"));
  const layers = layout.layers.flatMap((box, i) => drawLayer(box, i, layout.small));
  const element = drawFrame(label, layers, under, marks, over, cube);
  const place = (/** @type {string} */ cell) => boxOf(layout, cell);

  /** @type {View} */
  let view;
  /** @type {Focus} */
  let focus = {};
  let space = spaceIn(4, layout.space, FIRST_ANGLE);

  /** Draws all that depends on where the user points. */
  function drawAround() {
    const board = boardOf(view);
    const [signAt, mover] = [signsOf(board), markOf(view.state.turn)];
    const { pointed, keyed, hint, ghost } = focus;
    const won = board.won.map((cells) => ({ cells, tone: signAt(cells[0]), won: true }));
    const lines = won.length > 0 || !pointed ? won : linesThrough(pointed, board.lines, signAt);
    const patches = [
      ...lines.flatMap(({ cells, tone }) =>
        cells
          .filter((cell) => won.length > 0 || cell !== pointed)
          .map((cell) => ({ cell, tone, kind: "overlay in-line" })),
      ),
      ...CELLS.filter((cell) => keyed && cell.startsWith(keyed)).map((cell) => ({
        cell,
        tone: mover,
        kind: "overlay in-line",
      })),
      ...(board.last && won.length === 0
        ? [{ cell: board.last, tone: undefined, kind: "last-move" }]
        : []),
      ...(pointed && won.length === 0
        ? [{ cell: pointed, tone: "ink", kind: "overlay pointed" }]
        : []),
    ];
    fill(
      under,
      patches.map(({ cell, kind, tone }) => drawTile(kind, grown(place(cell), -4), tone)),
    );
    fill(over, drawFocus(focus, mover, place));
    if (hint) patches.push({ cell: hint, tone: "good", kind: "overlay highlight" });
    fill(
      cube,
      space.draw({
        cells: board.cells,
        lines: lines.map((line) => ({ ...line, cells: line.cells.map(indexOf) })),
        patches: patches.map((patch) => ({ ...patch, cell: indexOf(patch.cell) })),
        ghost: ghost ? { cell: indexOf(ghost), mark: mover } : undefined,
      }),
    );
  }

  return {
    element,
    /** Call `showFocus` afterwards. @type {(next: View, animate?: boolean) => void} */
    show(next, animate) {
      const { cells } = boardOf((view = next));
      marks.forEach((slot, i) =>
        redraw(slot, cells[i], () => drawSign(cells[i], place(CELLS[i]), animate ? "fresh" : "")),
      );
    },
    /** @param {Focus} next */
    showFocus(next) {
      focus = next;
      drawAround();
    },
    /** @param {number} angle In degrees. */
    turn(angle) {
      space = spaceIn(4, layout.space, angle);
      drawAround();
    },
    /** The cell of the cube at a point of the diagram. @type {(x: number, y: number) => string | null} */
    cellAt: (x, y) => CELLS[space.cellAt(x, y) ?? -1] ?? null,
  };
}
