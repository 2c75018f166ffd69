// What can be drawn over a board: highlights, arrows, heat, labels and faint marks.

/** @import { UltimateBoard } from "../../api-types.js" */
/** @import { Place } from "./geometry.js" */

import { svg } from "../../lib/dom.js";
import { boxOf, CELL, centreOf, split } from "./geometry.js";
import { drawMark } from "../parts/marks.js";

/** @typedef {"ink" | "good" | "bad" | "X" | "O"} Tone */

/**
 * A heat `value` runs from -1 (bad) through 0 (clear) to 1 (good).
 * @typedef {{ kind: "highlight" | "target", at: Place, tone?: Tone }
 *   | { kind: "arrow", from: Place, to: Place, tone?: Tone }
 *   | { kind: "heat", at: Place, value: number }
 *   | { kind: "label", at: Place, text: string, corner?: boolean, tone?: Tone }
 *   | { kind: "ghost", at: Place, mark: "X" | "O" }} Overlay
 */

/** From the last move to the board where it sends. @type {(picture: UltimateBoard) => Overlay[]} */
export function arrowOfSend({ last, required }) {
  if (!last || !required || required === last.board) return [];
  return [{ kind: "arrow", from: `${last.board}${last.cell}`, to: `${required}` }];
}

/**
 * A bowed arrow that stops short of the centres of both places.
 * @param {Place} from
 * @param {Place} to
 */
function arrowPath(from, to) {
  const [a, b] = [centreOf(from), centreOf(to)];
  const bow = { x: (a.x + b.x) / 2 + (b.y - a.y) * 0.18, y: (a.y + b.y) / 2 - (b.x - a.x) * 0.18 };
  /** @type {(end: { x: number, y: number }, distance: number, turn?: number) => { x: number, y: number }} */
  const towardsBow = (end, distance, turn = 0) => {
    const angle = Math.atan2(bow.y - end.y, bow.x - end.x) + turn;
    return { x: end.x + Math.cos(angle) * distance, y: end.y + Math.sin(angle) * distance };
  };
  const gap = Math.min(CELL * 0.55, Math.hypot(b.x - a.x, b.y - a.y) / 5);
  const [tail, tip] = [towardsBow(a, gap), towardsBow(b, split(to).cell ? gap : 0)];
  const [left, right] = [0.55, -0.55].map((turn) => towardsBow(tip, 36, turn));
  return `M${tail.x} ${tail.y}Q${bow.x} ${bow.y} ${tip.x} ${tip.y}M${left.x} ${left.y}L${tip.x} ${tip.y} ${right.x} ${right.y}`;
}

/** @param {Overlay} overlay */
export function drawOverlay(overlay) {
  const props = {
    class: `overlay ${overlay.kind}`,
    "data-tone": "tone" in overlay && overlay.tone,
  };
  if (overlay.kind === "arrow")
    return svg("path", { ...props, d: arrowPath(overlay.from, overlay.to) });

  const { x, y } = centreOf(overlay.at);
  const placed = { ...props, "data-at": overlay.at };
  switch (overlay.kind) {
    case "ghost":
      return svg("g", placed, drawMark(overlay.mark, { x, y, size: CELL * 0.6 }));
    case "heat": {
      const opacity = Math.min(1, Math.abs(overlay.value)) * 0.55;
      return svg("rect", {
        ...placed,
        ...boxOf(overlay.at),
        "data-tone": overlay.value < 0 ? "bad" : "good",
        opacity,
      });
    }
    case "label": {
      const shift = overlay.corner ? CELL * 0.29 : 0;
      const size = overlay.corner ? 22 : split(overlay.at).cell ? 32 : 120;
      return svg(
        "text",
        { ...placed, x: x + shift, y: y + shift, "font-size": size },
        overlay.text,
      );
    }
    default:
      return svg("rect", { ...placed, ...boxOf(overlay.at) });
  }
}
