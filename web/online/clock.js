// A player's clock in a game whose time the server keeps.

import { set, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { createClockFace, VERDICT_MS } from "../screen/clock.js";
import { watchConnection } from "./socket.js";

/**
 * Needs the `clock` style sheet. While the line is down it shows as unsure, and counts on as the
 * worst case: the server's clock stands still if the server is what is down.
 * @param {AbortSignal} signal Stops it.
 * @param {() => void} [onLow]
 */
export function createClock(signal, onLow) {
  let [cutOff, waiting] = [false, false];
  const face = createClockFace(signal, {
    onLow,
    onDraw(left, running) {
      // A flag that has not fallen in time shows that the server counts otherwise.
      const unsure = running && (cutOff || left <= -VERDICT_MS);
      if (unsure && left <= 0) setText(face.element, "–:––");
      set(face.element, { "data-unsure": unsure, title: unsure && t("online-unsure-clock") });
    },
  });

  /**
   * @param {number} ms
   * @param {boolean} running
   * @param {boolean} [waits] Whether the server stops it while this page is cut off.
   */
  function show(ms, running, waits = false) {
    waiting = waits;
    face.show(ms, running);
  }

  watchConnection((line) => {
    cutOff = line !== "up";
    if (cutOff && waiting) face.show(face.leftNow(), false);
    else face.draw();
  }, signal);
  return { element: face.element, show };
}
