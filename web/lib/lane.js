// One worker of the engine's, and the requests that wait for it.

/** @typedef {{ kind: "answer" | "problem" | "fault" | "missing", text: string }} Outcome */

/**
 * @typedef {object} Job
 * @property {string} address
 * @property {ArrayBuffer} body
 * @property {Map<string, ArrayBuffer>} files The stored files that the page has.
 * @property {AbortSignal} [signal]
 * @property {(line: any) => void} [onLine]
 */

/**
 * Without shared memory a busy worker hears nothing, so a search is stopped by ending its worker.
 * The next one must set the network up again, so work that is nearly done is left to finish.
 * @param {string} script
 * @param {WebAssembly.Module} module
 * @param {object} terms
 * @param {number} terms.graceMs How long work may go on after its asker has left.
 * @param {number} [terms.idleMs] How long the worker and its memory outlast its last work.
 */
export function createLane(script, module, { graceMs, idleMs }) {
  /** @type {{ worker: Worker, sent: Set<string> } | null} */
  let running = null;
  let [queue, timer, memory] = [/** @type {Promise<unknown>} */ (Promise.resolve()), 0, 0];

  function end() {
    running?.worker.terminate();
    [running, memory] = [null, 0];
  }

  /** @type {(job: Job) => Promise<Outcome | null>} */
  async function work({ address, body, files, signal, onLine }) {
    if (signal?.aborted) return null;
    clearTimeout(timer);
    const { worker, sent } = (running ??= { worker: new Worker(script), sent: new Set() });
    const done = new AbortController();
    /** @type {Outcome | null} */
    const outcome = await new Promise((resolve) => {
      /** @param {Outcome | null} outcome */
      const giveUp = (outcome) => (end(), resolve(outcome));
      const leave = () => (timer = setTimeout(giveUp, graceMs, null));
      signal?.addEventListener("abort", leave, { signal: done.signal });
      worker.onerror = (event) => {
        event.preventDefault();
        giveUp({ kind: "fault", text: event.message });
      };
      worker.onmessage = ({ data }) => {
        if (data.kind === "line") return signal?.aborted || onLine?.(JSON.parse(data.text));
        memory = data.memory;
        resolve(data);
      };
      const unsent = [...files].filter(([name]) => !sent.has(name));
      for (const [name] of unsent) sent.add(name);
      const seed = Math.floor(Math.random() * 2 ** 32);
      worker.postMessage({ module, files: unsent, address, body, seed });
    });
    done.abort();
    clearTimeout(timer);
    if (idleMs) timer = setTimeout(end, idleMs);
    return outcome;
  }

  return {
    /** @type {(job: Job) => Promise<Outcome | null>} Null if its signal has aborted. */
    run(job) {
      const turn = queue.then(() => work(job));
      queue = turn.catch(end);
      return turn;
    },
    /** The bytes that its instance holds. */
    memory: () => memory,
  };
}
