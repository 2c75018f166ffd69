// One person's progress: values by kind and id. It is read from memory, and written behind.

/** @import { Entry } from "./entries.js" */

import { showNotice } from "../lib/banner.js";
import { forget, recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { drop, readAll, write } from "./disk.js";
import { compare, DOCUMENTS, isEntry, keyOf, merge } from "./entries.js";
import { currentPerson, FIRST, forgetOwn, newId, own } from "./people.js";
import { RELEASED_KEYS, releasedEntries } from "./released.js";

/** Tells this device's edits from another's. */
const DEVICE = String(recall("device") ?? newId());
remember("device", DEVICE);

/** @param {string} person */
async function createProgress(person) {
  /** @type {Map<string, Entry>} */
  const entries = new Map();
  /** Those that are not on disk yet. @type {Map<string, Entry>} */
  const unsaved = new Map();
  const changes = new EventTarget();
  const tabs = new BroadcastChannel(`ninefold.progress.${person}`);
  // What the disk has not taken waits here, so that it outlasts a closed tab or a failed write.
  const journal = own("unsaved", person);
  const readJournal = () => [recall(journal)].flat().filter(isEntry);
  let latest = 0;
  /** @type {"full" | "missing" | null} */
  let trouble = null;

  /** Merges entries into memory, and gives those that changed it. @param {Entry[]} given */
  function take(given) {
    /** @type {Entry[]} */
    const taken = [];
    for (const queue = [...given]; queue.length > 0; ) {
      const theirs = /** @type {Entry} */ (queue.pop());
      const { wins, copy } = merge(entries.get(keyOf(theirs)), theirs);
      if (copy) queue.push(copy);
      if (!wins) continue;
      entries.set(keyOf(theirs), theirs);
      taken.push(theirs);
    }
    return taken;
  }

  const tell = () => changes.dispatchEvent(new Event("change"));

  /** Gives whether all is on disk. */
  async function save() {
    const batch = new Map(unsaved);
    const others = () =>
      readJournal().filter((it) => compare(it, batch.get(keyOf(it)) ?? { ...it, at: -1 }) > 0);
    const noted = remember(journal, [...others(), ...batch.values()]);
    const failure = await write(person, [...batch.values()]).catch((error) => Object(error));
    if (!failure) {
      for (const [key, entry] of batch) if (unsaved.get(key) === entry) unsaved.delete(key);
      remember(journal, others());
    }
    const before = trouble;
    trouble = failure?.name === "QuotaExceededError" ? "full" : failure && !noted ? "missing" : null;
    if (trouble === before) return !failure;
    const notice = trouble && { text: t("progress-trouble", { trouble }), href: "/progress" };
    showNotice("storage", notice && { ...notice, link: t("progress-trouble-link") });
    tell();
    return !failure;
  }

  /** Merges entries, from whatever source, and keeps them. @param {Entry[]} given */
  async function absorb(given) {
    const taken = take(given);
    if (taken.length === 0) return unsaved.size === 0;
    for (const entry of taken) unsaved.set(keyOf(entry), entry);
    tabs.postMessage({ taken });
    const saving = save();
    tell();
    return saving;
  }

  /** An entry that replaces all before it. @type {(kind: string, id: string, value: unknown) => Entry} */
  function stamp(kind, id, value) {
    const old = entries.get(keyOf({ kind, id }));
    latest = Math.max(Date.now(), latest + 1);
    const at = Math.max(latest, (old?.at ?? 0) + 1);
    const edits = { ...old?.edits, [DEVICE]: at };
    const plain = JSON.parse(JSON.stringify(value));
    const entry = { kind, id, at, value: plain, ...(DOCUMENTS.includes(kind) && { edits }) };
    if (!isEntry(entry)) throw new TypeError(`${kind}/${id} has the wrong shape`);
    return entry;
  }

  /** @param {Entry[]} [gone] */
  function letGo(gone) {
    for (const key of gone?.map(keyOf) ?? [...entries.keys()]) {
      entries.delete(key);
      unsaved.delete(key);
    }
    tell();
  }

  tabs.onmessage = ({ data }) => (data.taken ? take(data.taken).length && tell() : letGo(data.gone));
  take((await readAll(person).catch(() => [])).filter(isEntry));
  for (const entry of [...readJournal(), ...take(readJournal())])
    unsaved.set(keyOf(entry), entries.get(keyOf(entry)) ?? entry);
  if (unsaved.size > 0) void save();
  if (person === FIRST) {
    const old = releasedEntries().filter(([kind, id]) => !entries.has(keyOf({ kind, id })));
    void absorb(old.map((it) => stamp(...it))).then(
      (saved) => saved && forget((key) => RELEASED_KEYS.includes(key)),
    );
  }

  return {
    person,
    /** @type {(kind: string, id: string) => any} Null if there is none. */
    get: (kind, id) => entries.get(keyOf({ kind, id }))?.value ?? null,
    /** Those of a kind, in the order in which they were last written. @param {string} kind */
    all: (kind) =>
      [...entries.values()].filter((it) => it.kind === kind && it.value !== null).sort(compare),
    /**
     * Takes effect at once, and never fails: trouble with storage is told in the banner.
     * @param {string} kind
     * @param {string} id Up to 100 characters of ASCII, without spaces.
     * @param {unknown} value Anything that JSON can write. Null deletes, on every device.
     */
    put: (kind, id, value) => void absorb([stamp(kind, id, value)]),
    /**
     * Hears of every change, also in another tab or on another device.
     * @type {(onChange: () => void, signal?: AbortSignal) => void}
     */
    watch: (onChange, signal) => changes.addEventListener("change", onChange, { signal }),
    trouble: () => trouble,
    /** Deleted ones too. */
    entries: () => [...entries.values()],
    stamp,
    absorb,
    /**
     * Removes entries from this device alone. Without `gone`, that is all that the person has here.
     * @param {Entry[]} [gone]
     */
    async erase(gone) {
      const keys = new Set(gone?.map(keyOf));
      const rest = readJournal().filter((it) => !keys.has(keyOf(it)));
      if (gone) remember(journal, rest);
      else forgetOwn(person);
      tabs.postMessage({ gone });
      letGo(gone);
      await drop(person, gone).catch(() => {});
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof createProgress>>} Progress */

/** @type {Map<string, Promise<Progress>>} */
const opened = new Map();

/** The progress of the person at this tab. */
export function openProgress(person = currentPerson().id) {
  const progress = opened.get(person) ?? createProgress(person);
  opened.set(person, progress);
  return progress;
}
