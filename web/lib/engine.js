// Whether the page has an engine of its own, and getting it without holding up the first board.

import { hasServer, packagedAs } from "./host.js";

/** @typedef {Awaited<ReturnType<typeof import("./workers.js").startWorkers>>} Engine */

/** A server's page leaves the network to the first screen for this long. */
const DELAY_MS = 1000;

/** A debug server marks its page if the WebAssembly has been built. */
export const hasEngine = packagedAs !== undefined || "wasm" in document.documentElement.dataset;

/** Null until it is ready. @type {Engine | null} */
export let engine = null;
/** @type {Promise<Engine | null> | undefined} */
let loading;

/** Resolves with null if this browser cannot run it. */
export const loadEngine = () =>
  (loading ??= import("./workers.js")
    .then(async ({ startWorkers }) => (engine = await startWorkers()))
    .catch((error) => (console.warn(error), null)));

export function loadEngineSoon() {
  if (hasEngine && !loading) setTimeout(loadEngine, DELAY_MS);
}

if (!hasServer) void loadEngine();
