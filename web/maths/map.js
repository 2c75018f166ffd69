// Draws a map of replies: a board whose empty squares each hold the map that follows a move there.

/** @import { ReplyMap } from "../api-types.js" */

import { columnOf, gridPath, NINE, rowOf, SIZE } from "../games/ultimate/geometry.js";
import { seatClass } from "../games/parts/marks.js";
import { svg } from "../lib/dom.js";

/** @typedef {{ x: number, y: number, size: number }} Box A square, by its centre and width. */

/** @type {Box} */
export const WHOLE = { x: SIZE / 2, y: SIZE / 2, size: SIZE };
/** How much of its square an inner board takes. */
const INNER = 0.86;

/** @type {(board: Box, cell: number, share?: number) => Box} */
export const inside = ({ x, y, size }, cell, share = INNER) => ({
  x: x + ((columnOf(cell) - 1) * size) / 3,
  y: y + ((rowOf(cell) - 1) * size) / 3,
  size: (size / 3) * share,
});

/** @param {Box} box */
const square = ({ x, y, size }) => `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z`;

/** @type {(mark: string, box: Box) => string} */
function markPath(mark, { x, y, size }) {
  const r = size / 2;
  if (mark === "X") return `M${x - r} ${y - r}l${size} ${size}m0 ${-size}l${-size} ${size}`;
  return `M${x - r} ${y}a${r} ${r} 0 0 0 ${size} 0a${r} ${r} 0 0 0 ${-size} 0`;
}

/**
 * Thousands of marks share a few paths, one for each look and depth, so that zooming stays smooth.
 * @param {ReplyMap} map
 * @param {string} you
 * @param {string} label
 */
export function drawMap(map, you, label) {
  /** @type {Map<string, { class: string, "stroke-width": number, d: string }>} */
  const paths = new Map();
  /** @type {(look: string, width: number, d: string) => void} */
  function add(look, width, d) {
    const key = `${look} ${width}`;
    paths.set(key, { class: look, "stroke-width": width, d: (paths.get(key)?.d ?? "") + d });
  }

  /** @type {(node: ReplyMap, box: Box) => void} */
  function draw({ cells, reply, winning, line, next }, box) {
    const unit = box.size / 100;
    add("map-grid", unit * 0.55, gridPath(box, box.size / 3, box.size / 2));
    for (const cell of NINE.filter((n) => cells[n - 1] !== ".")) {
      const mark = cells[cell - 1];
      const [look, width] = cell === reply ? ["map-reply", 4] : ["map-earlier", 1.3];
      add(`${look} ${seatClass(mark)}`, unit * width, markPath(mark, inside(box, cell, 0.55)));
    }
    if (line) {
      const [from, to] = [line[0], line[2]].map((cell) => inside(box, cell));
      const [dx, dy] = [(to.x - from.x) * 0.2, (to.y - from.y) * 0.2];
      add("map-line", unit * 1.3, `M${from.x - dx} ${from.y - dy}L${to.x + dx} ${to.y + dy}`);
    }
    for (const child of next) {
      const cell = child.after ?? 0;
      if (child.winning && !winning) add("map-winning", 0, square(inside(box, cell, 0.95)));
      draw(child, inside(box, cell));
    }
  }

  add("map-winning", 0, "");
  draw(map, WHOLE);
  const props = { class: `reply-map ${seatClass(you)}`, role: "img", "aria-label": label };
  const parts = [...paths.values()].map((path) => svg("path", path));
  return svg("svg", { ...props, viewBox: viewOf(WHOLE) }, parts);
}

/**
 * The `viewBox` that shows one board.
 * @param {Box} box
 */
export const viewOf = ({ x, y, size }) => `${x - size / 2} ${y - size / 2} ${size} ${size}`;

/**
 * A mark as the map draws it, for its key.
 * @param {string} mark
 * @param {"map-reply" | "map-earlier" | "map-winning" | "map-level"} look
 */
export function drawSample(mark, look) {
  const filled = look === "map-winning" || look === "map-level";
  const d = filled ? square(WHOLE) : markPath(mark, { ...WHOLE, size: SIZE * 0.7 });
  return svg(
    "svg",
    { class: `reply-map ${seatClass(mark)}`, viewBox: viewOf(WHOLE), "aria-hidden": true },
    svg("path", { class: look, d, "stroke-width": look === "map-reply" ? 170 : 60 }),
  );
}
