// Rules as a row of pictures, each with a heading and a few words. Needs the `how-to-play` style sheet.

import { h } from "../lib/dom.js";

/** @param {{ figure: Element, title: string, text: string }[]} steps */
export function drawSteps(steps) {
  const items = steps.map(({ figure, title, text }) =>
    h("li", {}, h("div", { class: "card" }, figure), h("h2", {}, title), h("p", {}, text)),
  );
  return h("ol", { class: "steps" }, items);
}
