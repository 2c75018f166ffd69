// Lies over the cube, and turns it when it is dragged or takes the arrow keys.

/** @import { Box } from "../parts/drawing.js" */

import { h, set } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { lay } from "../parts/cells.js";
import { FIRST_ANGLE } from "../parts/space.js";

/** A press that moves fewer pixels than this is a click. */
const DRAG_PX = 5;
const DEGREES_PER_PX = 0.6;

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: 10, ArrowUp: 10, ArrowRight: -10, ArrowDown: -10 };

/**
 * @param {object} handlers Points are in the diagram's units.
 * @param {(angle: number) => void} handlers.onTurn
 * @param {(point: [number, number] | null) => void} handlers.onPoint
 * @param {(point: [number, number], byTouch: boolean) => void} handlers.onChoose
 */
export function createTurntable({ onTurn, onPoint, onChoose }) {
  let angle = FIRST_ANGLE;
  /** @type {{ x: number, angle: number, dragged: boolean, byTouch: boolean } | null} */
  let press = null;
  /** @type {Box} */
  let box;

  /** @param {number} to */
  function turn(to) {
    angle = (Math.round(to) + 3600) % 360;
    set(element, {
      "aria-valuenow": angle,
      "aria-valuetext": t("qubic-turned", { degrees: angle }),
    });
    onTurn(angle);
  }

  /** @type {(event: MouseEvent) => [number, number]} */
  function pointOf({ clientX, clientY }) {
    const { left, top, width } = element.getBoundingClientRect();
    const scale = box.width / width;
    return [box.x + (clientX - left) * scale, box.y + (clientY - top) * scale];
  }

  const element = h("div", {
    class: "turntable",
    role: "slider",
    tabindex: 0,
    title: t("qubic-drag"),
    "aria-label": t("qubic-turn"),
    "aria-valuemin": 0,
    "aria-valuemax": 359,
    "aria-valuenow": angle,
    onpointerdown(/** @type {PointerEvent} */ event) {
      press = { x: event.clientX, angle, dragged: false, byTouch: event.pointerType !== "mouse" };
      element.setPointerCapture(event.pointerId);
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      if (!press || !element.hasPointerCapture(event.pointerId))
        return event.pointerType === "mouse" && onPoint(pointOf(event));
      press.dragged ||= Math.abs(event.clientX - press.x) > DRAG_PX;
      if (press.dragged) turn(press.angle - (event.clientX - press.x) * DEGREES_PER_PX);
    },
    onpointerleave: () => onPoint(null),
    onclick(/** @type {MouseEvent} */ event) {
      if (press && !press.dragged && (press.byTouch || event.detail <= 1))
        onChoose(pointOf(event), press.byTouch);
      press = null;
    },
    onkeydown(/** @type {KeyboardEvent} */ event) {
      const step = STEPS[event.key];
      if (!step && event.key !== "Home") return;
      event.preventDefault();
      turn(step ? angle + step : FIRST_ANGLE);
    },
  });

  return {
    element,
    /** Turns the cube a step, or with none only tells `onTurn` the angle. @param {string} [arrow] */
    nudge: (arrow = "") => turn(angle + (STEPS[arrow] ?? 0)),
    /** @param {Box} next */
    place(next) {
      box = next;
      lay(element, box);
    },
  };
}
