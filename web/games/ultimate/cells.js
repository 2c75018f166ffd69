// The 81 cells as things to point at, focus and choose: a grid that lies over the diagram.

/** @import { Place } from "../../board/geometry.js" */

import { columnOf, NINE, rowOf, split } from "../../board/geometry.js";
import { h, set } from "../../lib/dom.js";
import { words } from "../../words/ultimate.js";

/** A second tap this soon after a move belongs to the tap that made it. */
const DOUBLE_TAP_MS = 350;

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(x: number, y: number) => Place} */
const placeAt = (x, y) =>
  `${Math.floor(y / 3) * 3 + Math.floor(x / 3) + 1}${(y % 3) * 3 + (x % 3) + 1}`;

/**
 * @param {object} handlers
 * @param {(place: Place | null) => void} handlers.onPoint The mouse or the keyboard's focus moved.
 * @param {(place: Place, byTouch: boolean) => boolean} handlers.onChoose Returns whether it played a move.
 */
export function createCells({ onPoint, onChoose }) {
  /** @type {Map<Place, HTMLElement>} */
  const cells = new Map();
  let cursor = "55";
  let byTouch = false;
  let played = { place: "", time: 0 };

  /** @param {Place} place */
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

  const rows = NINE.map((_, y) =>
    h(
      "div",
      { role: "row" },
      NINE.map((_, x) => createCell(placeAt(x, y))),
    ),
  );
  const onpointerleave = (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && onPoint(null);
  const element = h(
    "div",
    { class: "cell-grid", role: "grid", "aria-label": words.board, onpointerleave },
    rows,
  );
  const hasFocus = () => element.contains(document.activeElement);

  /**
   * Makes a cell the one that Tab and the arrows start from.
   * @param {Place} place
   */
  function moveCursor(place) {
    cursor = place;
    for (const [at, cell] of cells) set(cell, { tabindex: at === place ? 0 : -1 });
    if (element.querySelector(":focus-visible")) cells.get(place)?.focus();
  }

  /**
   * Takes the arrows, Enter and Space.
   * @param {string} key
   */
  function press(key) {
    const step = STEPS[key];
    if (step) {
      const { board, cell } = split(cursor);
      /** @type {(axis: (square: number) => number, by: number) => number} */
      const along = (axis, by) => Math.min(8, Math.max(0, axis(board) * 3 + axis(cell) + by));
      const next = hasFocus() ? placeAt(along(columnOf, step[0]), along(rowOf, step[1])) : cursor;
      cells.get(next)?.focus();
      onPoint(next);
      return true;
    }
    if (!hasFocus() || (key !== "Enter" && key !== "Space")) return false;
    onChoose(cursor, false);
    return true;
  }

  return { element, cells, press, moveCursor, cursor: () => cursor };
}
