// Progress as a file. The download of an account's data holds it in the same way, and reads too.

/** @import { Entry } from "./entries.js" */
/** @import { Progress } from "./store.js" */

import { t } from "../lib/words.js";
import { bare, isEntry, isShared, keyOf } from "./entries.js";

const VERSION = 1;
const LIMIT_MIB = 64;

/** All that a person has and has not deleted. @param {Progress} progress */
export const contentsOf = (progress) =>
  progress.entries().filter((it) => isShared(it) && it.value !== null);

/** An entry a line. @type {(progress: Progress, name: string) => string} */
export function writeFile(progress, name) {
  const lines = contentsOf(progress).map((it) => JSON.stringify(bare(it)));
  const head = `"version": ${VERSION}, "name": ${JSON.stringify(name)}`;
  return `{${head}, "progress": [\n${lines.join(",\n")}\n]}\n`;
}

/**
 * @param {File} file
 * @returns {Promise<{ name: string, entries: Entry[], damaged: number[] }>} `damaged` counts from 1.
 * @throws With the cause, if it holds no progress.
 */
export async function readFile(file) {
  /** @param {string} cause */
  const refusal = (cause) =>
    new Error(t("progress-bad-file", { cause, file: file.name, limit: LIMIT_MIB }));
  if (file.size > LIMIT_MIB * 2 ** 20) throw refusal("large");
  let [stage, json] = ["unreadable", Object()];
  try {
    const bytes = await file.arrayBuffer();
    stage = "encoding";
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes).trim();
    stage = text === "" ? "empty" : text.startsWith("{") ? "broken" : "foreign";
    json = Object(JSON.parse(text));
  } catch {
    throw refusal(stage);
  }
  if (!Array.isArray(json.progress)) throw refusal("foreign");
  if (json.version > VERSION) throw refusal("newer");
  /** @type {unknown[]} */
  const all = json.progress;
  return {
    name: typeof json.name === "string" ? json.name : "",
    entries: all.filter(isEntry).filter((it) => isShared(it) && it.value !== null),
    damaged: all.flatMap((it, i) => (isEntry(it) ? [] : [i + 1])),
  };
}

/**
 * Adds a file's entries. It removes nothing, and brings back what was deleted since it was saved.
 * @type {(progress: Progress, entries: Entry[]) => Promise<boolean>} Gives whether all is on disk.
 */
export function addEntries(progress, entries) {
  const deleted = new Set(progress.entries().flatMap((it) => (it.value === null ? keyOf(it) : [])));
  return progress.absorb(
    entries.map((it) => (deleted.has(keyOf(it)) ? progress.stamp(it.kind, it.id, it.value) : bare(it))),
  );
}
