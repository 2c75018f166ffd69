// The lessons, the puzzle record and the analyses that the first release stored, as entries.

import { recall } from "../lib/storage.js";
import { isEntry } from "./entries.js";

/** The keys under which it stored them. */
export const RELEASED_KEYS = ["lessons", "puzzles", "analysis", "earlier:analysis"];

/** The same in every tab, so that nothing is carried over twice. @param {string} text */
const hashOf = (text) =>
  [...text].reduce((sum, it) => (sum * 131 + it.charCodeAt(0)) % 2 ** 45, 0).toString(36);

/** @returns {[kind: string, id: string, value: unknown][]} */
export function releasedEntries() {
  const record = Object(recall("puzzles"));
  // Another device's record gets another id, and both count.
  const id = [record.rating, record.best, record.day, record.seen?.length].join("-");
  const lessons = [recall("lessons")].flat().map((name) => ["lesson", name, true]);
  const analyses = [recall("analysis"), recall("earlier:analysis")]
    .flat()
    .filter((address) => /[?&](moves|start)=|#/.test(String(address)))
    .map((address) => ["analysis", hashOf(String(address)), { name: "", address }])
    .reverse();
  const found = [...lessons, ["solver", id, record], ...analyses];
  const all = /** @type {[string, string, unknown][]} */ (found);
  return all.filter(([kind, id, value]) => isEntry({ kind, id, at: 0, value }));
}
