// The screen of a lesson or a puzzle: a playable board, and a coach who speaks beside it.

/** @import { View } from "../api-types.js" */
/** @import { Overlay } from "../games/ultimate/overlays.js" */
/** @import { Child } from "../lib/dom.js" */

import { markIcon } from "../games/parts/marks.js";
import { createBoard } from "../games/ultimate/board.js";
import { describeLastMove, lastMoveScored, markOf } from "../games/ultimate/narration.js";
import { announce } from "../lib/announce.js";
import { fetchView, messageOf } from "../lib/api.js";
import { pause } from "../lib/connection.js";
import { fill, h, redraw, set, setText } from "../lib/dom.js";
import { loadStyles } from "../lib/router.js";
import { playSound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { button } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { listenToKeys } from "../ui/keys.js";

/** Long enough to see one move before the next is drawn. */
const REPLY_MS = 550;

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => unknown} [run]
 * @property {string} [href] Makes it a link.
 * @property {boolean} [primary]
 * @property {boolean} [repeats] Whether a double click runs it twice.
 */

/**
 * @typedef {object} Speech
 * @property {string} headline
 * @property {string} text
 * @property {"good" | "bad"} [tone] Without one it is a task, for the player to move.
 * @property {Action[]} [actions] A primary one takes the keyboard's focus.
 */

/**
 * @param {object} options
 * @param {(move: string) => Promise<void>} options.onMove Call `show` when the board should take
 *   another. If it fails, the board goes back and says why.
 * @param {(Child | Child[])[]} [options.aside] Shown under the coach.
 * @param {AbortSignal} options.signal
 */
export async function createStage({ onMove, aside = [], signal }) {
  await loadStyles("stage");
  /** @type {View} */
  let view;
  /** @type {Action[]} */
  let actions = [];
  /** From a move until the coach has answered it, the buttons wait. */
  let judging = false;
  /** Ends the moves that are being played out. */
  let playing = new AbortController();
  signal.addEventListener("abort", () => playing.abort());

  const board = createBoard({
    play(move) {
      judging = true;
      void attempt(() => onMove(move)).then(() => (judging = false));
    },
    refuse(reason) {
      if (!reason) return;
      note(reason, true);
      playSound("refuse");
    },
    note,
  });
  const [title, about] = [h("h1"), h("p", { class: "soft" })];
  const [headline, text, remark] = [h("h2"), h("p"), h("p", { class: "remark" })];
  const coach = h("div", { class: "coach" }, headline, text, remark);
  const buttons = h("div", { class: "buttons" });
  const element = h(
    "div",
    { class: "game stage" },
    h("div", { class: "game-board" }, board.element),
    h("div", { class: "game-panel" }, h("header", {}, title, about), coach, buttons, ...aside),
  );

  /** @type {(line: string, refusal?: boolean) => void} */
  function note(line, refusal = false) {
    setText(remark, line);
    set(remark, { "data-refusal": refusal });
    if (line) announce(line);
  }

  /**
   * Runs something that talks to the server. A failure puts the board back, and is told.
   * @param {() => unknown} task
   */
  async function attempt(task) {
    const [before, movable] = [view, element.hasAttribute("data-movable")];
    try {
      await task();
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      show(before, { movable });
      note(messageOf(error), true);
    }
  }

  /**
   * @param {View} next
   * @param {{ movable?: boolean, animate?: boolean, overlays?: Overlay[] }} [mode]
   */
  function draw(next, { movable = false, animate = false, overlays = [] } = {}) {
    view = next;
    note("");
    board.show(view, { movable, over: Boolean(view.state.outcome), animate });
    board.setOverlays(overlays);
    set(element, { "data-ply": view.history.length, "data-movable": movable });
  }

  /** Shows a position, and drops any moves that were being played out. @type {typeof draw} */
  function show(next, mode) {
    playing.abort();
    playing = new AbortController();
    draw(next, mode);
  }

  /**
   * Plays a move on the position shown, for eye and ear, and gives the position after it.
   * @param {string} move
   * @param {{ wait?: boolean }} [pace] `wait` first leaves time to see the move before.
   */
  async function play(move, { wait = false } = {}) {
    const { signal: stopped } = playing;
    if (wait) draw(view);
    const [next] = await Promise.all([
      fetchView({ ...view.game, moves: [...view.game.moves, move] }, stopped),
      wait && pause(REPLY_MS, stopped),
    ]);
    stopped.throwIfAborted();
    draw(next, { animate: true });
    announce(describeLastMove(next));
    playSound(lastMoveScored(next) ? "capture" : wait ? "reply" : "move");
    return next;
  }

  /** @type {(action: Action, index: number) => HTMLElement} */
  function drawAction({ label, href, primary, repeats }, index) {
    if (href) return h("a", { class: primary ? "button primary" : "button", href }, label);
    // The second click of two would land on whatever button has taken this one's place.
    const onclick = (/** @type {MouseEvent} */ event) =>
      judging || (event.detail > 1 && !repeats) || attempt(() => actions[index]?.run?.());
    return button(label, onclick, { primary });
  }

  /** @param {Speech} speech */
  function say(speech) {
    const { tone } = speech;
    const focused = buttons.contains(document.activeElement);
    const fresh = headline.textContent !== speech.headline || text.textContent !== speech.text;
    const sign = tone
      ? icon(tone === "good" ? "check" : "close")
      : markIcon(markOf(view.state.turn));
    set(coach, { "data-tone": tone });
    fill(headline, sign, speech.headline);
    setText(text, speech.text);
    if (fresh) announce(t("stage-speech", { headline: speech.headline, text: speech.text }));

    actions = speech.actions ?? [];
    redraw(buttons, actions, () => actions.map(drawAction));
    const dropped = focused && !buttons.contains(document.activeElement);
    const target =
      buttons.querySelector(".primary") ?? (dropped && element.querySelector('[tabindex="0"]'));
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  listenToKeys((press) => Boolean(view) && board.press(press), signal);
  return {
    element,
    show,
    play,
    say,
    note,
    attempt,
    view: () => view,
    /** Aborts when another position is shown, or the user leaves. */
    signal: () => playing.signal,
    setOverlays: board.setOverlays,
    /** Points at a move on the board, and gives its name. */
    suggest: board.suggest,
    /** @type {(heading: string, line: Child | Child[]) => void} */
    name(heading, line) {
      setText(title, heading);
      fill(about, line);
    },
  };
}
