// A solver's rating and streaks. Only the tries are kept, so that those of two devices add up.

/** @import { Puzzle } from "../api-types.js" */
/** @import { Progress } from "../progress/store.js" */

import { newId } from "../progress/people.js";

/** A newcomer starts among the wins in 1. */
const NEWCOMER = { rating: 650, streak: 0, best: 0, day: 0, days: 0, seen: [] };
const LOWEST_RATING = 400;

/**
 * A hint costs half of a loss, and failing after it the other half.
 * @typedef {{ number: number, rating: number, result: "solved" | "helped" | "failed", when: number }} Try
 */

/** Today by the user's calendar, in days since 1970. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

/** @param {Progress} progress */
export function readRecord(progress) {
  // Of the records that the first release left on a person's devices, the longest is gone on from.
  const old = progress.all("solver").map(({ value }) => value);
  const [start = NEWCOMER] = old.sort((a, b) => b.seen.length - a.seen.length);
  /** @type {{ rating: number, streak: number }} */
  let { rating, streak } = start;
  let best = Math.max(0, ...old.map((it) => it.best));
  /** @type {Set<number>} */
  const seen = new Set(old.flatMap((it) => it.seen));
  /** The rest of the loss for each puzzle that was hinted at, and is not yet solved or failed. */
  const owed = new Map();

  /** @type {Try[]} */
  const tries = progress.all("puzzle").map(({ value }) => value);
  for (const { number, rating: difficulty, result } of tries.sort((a, b) => a.when - b.when)) {
    if (!seen.has(number)) {
      // Elo, with long strides while little is known of the solver.
      const stride = Math.max(40, 240 - 10 * seen.size);
      const expected = 1 / (1 + 10 ** ((difficulty - rating) / 400));
      const [failed, helped, solved] = [0, expected / 2, 1].map((score) =>
        Math.max(LOWEST_RATING, Math.round(rating + stride * (score - expected))),
      );
      rating = { failed, helped, solved }[result];
      streak = result === "solved" ? streak + 1 : 0;
      best = Math.max(best, streak);
      seen.add(number);
      if (result === "helped") owed.set(number, helped - failed);
    } else if (result !== "helped" && owed.has(number)) {
      if (result === "failed") rating = Math.max(LOWEST_RATING, rating - owed.get(number));
      owed.delete(number);
    }
  }

  const solvedOn = new Set(progress.all("daily").map(({ id }) => Number(id)));
  for (const { day, days } of old) for (let i = 0; i < days; i++) solvedOn.add(day - i);
  const dailyDone = solvedOn.has(today());
  let days = 0;
  while (solvedOn.has(today() - days - Number(!dailyDone))) days++;
  return { rating, streak, best, days, dailyDone, seen: [...seen], owed };
}

/**
 * Counts the first try at a puzzle, and gives the change in rating. Later tries count for nothing.
 * @type {(progress: Progress, puzzle: Puzzle, result: Try["result"]) => number}
 */
export function count(progress, { number, rating }, result) {
  const before = readRecord(progress);
  if (before.seen.includes(number) && (result === "helped" || !before.owed.has(number))) return 0;
  progress.put("puzzle", newId(), { number, rating, result, when: Date.now() });
  return readRecord(progress).rating - before.rating;
}

/** Notes the day whose puzzle was solved. @type {(progress: Progress, day: number) => void} */
export const countDaily = (progress, day) => progress.put("daily", String(day), true);
