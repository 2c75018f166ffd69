// A whole screen that says one thing.

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";

/** @type {(heading: string, detail: string, ...more: import("../lib/dom.js").Child[]) => HTMLElement} */
export function drawNotice(heading, detail, ...more) {
  announce(`${heading} ${detail}`);
  return h(
    "div",
    { class: "notice" },
    h("h1", {}, heading),
    h("p", { class: "lead" }, detail),
    more,
  );
}
