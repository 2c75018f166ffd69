// Which pupils are disconnected. One who has just joined, or reloads the page, does not count.

/** @import { TeacherView } from "../../api-types.js" */

const GRACE_MS = 2500;

/**
 * @param {() => void} onChange Called when somebody has been gone for long enough.
 * @param {AbortSignal} signal
 */
export function createRoll(onChange, signal) {
  /** @type {Map<number, { late: boolean }>} */
  let missed = new Map();

  function miss() {
    const absence = { late: false };
    setTimeout(() => {
      absence.late = true;
      if (!signal.aborted && [...missed.values()].includes(absence)) onChange();
    }, GRACE_MS);
    return absence;
  }

  return {
    /** @param {TeacherView} classroom */
    take({ disconnected }) {
      missed = new Map(disconnected.map((number) => [number, missed.get(number) ?? miss()]));
    },
    isDisconnected: (/** @type {number} */ pupil) => missed.get(pupil)?.late ?? false,
  };
}
