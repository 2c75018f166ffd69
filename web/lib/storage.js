// What this browser remembers. Storage may be full, blocked or damaged; the page works without it.

const PREFIX = "ninefold.";

/** @typedef {"browser" | "tab"} Scope */

/** @param {Scope} scope */
const storage = (scope) => (scope === "tab" ? sessionStorage : localStorage);

/**
 * @param {string} key
 * @param {Scope} [scope]
 * @returns {unknown} What was stored, or `undefined`. Check its shape before use.
 */
export function recall(key, scope = "browser") {
  try {
    return JSON.parse(storage(scope).getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @param {Scope} [scope]
 * @returns {boolean} Whether it was stored.
 */
export function remember(key, value, scope = "browser") {
  try {
    storage(scope).setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @param {(key: string) => boolean} unwanted */
export function forget(unwanted) {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX) && unwanted(key.slice(PREFIX.length))) localStorage.removeItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
}
