// A cube of cells in three dimensions: its layers as sheets, one above another.

/** @import { Box } from "./drawing.js" */

import { drawMark } from "./marks.js";
import { svg } from "../../lib/dom.js";
import { middleOf, upTo } from "./drawing.js";

/** The turn, in degrees, at which no cell hides another. */
export const FIRST_ANGLE = 20;

/**
 * Cells count from 0: by layer from the top, then row from the back, then column.
 * @typedef {object} Scene
 * @property {string} cells `X`, `O` or `.` for each.
 * @property {{ cells: number[], tone: string, won?: boolean }[]} [lines]
 * @property {{ cell: number, kind: string, tone?: string }[]} [patches] Cells to colour, and their classes.
 * @property {{ cell: number, mark: "X" | "O" }} [ghost]
 */

/**
 * A cube of `side` cells each way, turned by `angle` degrees, that fits `box` at any angle.
 * @type {(side: number, box: Box, angle?: number) => Space}
 * @typedef {{ draw: (scene: Scene) => Element, cellAt: (x: number, y: number) => number | null }} Space
 */
export function spaceIn(side, box, angle = FIRST_ANGLE) {
  const [middle, gap, half] = [middleOf(box), box.height / side, (side - 1) / 2];
  const pitch = box.width / (side * Math.SQRT2);
  const squash = Math.min(0.7, (1.04 * gap) / box.width);
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 180));

  /** @type {(layer: number, row: number, column: number) => { x: number, y: number }} */
  function project(layer, row, column) {
    const [across, near] = [(column - half) * pitch, (row - half) * pitch];
    const y = (across * sin + near * cos) * squash + (layer - half) * gap;
    return { x: middle.x + across * cos - near * sin, y: middle.y + y };
  }

  /** @type {(cell: number) => [number, number, number]} */
  const split = (cell) => [
    Math.floor(cell / side ** 2),
    Math.floor(cell / side) % side,
    cell % side,
  ];
  /** @param {{ x: number, y: number }[]} points */
  const through = (points) =>
    `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  /** @type {(layer: number, row: number, column: number, reach: number) => { x: number, y: number }[]} */
  const corners = (layer, row, column, reach) =>
    [-1, 1, 1, -1].map((dx, i) =>
      project(layer, row + (i < 2 ? -reach : reach), column + dx * reach),
    );

  /** @param {number} layer */
  function drawSheet(layer) {
    const [from, to] = [-0.5, side - 0.5];
    const cuts = upTo(side - 1).flatMap((i) => [
      through([project(layer, i + 0.5, from), project(layer, i + 0.5, to)]),
      through([project(layer, from, i + 0.5), project(layer, to, i + 0.5)]),
    ]);
    return [
      svg("path", { class: "sheet", d: `${through(corners(layer, half, half, side / 2))}z` }),
      svg("path", { class: "small-grid", d: cuts.join("") }),
    ];
  }

  /** @type {(cell: number, sign: string, extra?: string) => Element | null} */
  function drawSign(cell, sign, extra) {
    if (sign !== "X" && sign !== "O") return null;
    const size = pitch * Math.min(0.6, squash * 0.98);
    return drawMark(sign, { ...project(...split(cell)), size, class: extra });
  }

  /** @param {Scene} scene */
  function draw({ cells, lines = [], patches = [], ghost }) {
    const [top, bottom] = [0, side - 1].map((layer) => corners(layer, half, half, side / 2));
    const posts = top.map((corner, i) => through([corner, bottom[i]]));
    return svg(
      "g",
      { class: "space" },
      svg("path", { class: "posts", d: posts.join("") }),
      upTo(side).flatMap(drawSheet),
      patches.map(({ cell, kind, tone }) =>
        svg("path", {
          class: kind,
          "data-tone": tone,
          d: `${through(corners(...split(cell), 0.46))}z`,
        }),
      ),
      lines.map(({ cells, tone, won }) =>
        svg("path", {
          class: won ? "overlay beam" : "overlay ray",
          "data-tone": tone,
          "stroke-width": pitch * (won ? 0.2 : 0.02) + 3,
          d: through(cells.map((cell) => project(...split(cell)))),
        }),
      ),
      [...cells].map((sign, cell) => drawSign(cell, sign)),
      ghost && drawSign(ghost.cell, ghost.mark, "overlay ghost"),
    );
  }

  /** @type {Space["cellAt"]} */
  function cellAt(x, y) {
    for (const layer of upTo(side)) {
      const [dx, dy] = [x - middle.x, (y - middle.y - (layer - half) * gap) / squash];
      const [row, column] = [dy * cos - dx * sin, dx * cos + dy * sin].map((length) =>
        Math.round(length / pitch + half),
      );
      if (Math.min(row, column) >= 0 && Math.max(row, column) < side)
        return (layer * side + row) * side + column;
    }
    return null;
  }

  return { draw, cellAt };
}
