// Knows whether the server is there, says so when it is not, and waits for it to return.

import { showConnection } from "./banner.js";
import { engine } from "./engine.js";
import { hasServer } from "./host.js";
import { t } from "./words.js";

const RETRY_MS = 700;
const WATCH_MS = 5000;

/** @type {Promise<void> | null} */
let outage = null;

/**
 * Waits, or rejects as soon as `signal` aborts.
 * @param {number} ms
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function pause(ms, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort, { once: true });
    setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
  });
}

function serverAnswers() {
  const asking = new AbortController();
  const timer = setTimeout(() => asking.abort(), WATCH_MS);
  return fetch(hasServer ? "/healthz" : location.pathname, {
    cache: "no-store",
    signal: asking.signal,
  })
    .then(
      (response) => response.ok,
      () => false,
    )
    .finally(() => clearTimeout(timer));
}

/** Call when the server could not be reached: tells the user, and resolves once it answers again. */
export function serverIsBack() {
  outage ??= (async () => {
    showConnection(t("frame-server-away"));
    do await pause(RETRY_MS);
    while (!(await serverAnswers()));
    showConnection("");
    outage = null;
  })();
  return outage;
}

/** Resolves as soon as the server answers, and tells the user if that is not at once. */
export async function reachServer() {
  if (outage || !(await serverAnswers())) await serverIsBack();
}

/**
 * Looks for the server now and then, so that its absence is told before the next move meets it.
 * With the page's own engine, no move does.
 * @param {AbortSignal} signal Stops the watch.
 */
export function watchServer(signal) {
  if (!hasServer) return;
  const timer = setInterval(() => document.hidden || engine || reachServer(), WATCH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}
