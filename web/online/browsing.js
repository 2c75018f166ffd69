// Looking back through the moves of a game that goes on meanwhile.

/** @import { View } from "../api-types.js" */

import { fetchView } from "../lib/api.js";

/**
 * @param {object} options
 * @param {() => View} options.latest The game as it stands.
 * @param {() => void} options.onChange
 * @param {(error: unknown) => void} options.onError
 * @param {AbortSignal} options.signal
 */
export function createBrowsing({ latest, onChange, onError, signal }) {
  /** The earlier position on the board, if any. @type {View | null} */
  let earlier = null;
  /** The one asked for, which quick steps are ahead of. @type {number | null} */
  let wanted = null;
  let asking = new AbortController();
  signal.addEventListener("abort", () => asking.abort());

  const ply = () => wanted ?? latest().history.length;

  /** Returns to the game as it stands, without drawing it. */
  function reset() {
    asking.abort();
    earlier = wanted = null;
  }

  /** @param {number} to */
  async function goTo(to) {
    const { game, history } = latest();
    if (to >= history.length) {
      reset();
      return onChange();
    }
    asking.abort();
    const { signal } = (asking = new AbortController());
    wanted = to;
    try {
      earlier = await fetchView({ ...game, moves: game.moves.slice(0, to) }, signal);
      onChange();
    } catch (error) {
      if (signal.aborted) return;
      wanted = earlier?.history.length ?? null;
      onError(error);
    }
  }

  return { ply, goTo, reset, earlier: () => earlier };
}
