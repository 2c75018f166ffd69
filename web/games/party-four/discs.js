// Each player's disc: a colour, and a symbol for those who cannot tell the colours apart.

import { svg } from "../../lib/dom.js";
import { t } from "../../lib/words.js";

/** By seat, on a disc of radius 50. */
const SYMBOLS = [
  "M-26-15l11-11L0-11l15-15 11 11L11 0l15 15-11 11L0 11l-15 15-11-11L-11 0z",
  "M-29 0a29 29 0 1 0 58 0 29 29 0 1 0-58 0M-15 0a15 15 0 1 1 30 0 15 15 0 1 1-30 0",
  "M0-31L28 19H-28z",
  "M0-33L25 0 0 33-25 0z",
  "M0-34l9 22 23 2-17 15 5 23L0 16l-20 12 5-23-17-15 23-2z",
  "M0 30C-44 0-24-38 0-14 24-38 44 0 0 30z",
  "M-21-21h42v42h-42z",
  "M-30-9h60v18h-60z",
];

/**
 * @param {number} seat
 * @param {{ x: number, y: number, size: number }} place Its centre and width.
 * @param {string} [extra] A class.
 */
export function drawDisc(seat, { x, y, size }, extra = "") {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  const parts = [svg("circle", { r: 50 }), svg("path", { d: SYMBOLS[seat] })];
  return svg("g", { class: `disc seat-${seat} ${extra}`, transform }, parts);
}

/** @param {number} seat */
export function seatIcon(seat) {
  const props = { class: "mark-icon", viewBox: "0 0 100 100", role: "img" };
  const disc = drawDisc(seat, { x: 50, y: 50, size: 100 });
  return svg("svg", { ...props, "aria-label": colourOf(seat) }, disc);
}

/** @param {number} seat */
export const colourOf = (seat) => t("party-seat", { seat: seat + 1 });
