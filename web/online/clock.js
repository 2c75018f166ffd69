// A player's clock. The server keeps the time; this counts down from what it last said.

import { h, set, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { watchConnection } from "./socket.js";

/** Below this a clock shows tenths, and turns red. */
export const LOW_MS = 10_000;
/** A flag that has not fallen this long after zero shows that the server counts otherwise. */
const VERDICT_MS = 2500;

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
 * Needs the `online` style sheet. While the line is down it shows as unsure, and counts on as the
 * worst case: the server's clock stands still if the server is what is down.
 * @param {AbortSignal} signal Stops it.
 * @param {() => void} [onLow] Called when it runs down past {@link LOW_MS}.
 */
export function createClock(signal, onLow) {
  const element = h("span", { class: "clock", role: "timer" });
  let said = { ms: 0, at: 0, running: false, waits: false };
  let [timer, low, cutOff] = [0, true, false];
  signal.addEventListener("abort", () => clearTimeout(timer));

  const leftNow = () => said.ms - (said.running ? performance.now() - said.at : 0);

  function tick() {
    const left = leftNow();
    const unsure = said.running && (cutOff || left <= -VERDICT_MS);
    if (!low && left < LOW_MS) onLow?.();
    low = left < LOW_MS;
    setText(element, unsure && left <= 0 ? "–:––" : clockText(Math.max(0, left)));
    const title = unsure && t("online-unsure-clock");
    set(element, { "data-running": said.running, "data-low": low, "data-unsure": unsure, title });
    clearTimeout(timer);
    const pace = left <= LOW_MS ? 100 : 1000;
    if (said.running && left > -VERDICT_MS && !signal.aborted)
      timer = setTimeout(tick, (left > 0 ? left % pace : pace) + 1);
  }

  /**
   * @param {number} ms
   * @param {boolean} running
   * @param {boolean} [waits] Whether the server stops it while this page is cut off.
   */
  function show(ms, running, waits = false) {
    said = { ms, at: performance.now(), running, waits };
    low = ms < LOW_MS;
    tick();
  }

  watchConnection((line) => {
    cutOff = line !== "up";
    if (cutOff && said.waits) said = { ...said, ms: leftNow(), running: false };
    tick();
  }, signal);
  return { element, show };
}
