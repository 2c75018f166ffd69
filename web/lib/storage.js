// What this browser remembers. Storage may be full, blocked or damaged; the page works without it.

const PREFIX = "ninefold.";

/**
 * @param {string} key
 * @returns {unknown} What was stored, or `undefined`. Check its shape before use.
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The address still holds the game.
  }
}
