// Where the parts of the analysis board go, and the choice between the moves and the review.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { choice } from "../ui/fields.js";

/** @typedef {"moves" | "review"} Tab */

/**
 * @param {Record<"board" | "bar" | "about" | "engine" | "review" | "status" | "controls", Element>} parts
 * @param {import("../lib/dom.js").Child[]} moves What goes under "Moves".
 * @param {(tab: Tab) => void} onTab The user chose a tab.
 */
export function layOut({ board, bar, about, engine, review, status, controls }, moves, onTab) {
  const panes = { moves: h("div", { class: "annotated" }, moves), review };
  const tabs = choice({
    label: t("analysis-tabs"),
    options: [
      { value: /** @type {Tab} */ ("moves"), label: t("analysis-moves") },
      { value: /** @type {Tab} */ ("review"), label: t("review-title") },
    ],
    value: "moves",
    onChange: onTab,
  });
  tabs.querySelector("legend")?.classList.add("unseen");
  const book = h("a", { href: "/openings" }, t("openings-title"));
  const panel = [
    about,
    h("div", { class: "tabs" }, tabs, book),
    engine,
    h("p", { class: "soft while-trying" }, t("retry-hidden")),
    panes.moves,
    panes.review,
    status,
    controls,
  ];
  const element = h(
    "div",
    { class: "analysis" },
    h("h1", { class: "unseen" }, t("analysis-heading")),
    h("div", { class: "analysis-board" }, bar, h("div", { class: "game-board" }, board)),
    h("div", { class: "analysis-panel" }, panel),
  );

  // After a click the arrows still step through the moves. Only the keyboard leaves its focus here.
  for (const part of [board, tabs]) {
    part.addEventListener("click", (event) => {
      const focused = document.activeElement;
      const byPointer = event instanceof MouseEvent && event.detail > 0;
      if (byPointer && focused instanceof HTMLElement && part.contains(focused)) focused.blur();
    });
  }

  /** @param {Tab} tab */
  function showTab(tab) {
    element.dataset.tab = tab;
    for (const [name, pane] of Object.entries(panes)) pane.toggleAttribute("hidden", name !== tab);
    for (const input of tabs.querySelectorAll("input")) input.checked = input.value === tab;
  }

  showTab("moves");
  return { element, showTab };
}
