// X and O as pen strokes.

import { svg } from "../../lib/dom.js";

/** The strokes of each mark, on a square from -50 to 50. */
const STROKES = {
  X: ["M-39-41Q-3-3 40 41", "M40-41Q2-4-40 41"],
  O: ["M5-43.5C-21-46-43-26-43 0C-43 24-24 44 0 44C24 44 43 24 43 0C43-24 24-43-2-43"],
};

/** @typedef {keyof typeof STROKES} Mark */

/**
 * The class that gives a mark's colour to an element.
 * @param {string} mark
 */
export const seatClass = (mark) => (mark === "X" ? "seat-0" : "seat-1");

/**
 * A mark to place in an SVG. With the class `fresh` it is drawn stroke by stroke.
 * @param {Mark} mark
 * @param {{ x: number, y: number, size: number, tilt?: number, class?: string }} place Its centre and width.
 */
export function drawMark(mark, { x, y, size, tilt = 0, class: extra = "" }) {
  const transform = `translate(${x} ${y}) rotate(${tilt}) scale(${size / 100})`;
  const strokes = STROKES[mark].map((d) => svg("path", { d, pathLength: 1 }));
  return svg(
    "g",
    { class: `mark ${seatClass(mark)} ${extra}`, transform, "data-mark": mark },
    strokes,
  );
}

/**
 * A mark to place among text.
 * @param {Mark} mark
 */
export function markIcon(mark) {
  const props = { class: "mark-icon", viewBox: "-56 -56 112 112", role: "img", "aria-label": mark };
  return svg("svg", props, drawMark(mark, { x: 0, y: 0, size: 100 }));
}
