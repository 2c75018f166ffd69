// Draws a position of ordinary tic-tac-toe.

/** @import { LinesBoard, View } from "../../api-types.js" */
/** @import { Focus } from "../parts/chooser.js" */

import { SIZE, strokeThrough } from "../ultimate/geometry.js";
import { seatClass } from "../parts/marks.js";
import { fill, redraw, svg } from "../../lib/dom.js";
import {
  cellOf,
  drawFocus,
  drawFrame,
  drawGrid,
  drawSign,
  drawTile,
  grown,
  upTo,
} from "../parts/drawing.js";
import { markOf } from "../parts/speech.js";

const WHOLE = { x: 0, y: 0, width: SIZE, height: SIZE };

/** @param {View} view */
export const boardOf = (view) => /** @type {LinesBoard} */ (view.state.board);

/** @param {string} cell */
export const boxOf = (cell) => cellOf(WHOLE, 3, 3, Number(cell) - 1);

/** @param {string} [label] */
export function createDiagram(label) {
  const marks = upTo(9).map(() => svg("g", { class: "big-mark" }));
  const [last, won, over] = [
    svg("g"),
    svg("g", { class: "winning" }),
    svg("g", { class: "big-mark" }),
  ];
  const element = drawFrame(
    label,
    last,
    won,
    drawGrid(grown(WHOLE, -14), 3, "big-grid"),
    marks,
    over,
  );
  let mover = "X";

  /** @type {(view: View, animate?: boolean) => void} */
  function show(view, animate) {
    const board = boardOf(view);
    const fresh = animate ? "fresh" : "";
    mover = markOf(view.state.turn);
    marks.forEach((slot, i) =>
      redraw(slot, board.cells[i], () => drawSign(board.cells[i], boxOf(`${i + 1}`), fresh)),
    );
    fill(
      last,
      board.won.length === 0 && board.last && drawTile("last-move", grown(boxOf(board.last), -26)),
    );
    redraw(won, board.won, () =>
      board.won.map(([from, , to]) => {
        const look = `strike ${seatClass(board.cells[Number(from) - 1])} ${fresh}`;
        return svg("path", { class: look, d: strokeThrough(from, to, 85), pathLength: 1 });
      }),
    );
  }

  /** @param {Focus} focus */
  const showFocus = (focus) =>
    fill(
      over,
      drawFocus(focus, mover, (cell) => grown(boxOf(cell), -10)),
    );
  return { element, show, showFocus };
}
