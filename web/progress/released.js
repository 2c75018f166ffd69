// The lessons and the puzzle record that the first release stored, as entries.

import { recall } from "../lib/storage.js";
import { isEntry } from "./entries.js";

/** @returns {[kind: string, id: string, value: unknown][]} */
export function releasedEntries() {
  const record = Object(recall("puzzles"));
  // Another device's record gets another id, and both count.
  const id = [record.rating, record.best, record.day, record.seen?.length].join("-");
  const lessons = [recall("lessons")].flat().map((name) => ["lesson", name, true]);
  const all = /** @type {[string, string, unknown][]} */ ([...lessons, ["solver", id, record]]);
  return all.filter(([kind, id, value]) => isEntry({ kind, id, at: 0, value }));
}
