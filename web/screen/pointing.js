// A move in a list that shows itself on the board.

/**
 * Listeners for an element that tell when the mouse or the keyboard's focus comes and goes. A
 * finger cannot point: its tap goes to the move.
 * @param {(pointed: boolean) => void} onPoint
 */
export const pointing = (onPoint) => ({
  onpointerenter: (/** @type {PointerEvent} */ event) =>
    event.pointerType === "mouse" && onPoint(true),
  onpointerleave: () => onPoint(false),
  onfocus: (/** @type {{ target: Element }} */ { target }) =>
    target.matches(":focus-visible") && onPoint(true),
  onblur: () => onPoint(false),
});
