// A solver's rating and streaks, as this browser remembers them.

/** @import { Puzzle } from "../api-types.js" */

import { recall, remember } from "../lib/storage.js";

/** A newcomer starts among the wins in 1. `day` is the last on which the daily puzzle was solved. */
const NEWCOMER = { rating: 650, streak: 0, best: 0, day: 0, days: 0 };
const LOWEST_RATING = 400;

/** @typedef {typeof NEWCOMER & { seen: number[] }} SolverRecord */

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
  const days = record.day >= today() - 1 ? record.days : 0;
  return { ...record, days, seen: record.seen.filter(fits) };
}

/** @param {SolverRecord} record */
function save(record) {
  unsaved = record;
  remember("puzzles", record);
}

/**
 * Counts the first try at a puzzle, and gives the change in rating. Later tries count for nothing.
 * @param {Puzzle} puzzle
 * @param {"solved" | "helped" | "failed"} result A hint costs half as much as a wrong move.
 */
export function count(puzzle, result) {
  const record = readRecord();
  if (record.seen.includes(puzzle.number)) return 0;
  const seen = [...record.seen, puzzle.number];
  const solved = result === "solved";
  // Elo, with long strides while little is known of the solver.
  const stride = Math.max(40, 240 - 10 * record.seen.length);
  const expected = 1 / (1 + 10 ** ((puzzle.rating - record.rating) / 400));
  const score = { solved: 1, helped: expected / 2, failed: 0 }[result];
  const moved = Math.round(record.rating + stride * (score - expected));
  const [rating, streak] = [Math.max(LOWEST_RATING, moved), solved ? record.streak + 1 : 0];
  save({ ...record, seen, rating, streak, best: Math.max(record.best, streak) });
  return rating - record.rating;
}

/** @param {number} day The day whose puzzle was solved. */
export function countDaily(day) {
  const record = readRecord();
  if (day > record.day)
    save({ ...record, day, days: day === record.day + 1 ? record.days + 1 : 1 });
}
