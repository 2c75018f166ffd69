// Runs the engine's WebAssembly for `web/lib/workers.js`, one request at a time. It is a classic
// script that loads nothing itself, so it also works in a page that was opened from a disk.

"use strict";

/** @typedef {{ memory: WebAssembly.Memory, answer: (seed: number, today: number) => void }} Exports */

/** What the module can send, by number. */
const KINDS = ["line", "answer", "problem", "fault"];
const DAY_MS = 86_400_000;
/** An instance never gives memory back, so one that has grown past this is replaced. */
const MOST_BYTES = 90e6;

/** What the module can ask for: stored files, and the parts of the request. */
const held = /** @type {Map<string, Uint8Array>} */ (new Map());
/** @type {Exports | null} */
let engine = null;
/** @type {Uint8Array} */
let found = new Uint8Array();

/** Unwinds the module when it asks for a file that the page has yet to send. */
class Missing extends Error {}

/** Addresses arrive as signed numbers. @param {number} at @param {number} length */
const bytesAt = (at, length) =>
  new Uint8Array(/** @type {Exports} */ (engine).memory.buffer, at >>> 0, length);

/** @type {(at: number, length: number) => string} */
const textAt = (at, length) => new TextDecoder().decode(bytesAt(at, length));

/** @type {{ kind: string, text: string }} */
let outcome;

const worker = {
  now: () => performance.now(),
  /** @type {(at: number, length: number) => number} */
  find(at, length) {
    const name = textAt(at, length);
    const bytes = held.get(name);
    if (!bytes) throw new Missing(name);
    return (found = bytes).length;
  },
  /** @type {(at: number) => void} */
  copy: (at) => bytesAt(at, found.length).set(found),
  /** @type {(kind: number, at: number, length: number) => void} */
  send(kind, at, length) {
    outcome = { kind: KINDS[kind], text: textAt(at, length) };
    if (outcome.kind === "line") postMessage(outcome);
  },
};

onmessage = ({ data: { module, files, address, body, seed } }) => {
  held.set("address", new TextEncoder().encode(address)).set("body", new Uint8Array(body));
  for (const [name, bytes] of files) held.set(name, new Uint8Array(bytes));
  outcome = { kind: "", text: "" };
  let memory = 0;
  try {
    engine ??= /** @type {any} */ (new WebAssembly.Instance(module, { worker }).exports);
    engine?.answer(seed, Math.floor(Date.now() / DAY_MS));
    memory = engine?.memory.buffer.byteLength ?? 0;
    if (memory > MOST_BYTES) engine = null;
  } catch (error) {
    // Whatever it was doing is left half done.
    engine = null;
    if (error instanceof Missing) outcome = { kind: "missing", text: error.message };
    else if (outcome.kind !== "fault") outcome = { kind: "fault", text: String(error) };
  }
  postMessage({ ...outcome, memory });
};
