// A solver's rating and streaks, as this browser remembers them.

/** @import { Puzzle } from "../api-types.js" */

import { recall, remember } from "../lib/storage.js";

/** A newcomer starts among the wins in 1. `day` is the last on which the daily puzzle was solved. */
const NEWCOMER = { rating: 650, streak: 0, best: 0, day: 0, days: 0 };
const LOWEST_RATING = 400;

/**
 * `owed` has the rest of the loss for each puzzle that was hinted at, and is not yet solved or failed.
 * @typedef {typeof NEWCOMER & { seen: number[], owed: Record<number, number> }} SolverRecord
 */

/** Stands in for storage that is blocked, until the page is closed. @type {unknown} */
let unsaved;

/** Today by the user's calendar, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

/** Read afresh each time, so that two tabs share one record. @returns {SolverRecord} */
export function readRecord() {
  const stored = Object(recall("puzzles") ?? unsaved);
  /** @type {(value: unknown) => boolean} */
  const fits = (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 16;
  const sound = Object.keys(NEWCOMER).every((key) => fits(stored[key]));
  const record = sound && Array.isArray(stored.seen) ? stored : { ...NEWCOMER, seen: [] };
  const owed = Object.entries(Object(record.owed)).filter(([, points]) => fits(points));
  return { ...record, seen: record.seen.filter(fits), owed: Object.fromEntries(owed) };
}

/**
 * The daily streak as it stands today. The record itself never lapses, since yesterday's puzzle may
 * still be on the board.
 * @param {SolverRecord} record
 */
export const dailyStreak = ({ day, days }) => (day >= today() - 1 ? days : 0);

/** @param {SolverRecord} record */
function save(record) {
  unsaved = record;
  remember("puzzles", record);
}

/**
 * Counts the first try at a puzzle, and gives the change in rating. Later tries count for nothing.
 * @param {Puzzle} puzzle
 * @param {"solved" | "helped" | "failed"} result A hint costs half of a loss, and failing after it
 *   the other half.
 */
export function count(puzzle, result) {
  const record = readRecord();
  const next = record.seen.includes(puzzle.number)
    ? settled(record, puzzle, result)
    : tried(record, puzzle, result);
  save(next);
  return next.rating - record.rating;
}

/** @typedef {(record: SolverRecord, ...given: Parameters<typeof count>) => SolverRecord} Update */

/** @type {Update} */
function tried(record, { number, rating: difficulty }, result) {
  // Elo, with long strides while little is known of the solver.
  const stride = Math.max(40, 240 - 10 * record.seen.length);
  const expected = 1 / (1 + 10 ** ((difficulty - record.rating) / 400));
  const after = (/** @type {number} */ score) =>
    Math.max(LOWEST_RATING, Math.round(record.rating + stride * (score - expected)));
  const rating = after({ solved: 1, helped: expected / 2, failed: 0 }[result]);
  const streak = result === "solved" ? record.streak + 1 : 0;
  const owed = result === "helped" ? { ...record.owed, [number]: rating - after(0) } : record.owed;
  const seen = [...record.seen, number];
  return { ...record, seen, owed, rating, streak, best: Math.max(record.best, streak) };
}

/** @type {Update} */
function settled(record, { number }, result) {
  if (result === "helped") return record;
  const { [number]: rest = 0, ...owed } = record.owed;
  const rating = Math.max(LOWEST_RATING, record.rating - (result === "failed" ? rest : 0));
  return { ...record, owed, rating };
}

/** @param {number} day The day whose puzzle was solved. */
export function countDaily(day) {
  const record = readRecord();
  if (day > record.day)
    save({ ...record, day, days: day === record.day + 1 ? record.days + 1 : 1 });
}
