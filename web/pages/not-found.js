import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

export const title = t("frame-not-found");

/** @param {import("../lib/router.js").PageContext} context */
export function show({ root }) {
  const home = h("a", { class: "button primary", href: "/" }, t("frame-back-to-board"));
  root.append(
    h(
      "div",
      { class: "page narrow" },
      h("h1", {}, title),
      h("p", {}, t("frame-not-found-detail")),
      home,
    ),
  );
}
