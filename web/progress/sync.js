// Keeps a person's progress in step with their account. The server only stores: it takes entries from a
// device that has seen all it holds, so every merge happens here.

/** @import { ProgressChanges } from "../api-types.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Progress } from "./store.js" */

import { ApiError, request } from "../lib/api.js";
import { bare, isEntry, isShared, keyOf } from "./entries.js";
import { currentPerson, newId, people } from "./people.js";
import { openProgress } from "./store.js";

/** The server's limits on one request and on one entry. */
const [MOST_ENTRIES, MOST_BYTES] = [200, 256 * 1024];
/** Changes that come together are sent together. */
const GATHER_MS = 500;
const RETRY_MS = 30_000;

/**
 * `large` entries stay on this device, and a `refusal` is the server's own words.
 * @typedef {{ state: "busy" | "done" | "large" | "away" | "signedOut" | "refused", refusal?: string }} Status
 */

/** @param {Entry} entry */
const toWire = (entry) => ({ key: keyOf(entry), text: JSON.stringify(bare(entry)) });

/** @param {{ text: string }} stored */
function fromWire({ text }) {
  try {
    return [JSON.parse(text)].filter(isEntry).filter(isShared);
  } catch {
    return [];
  }
}

/** What one request can carry. Deletions go first and alone, since they make room. @param {Entry[]} unsent */
function nextBatch(unsent) {
  const deletions = unsent.filter(({ value }) => value === null);
  const batch = [];
  let room = MOST_BYTES;
  for (const entry of deletions.length > 0 ? deletions : unsent) {
    const bytes = new TextEncoder().encode(toWire(entry).text).length;
    if (bytes > room) continue;
    room -= bytes;
    if (batch.push(entry) === MOST_ENTRIES) break;
  }
  return batch;
}

/**
 * How far this device has read the account, and the mark of the entries that the account has.
 * @type {(progress: Progress, account: string) => { mark: string, since: number }}
 */
const placeIn = (progress, account) => progress.get("sync", account) ?? { mark: account, since: 0 };

/** @type {(progress: Progress, account: string) => Entry[]} */
export function unsentOf(progress, account) {
  const { mark } = placeIn(progress, account);
  return progress.entries().filter((it) => isShared(it) && it.sent !== mark);
}

/** Goes on until neither side has anything for the other. @type {(progress: Progress, account: string, holds: () => boolean) => Promise<void>} */
async function exchange(progress, account, holds) {
  for (let isBehind = true, batch = nextBatch([]); isBehind || batch.length > 0; ) {
    const { mark, since } = placeIn(progress, account);
    const body = { account, since, entries: batch.map(toWire) };
    /** @type {ProgressChanges} */
    const reply = await request("/api/progress", { body, retry: false, quiet: true });
    if (!holds()) return;
    const known = [...reply.entries.flatMap(fromWire), ...(reply.stored ? batch : [])];
    // A server that is behind this device was put back from a backup, and needs everything again.
    const place = reply.last < since ? { mark: newId(), since: 0 } : { mark, since: reply.until };
    const moved = place.since === since ? [] : [progress.stamp("sync", account, place)];
    await progress.absorb([...known.map((it) => ({ ...bare(it), sent: mark })), ...moved]);
    isBehind = place.since < reply.last;
    batch = isBehind ? [] : nextBatch(unsentOf(progress, account));
  }
}

/** @param {Progress} progress */
function createFollower(progress) {
  const account = () => people().find(({ id }) => id === progress.person)?.account?.id;
  const changes = new EventTarget();
  /** @type {Status} */
  let status = { state: "busy" };
  let running = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {Status} next */
  function report(next) {
    status = next;
    changes.dispatchEvent(new Event("change"));
  }

  async function run() {
    const id = account();
    if (!id) return;
    try {
      await exchange(progress, id, () => account() === id);
      report({ state: unsentOf(progress, id).length > 0 ? "large" : "done" });
      clearTimeout(timer);
    } catch (error) {
      const code = error instanceof ApiError ? error.code : "internal";
      if (code === "noSession" || code === "forbidden") return report({ state: "signedOut" });
      if (code === "conflict") return report({ state: "refused", refusal: Object(error).message });
      report({ state: "away" });
      later(RETRY_MS);
    }
  }

  /** Never rejects: the status says how it went. */
  const now = () => (running = running.then(run));

  /** @param {number} ms */
  function later(ms) {
    clearTimeout(timer);
    timer = setTimeout(now, ms);
  }

  progress.watch(() => {
    const id = account();
    if (!id || status.state === "signedOut" || unsentOf(progress, id).length === 0) return;
    if (status.state === "done") report({ state: "busy" });
    later(GATHER_MS);
  });
  for (const event of ["online", "sessionchange"]) window.addEventListener(event, now);
  document.addEventListener("visibilitychange", now);
  return {
    now,
    status: () => status,
    /** @type {(onChange: () => void, signal: AbortSignal) => void} */
    watch: (onChange, signal) => changes.addEventListener("change", onChange, { signal }),
  };
}

/** @type {WeakMap<Progress, ReturnType<typeof createFollower>>} */
const followers = new WeakMap();

/** Brings a person up to date, and keeps them so. For one without an account it asks nothing. */
export async function follow(person = currentPerson().id) {
  const progress = await openProgress(person);
  const follower = followers.get(progress) ?? createFollower(progress);
  followers.set(progress, follower);
  void follower.now();
  return follower;
}
