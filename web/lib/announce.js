// Speaks to screen readers.

import { h } from "./dom.js";

const KEPT = 4;
const log = h("div", { class: "unseen", role: "log", "aria-live": "polite" });
document.body.append(log);

/**
 * Has screen readers say `text`. Each call adds a line, so quick messages are all heard, in order.
 * @param {string} text
 */
export function announce(text) {
  log.append(h("p", {}, text));
  if (log.childElementCount > KEPT) log.firstElementChild?.remove();
}
