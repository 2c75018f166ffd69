// An on-off switch that shows what it is told to, not what was pressed.

import { h, set } from "../lib/dom.js";

/**
 * @param {string} label
 * @param {(on: boolean) => unknown} onChange
 */
export function createSwitch(label, onChange) {
  let on = false;
  const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || onChange(!on);
  const props = { type: "button", class: "switch", role: "switch", "aria-checked": on, onclick };
  const element = h("button", props, label);
  return {
    element,
    show: (/** @type {boolean} */ now) => set(element, { "aria-checked": (on = now) }),
  };
}
