// Hands text to the user: to the clipboard, or as a file.

import { h } from "./dom.js";

/**
 * Copies a field's text. Plain HTTP has no clipboard API, so there the selection is copied.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>} Whether it worked. The text is left selected either way.
 */
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/**
 * Saves text as a file.
 * @param {string} name
 * @param {string} text
 * @param {string} [type]
 */
export function download(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Whether a link leads to the computer that opens it, and so is of no use to send.
 * @param {{ hostname: string }} link
 */
export const isOwnComputer = ({ hostname }) =>
  ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
