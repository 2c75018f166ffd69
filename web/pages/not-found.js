import { h } from "../lib/dom.js";
import { words } from "../words/frame.js";

export const title = words.notFound;

/** @param {import("../lib/router.js").PageContext} context */
export function show({ root }) {
  const home = h("a", { class: "button primary", href: "/" }, words.backToBoard);
  root.append(
    h("div", { class: "page narrow" }, h("h1", {}, title), h("p", {}, words.notFoundDetail), home),
  );
}
