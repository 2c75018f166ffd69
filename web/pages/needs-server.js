// Stands in for Online, Class and Account on the static site and in the one file.

import { h } from "../lib/dom.js";
import { partsOf } from "../lib/host.js";
import { t } from "../lib/words.js";

export const title = t("host-needs-server");

/** @param {import("../lib/router.js").PageContext} context */
export function show({ root }) {
  const first = partsOf().pathname.split("/")[1];
  const area = first === "join" ? "class" : first;
  const [href, label] = {
    class: ["/print", t("host-instead-print")],
    account: ["/learn", t("host-instead-learn")],
  }[area] ?? ["/?levels=0-0", t("host-instead-together")];
  const { releases } = document.documentElement.dataset;
  const download = releases && h("a", { class: "button", href: releases }, t("host-get-program"));
  root.append(
    h(
      "div",
      { class: "page narrow stack" },
      h("h1", {}, t("host-needs-server-for", { area })),
      h("p", { class: "lead" }, t("host-why-server", { area })),
      h("p", {}, t("host-invited")),
      h("p", {}, t("host-own-server")),
      h("div", { class: "buttons" }, h("a", { class: "button primary", href }, label), download),
    ),
  );
}
