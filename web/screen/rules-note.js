// The name of the rules in force, beside the board.

/** @import { RulesView } from "../api-types.js" */

import { h, redraw } from "../lib/dom.js";
import { say, t } from "../lib/words.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";

/**
 * A button that shows the rules whole, with what differs from the standard game in bold.
 * @param {string} [page] The address of the rules in pictures.
 */
export function createRulesNote(page) {
  const element = h("div", { class: "rules-note" });

  /** @param {RulesView} rules */
  function draw({ titleWorded, sentencesWorded, differencesWorded }) {
    const title = say(titleWorded);
    const [sentences, differences] = [sentencesWorded.map(say), differencesWorded.map(say)];
    const drawSentence = (/** @type {string} */ text) =>
      h("p", {}, differences.includes(text) ? h("b", {}, text) : text);
    const link = () => page && h("p", {}, h("a", { href: page }, t("screen-rules-in-pictures")));
    const onclick = () => openDialog({ title, body: [...sentences.map(drawSentence), link()] });
    return h(
      "button",
      { type: "button", "aria-haspopup": "dialog", onclick },
      h("span", {}, t("screen-rules", { title })),
      icon("forward"),
    );
  }

  return {
    element,
    show: (/** @type {RulesView} */ rules) => redraw(element, rules, () => draw(rules)),
  };
}
