// The row of buttons under the move list, and their keys.

import { h, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { icon } from "../ui/icons.js";
import { withKey } from "../ui/keys.js";

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {import("../ui/icons.js").Icon} icon
 * @property {(signal: AbortSignal) => unknown} run `signal` aborts once the control cannot be used,
 *   so that a question does not outlive its reason.
 * @property {() => boolean} [enabled] Asked again whenever the screen is shown.
 * @property {() => boolean} [shown] Likewise. A control that is not shown has no keys.
 * @property {string[]} [keys] As in a `Press`. Not keys of a block.
 * @property {boolean} [repeats] Whether a double click runs it twice.
 */

/** @param {Control[]} controls */
export function createControls(controls) {
  /** @type {Map<Control, AbortController>} */
  const running = new Map();

  /** @param {Control} control */
  function run(control) {
    if (control.enabled?.() === false) return;
    const use = new AbortController();
    running.set(control, use);
    control.run(use.signal);
  }

  const buttons = controls.map((control) => {
    const title = control.keys && withKey(control.label, control.keys[0]);
    const onclick = (/** @type {MouseEvent} */ event) =>
      (event.detail <= 1 || control.repeats) && run(control);
    return h(
      "button",
      { type: "button", title, "data-icon": control.icon, onclick },
      icon(control.icon),
      h("span", {}, control.label),
    );
  });

  return {
    element: h(
      "div",
      { class: "controls", role: "group", "aria-label": t("screen-controls") },
      buttons,
    ),
    show: () =>
      controls.forEach((control, i) => {
        const [disabled, hidden] = [control.enabled?.() === false, control.shown?.() === false];
        // A button that is really disabled would drop the keyboard's focus.
        set(buttons[i], { "aria-disabled": disabled || null, hidden });
        if (disabled || hidden) running.get(control)?.abort();
      }),
    /** @param {string} key */
    press(key) {
      const control = controls.find(
        ({ keys, shown }) => keys?.includes(key) && shown?.() !== false,
      );
      if (control) run(control);
      return Boolean(control);
    },
  };
}
