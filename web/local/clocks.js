// The clocks of a game on one device. The game holds the time of each move that was made, and this
// the time of the one that is being thought about.

/** @import { Played } from "../api-types.js" */
/** @import { LocalGame } from "./local-game.js" */

import { announce } from "../lib/announce.js";
import { playSound } from "../lib/sound.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { createClockFace, LOW_MS } from "../screen/clock.js";
import { addressOf } from "./address.js";
import { atEnd } from "./local-game.js";

/**
 * The milliseconds that a seat has left after `history`.
 * @type {(game: LocalGame, history: Played[], seat: number) => number}
 */
function timeLeft({ clock }, history, seat) {
  if (!clock) return 0;
  const times = clock.times.filter((tenths, ply) => tenths && history[ply]?.seat === seat);
  return times.reduce(
    (ms, tenths) => ms + clock.increment * 1000 - tenths * 100,
    clock.initial * 1000,
  );
}

/**
 * They stand until the first move, and again after an undo, a reload or a look at another tab.
 * @param {object} options
 * @param {(seat: number) => void} options.onFlag
 * @param {() => void} options.onPause Called when they are paused or resumed outside `show`.
 * @param {AbortSignal} options.signal
 */
export function createClocks({ onFlag, onPause, signal }) {
  const faces = [0, 1].map(() => createClockFace(signal, { onLow }));
  /** The time spent in the position at `address`, which outlasts the page. */
  let spent = { address: "", ms: 0, .../** @type {object} */ (recall("thinking")) };
  /** When the running clock was started, or null if none runs. @type {number | null} */
  let since = null;
  let [paused, timer] = [true, 0];

  function onLow() {
    announce(t("online-low-time", { seconds: LOW_MS / 1000 }));
    playSound("notify");
  }

  function halt() {
    clearTimeout(timer);
    if (since === null) return;
    spent.ms += performance.now() - since;
    since = null;
    faces.forEach((face) => face.show(face.leftNow(), false));
    // A game without moves has the address of the next one like it.
    remember("thinking", spent.address.includes("moves=") ? spent : null);
  }

  /** Ends the turn, and gives the tenths of a second that it took. @param {LocalGame} game */
  function press(game) {
    halt();
    const ms = spent.address === addressOf(game) ? spent.ms : 0;
    [spent, paused] = [{ address: "", ms: 0 }, document.hidden];
    remember("thinking", null);
    return Math.ceil(ms / 100);
  }

  /** @type {(game: LocalGame, history: Played[], turn: number | null, over: boolean) => void} */
  function show(game, history, turn, over) {
    halt();
    const address = addressOf(game);
    const isTimed = turn !== null && !over && atEnd(game) && !game.seats[turn].level;
    if (isTimed && !paused && spent.address !== address) spent = { address, ms: 0 };
    const fell = atEnd(game) && game.ending?.by === "time";
    faces.forEach((face, seat) => {
      const thought = seat === turn && spent.address === address ? spent.ms : 0;
      const left = fell && seat === turn ? 0 : timeLeft(game, history, seat) - thought;
      const running = isTimed && !paused && seat === turn;
      face.show(left, running);
      if (running) [since, timer] = [performance.now(), setTimeout(() => onFlag(seat), left)];
    });
  }

  function pause() {
    paused = true;
    halt();
  }

  function leave() {
    const wasRunning = since !== null;
    pause();
    if (wasRunning) onPause();
  }

  /** The button that stops or starts them. @param {LocalGame} game */
  function choice(game) {
    const hasBegun = game.clock?.times.some(Boolean) || spent.address === addressOf(game);
    const start = hasBegun ? t("local-resume") : t("local-start-clock");
    function run() {
      if (paused) paused = false;
      else pause();
      onPause();
    }
    return { label: paused ? start : t("local-pause"), key: "KeyP", run };
  }

  document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
  window.addEventListener("pagehide", leave, { signal });
  signal.addEventListener("abort", pause);
  return { faces, show, press, pause, choice };
}
