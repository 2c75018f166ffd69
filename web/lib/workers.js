// The engine in the page: answers the routes that keep nothing, from `crates/wasm`.

import { serverIsBack } from "./connection.js";
import { fileUrl } from "./host.js";
import { createLane } from "./lane.js";

/** Work that takes a moment, a second or longer has a worker of its own, as on a server. */
const LANES = [
  { takes: /\/(review|count|fairness)\b/, graceMs: 100, idleMs: 20_000 },
  { takes: /\/evaluate\b/, leastEffort: 3, graceMs: 100, idleMs: 20_000 },
  { takes: /\/(computer|hint|evaluate|judge|refute)\b/, graceMs: 500 },
  { takes: /./, graceMs: 2000 },
];
/** One byte more than any request may have, which is enough to refuse it. */
const MOST_READ = 2 ** 20 + 1;
/** A module with one function, which makes a vector and drops it. */
const SIMD = "\0asm\x01\0\0\0\x01\x04\x01`\0\0\x03\x02\x01\0\n\t\x01\x07\0A\0\xfd\x0f\x1a\x0b";

const hasSimd = () => WebAssembly.validate(Uint8Array.from(SIMD, (it) => it.charCodeAt(0)));

/** A file that `crates/wasm/build` made, as soon as its host is there. @param {string} name */
async function download(name) {
  for (;;) {
    const reply = await fetch(fileUrl(`/wasm/${name}`))
      .then(async (response) => ({ status: response.status, bytes: await response.arrayBuffer() }))
      .catch(() => null);
    if (reply?.status === 200) return reply.bytes;
    if (reply && reply.status < 502) throw new Error(`${name}: ${reply.status}`);
    await serverIsBack();
  }
}

/**
 * Rejects as soon as `signal` aborts.
 * @template T
 * @param {Promise<T>} work
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
function unlessAborted(work, signal) {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    void work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    if (signal?.aborted) abort();
  });
}

/**
 * Fetches and compiles the engine. Each worker starts with its first request.
 * @param {"simd" | "plain"} [build]
 */
export async function startWorkers(build = hasSimd() ? "simd" : "plain") {
  const [module, source] = await Promise.all([
    download(`${build}.wasm`).then((bytes) => WebAssembly.compile(bytes)),
    download("worker.js"),
  ]);
  // From memory, a worker can start on a page from a disk, and after the network has gone.
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const lanes = LANES.map((terms) => createLane(script, module, terms));
  /** @type {Map<string, ArrayBuffer>} */
  const stored = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  const downloads = new Map();
  /** Counts take seconds, and never change. @type {Map<string, string>} */
  const counts = new Map();

  /** @param {string} name */
  function store(name) {
    const arrival = downloads.get(name) ?? download(name).then((bytes) => stored.set(name, bytes));
    downloads.set(name, arrival);
    arrival.catch(() => downloads.delete(name));
    return arrival;
  }

  /**
   * Answers as a server would.
   * @param {string} address
   * @param {object} [options]
   * @param {any} [options.body]
   * @param {AbortSignal} [options.signal]
   * @param {(line: any) => void} [options.onLine]
   * @param {boolean} [options.patient] Whether to wait for a file. Otherwise the answer is null.
   * @returns {Promise<{ status: number, json: any } | null>}
   */
  async function ask(address, { body, signal, onLine, patient = true } = {}) {
    const known = counts.get(address);
    if (known) return { status: 200, json: JSON.parse(known) };
    const [path] = address.split("?");
    const fits = LANES.map((it) => it.takes.test(path) && !(body?.effort < (it.leastEffort ?? 0)));
    const sent = body instanceof Blob ? body : new Blob([JSON.stringify(body) ?? ""]);
    const bytes = await sent.slice(0, MOST_READ).arrayBuffer();
    const job = { address, body: bytes, files: stored, signal, onLine };
    for (;;) {
      const outcome = await unlessAborted(lanes[fits.indexOf(true)].run(job), signal);
      if (!outcome || outcome.kind === "fault") throw new Error(outcome?.text);
      const { kind, text } = outcome;
      if (kind === "answer" && path.endsWith("/count")) counts.set(address, text);
      if (kind !== "missing") return { status: kind === "answer" ? 200 : 400, json: JSON.parse(text) };
      const arrival = store(text);
      if (!patient) return null;
      await unlessAborted(arrival, signal);
    }
  }

  return { build, ask, memory: () => lanes.map((lane) => lane.memory()) };
}
