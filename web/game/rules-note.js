// The rules in force, in plain words beside the board.

/** @import { RulesView } from "../api-types.js" */

import { h, redraw } from "../lib/dom.js";
import { openDialog } from "../ui/dialog.js";

/** Where room is short the words are cut, so the note is a button that shows them whole. */
export function createRulesNote() {
  const element = h("div", { class: "rules-note" });

  /** @param {RulesView} rules */
  function draw({ title, sentences }) {
    const onclick = () =>
      openDialog({ title, body: sentences.map((sentence) => h("p", {}, sentence)) });
    return h(
      "button",
      { type: "button", "aria-haspopup": "dialog", onclick },
      h("span", {}, h("b", {}, title), " ", sentences.join(" ")),
    );
  }

  return {
    element,
    show: (/** @type {RulesView} */ rules) => redraw(element, rules, () => draw(rules)),
  };
}
