// A part of the page that shows one of several screens, each kept up to date while it is shown.

import { messageOf } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";

/**
 * @template State
 * @typedef {{ element: Element, show?: (state: State) => void }} Screen
 */

/**
 * Makes a screen. Its signal aborts when another takes its place.
 * @template State
 * @typedef {(state: State, signal: AbortSignal) => Screen<State> | Promise<Screen<State>>} Opener
 */

/**
 * @template State
 * @param {Element} element
 * @param {AbortSignal} signal
 * @returns {(key: string, open: Opener<State>, state: State) => void} Opens a screen if `key` is
 *   new, and gives it the state.
 */
export function createSlot(element, signal) {
  let [shown, visit] = ["", new AbortController()];
  /** @type {Screen<State> | null} */
  let screen = null;
  /** @type {State} */
  let latest;
  signal.addEventListener("abort", () => visit.abort());

  /** @type {(open: Opener<State>, own: AbortSignal) => Promise<void>} */
  async function change(open, own) {
    try {
      const opened = await open(latest, own);
      if (own.aborted) return;
      fill(element, (screen = opened).element);
      screen.show?.(latest);
    } catch (error) {
      if (own.aborted) return;
      // The next change tries again.
      [shown, screen] = ["", null];
      fill(element, h("p", { class: "page error", role: "alert" }, messageOf(error)));
    }
  }

  return (key, open, state) => {
    latest = state;
    if (signal.aborted) return;
    if (key === shown) return screen?.show?.(state);
    visit.abort();
    [shown, visit, screen] = [key, new AbortController(), null];
    void change(open, visit.signal);
  };
}
