// Pieces of the cousins' diagrams, which share the big board's square of 900 units.

/** @import { Child } from "../../lib/dom.js" */

import { SIZE } from "../ultimate/geometry.js";
import { drawMark } from "./marks.js";
import { svg } from "../../lib/dom.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** Where boards are drawn so small that some take another layout. */
export const SMALL_SCREEN = matchMedia("(max-width: 34rem), (max-height: 32rem)");

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/** @param {Box} box */
export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @type {(box: Box, by: number) => Box} */
export const grown = ({ x, y, width, height }, by) => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/**
 * One cell of a box that is cut into columns and rows. Cells count from 0 in reading order.
 * @type {(box: Box, columns: number, rows: number, index: number) => Box}
 */
export function cellOf(box, columns, rows, index) {
  const [width, height] = [box.width / columns, box.height / rows];
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return { x: box.x + column * width, y: box.y + row * height, width, height };
}

/**
 * An empty diagram.
 * @param {string | undefined} label What it shows, for screen readers. Without one it is hidden from them.
 * @param {...(Child | Child[])} parts
 */
export function drawFrame(label, ...parts) {
  const role = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg("svg", { class: "diagram", viewBox: `0 0 ${SIZE} ${SIZE}`, ...role }, ...parts);
}

/**
 * A rounded rectangle.
 * @param {string} kind Its class.
 * @param {Box} box
 * @param {string} [tone]
 */
export function drawTile(kind, { x, y, width, height }, tone) {
  const rx = Math.min(16, width / 6, height / 6);
  return svg("rect", { class: kind, x, y, width, height, rx, "data-tone": tone });
}

/**
 * The lines between the cells of a square grid.
 * @param {Box} box
 * @param {number} side Its cells each way.
 * @param {string} [kind] Its class.
 */
export function drawGrid({ x, y, width, height }, side, kind = "small-grid") {
  const cuts = upTo(side - 1).map((i) => (i + 1) / side);
  const d = cuts.map((at) => `M${x + at * width} ${y}v${height}M${x} ${y + at * height}h${width}`);
  return svg("path", { class: kind, d: d.join("") });
}

/**
 * X or O in the middle of a box, or nothing for any other sign.
 * @param {string | null} sign
 * @param {Box} box
 * @param {string} [extra] A class.
 */
export function drawSign(sign, box, extra = "") {
  if (sign !== "X" && sign !== "O") return null;
  const size = 0.6 * Math.min(box.width, box.height);
  return drawMark(sign, { ...middleOf(box), size, class: extra });
}

/**
 * A small heading, from its left end.
 * @type {(text: string, x: number, y: number, extra?: string) => Element}
 */
export const drawCaption = (text, x, y, extra = "") =>
  svg("text", { class: `caption ${extra}`, x, y }, text);

/**
 * What is drawn on cells while a move is being chosen: a hint, a first tap, and a faint mark.
 * @param {import("./chooser.js").Focus} focus
 * @param {string} mover X or O.
 * @param {(move: string) => Box} boxOf
 */
export const drawFocus = ({ hint, tapped, ghost }, mover, boxOf) => [
  hint && drawTile("overlay highlight", grown(boxOf(hint), -5), "good"),
  tapped && drawTile("overlay highlight", grown(boxOf(tapped), -5), mover),
  ghost && drawSign(mover, boxOf(ghost), "overlay ghost"),
];
