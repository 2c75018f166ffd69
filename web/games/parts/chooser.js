// What every board does on the way to a move: pointing, a first tap, first keys, a hint.

/** @import { View } from "../../api-types.js" */
/** @import { BoardHost } from "../index.js" */

import { setting } from "../../lib/settings.js";

/**
 * What the user has begun in this position.
 * @typedef {object} Begun
 * @property {string} [tapped] The place of a first tap.
 * @property {string} [keyed] What the first keys of a move have said.
 * @property {string} [hint]
 * @property {string} [sent] A move on its way.
 */

/**
 * `ghost` is the move to show faintly, and `pointed` the place of interest, legal or not.
 * @typedef {Begun & { ghost?: string, pointed?: string }} Focus
 */

/**
 * @param {BoardHost} host
 * @param {object} board
 * @param {(focus: Focus) => void} board.onFocus
 * @param {(place: string) => string} board.whyNot
 * @param {(move: string) => string | null} board.preview What a first tap says; null to need no second.
 * @param {(place: string) => string[]} [board.meanings] The moves that a place may stand for.
 * @param {(move: string, signal: AbortSignal) => Promise<boolean> | null} [board.confirm] Asks
 *   before a move, if need be. `signal` aborts when the move can no longer be made.
 */
export function createChooser(host, board) {
  const { onFocus, whyNot, preview, meanings = (place) => [place], confirm } = board;
  let position = "";
  /** Empty unless the user may move. @type {Set<string>} */
  let legal = new Set();
  /** @type {string | undefined} */
  let pointed;
  /** @type {Begun} */
  let begun = {};
  let asking = new AbortController();

  /** @param {string | undefined} place */
  const moveAt = (place) => (place ? meanings(place).find((move) => legal.has(move)) : undefined);

  function draw() {
    const place = begun.tapped ?? pointed;
    onFocus({ ...begun, ghost: begun.sent ?? moveAt(place), pointed: place });
  }

  /** @type {(step: Begun, note?: string) => void} */
  function begin(step, note = "") {
    begun = { hint: begun.hint, ...step };
    host.note(note);
    draw();
  }

  /** @param {string} place */
  const refuse = (place) => host.refuse(legal.size > 0 ? whyNot(place) : undefined);

  /** @param {string} move */
  async function play(move) {
    const asked = position;
    begin({ sent: move });
    const question = confirm?.(move, (asking = new AbortController()).signal);
    const agreed = !question || (await question);
    if (position !== asked) return;
    if (agreed) host.play(move);
    else begin({});
  }

  /** @type {(place: string, byTouch?: boolean) => boolean} Returns whether it played a move. */
  function choose(place, byTouch = false) {
    if (begun.sent) return false;
    const move = moveAt(place);
    if (!move) {
      begin({ keyed: begun.keyed });
      refuse(place);
      return false;
    }
    const first = byTouch && setting("touch") === "preview" && moveAt(begun.tapped) !== move;
    const note = first && preview(move);
    if (note) begin({ tapped: place }, note);
    else void play(move);
    return !note;
  }

  return {
    moveAt,
    begin,
    choose,
    refuse,
    draw,
    begun: () => begun,
    /** Whether a key that is part of a move can be used now. It says so if it is not the user's turn. */
    ready() {
      if (legal.size === 0) host.refuse();
      return legal.size > 0 && !begun.sent;
    },
    /** Takes back a first tap or first keys. */
    cancel: () => void (begun.sent || begin({})),
    /** @param {string | null} place */
    point(place) {
      pointed = place ?? undefined;
      draw();
    },
    /** @param {string} move */
    suggest(move) {
      begun = { hint: move };
      draw();
    },
    /**
     * Takes the position to choose in, and says whether it is a new one. Call `draw` afterwards.
     * @param {View} view
     * @param {{ movable: boolean, sent?: string }} mode
     */
    take({ state }, { movable, sent }) {
      const moved = state.position !== position;
      if (moved || !movable) asking.abort();
      if (moved || begun.sent || !movable) begun = { sent };
      [position, legal] = [state.position, new Set(movable ? state.legal : [])];
      return moved;
    },
  };
}
