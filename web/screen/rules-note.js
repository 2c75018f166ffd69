// The rules in force, in plain words beside the board.

/** @import { RulesView } from "../api-types.js" */

import { h, redraw } from "../lib/dom.js";
import { say, t } from "../lib/words.js";
import { openDialog } from "../ui/dialog.js";

/**
 * It tells what differs from the standard game, and is a button that shows the rules whole.
 * @param {string} [page] The address of the rules in pictures.
 */
export function createRulesNote(page) {
  const element = h("div", { class: "rules-note" });

  /** @param {RulesView} rules */
  function draw({ titleWorded, sentencesWorded, differencesWorded }) {
    const title = say(titleWorded);
    const [sentences, differences] = [sentencesWorded.map(say), differencesWorded.map(say)];
    const brief = differences.length > 0 ? differences : sentences;
    const link = () => page && h("p", {}, h("a", { href: page }, t("screen-rules-in-pictures")));
    const onclick = () =>
      openDialog({ title, body: [...sentences.map((sentence) => h("p", {}, sentence)), link()] });
    return h(
      "button",
      { type: "button", "aria-haspopup": "dialog", onclick },
      h("span", {}, h("b", {}, title), " ", brief.join(" ")),
    );
  }

  return {
    element,
    show: (/** @type {RulesView} */ rules) => redraw(element, rules, () => draw(rules)),
  };
}
