// A board's cells as things to point at, focus and choose: a grid that lies over its diagram.

/** @import { Box } from "./drawing.js" */

import { SIZE } from "../ultimate/geometry.js";
import { h, set } from "../../lib/dom.js";

/** A second tap this soon after a move belongs to the tap that made it. */
const DOUBLE_TAP_MS = 350;

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {<T>(list: T[], index: number) => T} */
const nearest = (list, index) => list[Math.min(list.length - 1, Math.max(0, index))];

/**
 * @param {object} grid
 * @param {string} grid.label
 * @param {string[][]} grid.rows The name of each cell, as the arrows travel over them.
 * @param {string} grid.cursor The cell that the keyboard starts from.
 * @param {string} [grid.look] Its class. Without one, `place` must say where each cell lies.
 * @param {(place: string | null) => void} grid.onPoint The mouse or the keyboard's focus moved.
 * @param {(place: string, byTouch: boolean) => boolean} grid.onChoose Returns whether it played a move.
 */
export function createCells({ label, rows, cursor, look = "placed-cells", onPoint, onChoose }) {
  /** @type {Map<string, HTMLElement>} */
  const cells = new Map();
  let byTouch = false;
  let played = { place: "", time: 0 };

  /** @param {string} place */
  function createCell(place) {
    const cell = h("div", {
      role: "gridcell",
      "data-cell": place,
      tabindex: place === cursor ? 0 : -1,
      onpointerdown: (/** @type {PointerEvent} */ event) =>
        (byTouch = event.pointerType !== "mouse"),
      onpointerenter: (/** @type {PointerEvent} */ event) =>
        event.pointerType === "mouse" && onPoint(place),
      onfocus: () => {
        moveCursor(place);
        if (cell.matches(":focus-visible")) onPoint(place);
      },
      onblur: () => onPoint(null),
      onclick: (/** @type {MouseEvent} */ event) => {
        // The first click may have been on a dialog that has since closed.
        if (event.detail > 1 && !byTouch) return;
        const doubled =
          event.detail > 1 || (byTouch && event.timeStamp - played.time < DOUBLE_TAP_MS);
        if (doubled && place === played.place) return;
        played = { place: onChoose(place, byTouch) ? place : "", time: event.timeStamp };
      },
    });
    cells.set(place, cell);
    return cell;
  }

  const onpointerleave = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && onPoint(null);
  const element = h(
    "div",
    { class: look, role: "grid", "aria-label": label, onpointerleave },
    rows.map((row) => h("div", { role: "row" }, row.map(createCell))),
  );
  const hasFocus = () => element.contains(document.activeElement);

  /**
   * Makes a cell the one that Tab and the arrows start from.
   * @param {string} place
   */
  function moveCursor(place) {
    cursor = place;
    for (const [at, cell] of cells) set(cell, { tabindex: at === place ? 0 : -1 });
    if (element.querySelector(":focus-visible")) cells.get(place)?.focus();
  }

  /** Brings the keyboard here. */
  function focus(place = cursor) {
    cells.get(place)?.focus();
    onPoint(place);
  }

  /**
   * Takes the arrows, Enter and Space.
   * @param {string} key
   */
  function press(key) {
    const step = STEPS[key];
    if (step) {
      const y = rows.findIndex((row) => row.includes(cursor));
      const x = rows[y].indexOf(cursor);
      focus(hasFocus() ? nearest(nearest(rows, y + step[1]), x + step[0]) : cursor);
      return true;
    }
    if (!hasFocus() || (key !== "Enter" && key !== "Space")) return false;
    onChoose(cursor, false);
    return true;
  }

  return {
    element,
    press,
    focus,
    hasFocus,
    moveCursor,
    cursor: () => cursor,
    /**
     * A `blank` cell has room for its coordinates.
     * @param {(place: string) => { label: string, legal?: boolean | string, blank?: boolean }} describe
     */
    describe(describe) {
      for (const [place, cell] of cells) {
        const { label, legal, blank = Boolean(legal) } = describe(place);
        set(cell, { "aria-label": label, "data-legal": legal, "data-blank": blank });
      }
    },
    /** Outlines one cell, or none. @param {string} [place] */
    outline(place) {
      for (const [at, cell] of cells) set(cell, { "data-outlined": at === place });
    },
    /** @param {(place: string) => Box} boxOf */
    place(boxOf) {
      for (const [place, cell] of cells) lay(cell, boxOf(place));
    },
  };
}

/**
 * Lays an element over a part of the diagram.
 * @param {HTMLElement} element
 * @param {Box & { raised?: boolean }} box In the diagram's units. Raised ones cover the others.
 */
export function lay({ style }, { x, y, width, height, raised }) {
  [style.left, style.top, style.width, style.height] = [x, y, width, height].map(
    (length) => `${(100 * length) / SIZE}%`,
  );
  style.zIndex = raised ? "1" : "";
}
