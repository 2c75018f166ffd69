// A player's clock. The server keeps the time; this counts down from what it last said.

import { h, set, setText } from "../lib/dom.js";

/** Below this a clock shows tenths, and turns red. */
export const LOW_MS = 10_000;

/**
 * "1:05:00", "3:07" or "0:08.4". Rounded up, so that it shows zero only when the time is gone.
 * @param {number} ms
 */
export function clockText(ms) {
  const tenths = Math.ceil(ms / 100);
  if (tenths * 100 < LOW_MS) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/**
 * Needs the `live` style sheet.
 * @param {AbortSignal} signal Stops it.
 * @param {() => void} [onLow] Called when it runs down past {@link LOW_MS}.
 */
export function createClock(signal, onLow) {
  const element = h("span", { class: "clock", role: "timer" });
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** @type {(ms: number, running: boolean) => void} */
  function show(ms, running) {
    const since = performance.now();
    let low = ms < LOW_MS;
    function tick() {
      const left = Math.max(0, running ? ms - (performance.now() - since) : ms);
      if (!low && left < LOW_MS) onLow?.();
      low = left < LOW_MS;
      setText(element, clockText(left));
      set(element, { "data-running": running, "data-low": low });
      if (running && left > 0 && !signal.aborted)
        timer = setTimeout(tick, (left % (left <= LOW_MS ? 100 : 1000)) + 1);
    }
    clearTimeout(timer);
    tick();
  }

  return { element, show };
}
