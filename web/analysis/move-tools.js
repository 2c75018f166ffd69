// What can be done to the move on the board: comment on it, mark it, promote or delete it.

/** @import { Node } from "./tree.js" */

import { announce } from "../lib/announce.js";
import { h, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { confirmAction } from "../ui/dialog.js";
import { button } from "../ui/fields.js";
import { branchOf, nameOf, promote, remove } from "./tree.js";

const SUMS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const GLYPHS = {
  "": t("analysis-glyph-none"),
  "!": t("analysis-glyph-good"),
  "!!": t("analysis-glyph-brilliant"),
  "!?": t("analysis-glyph-interesting"),
  "?!": t("analysis-glyph-doubtful"),
  "?": t("analysis-glyph-mistake"),
  "??": t("analysis-glyph-blunder"),
};

/**
 * @param {() => Node} current
 * @param {(node: Node, how?: { dropped: boolean }) => void} onEdit The tree has changed, and this is the place to show.
 */
export function createMoveTools(current, onEdit) {
  /** @param {(node: Node) => void} change */
  const edit = (change) => () => {
    change(current());
    onEdit(current());
  };

  /** @type {HTMLTextAreaElement} */
  const comment = h("textarea", {
    rows: 1,
    oninput: edit((node) => (node.comment = comment.value.trim())),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && comment.blur(),
  });
  /** @type {HTMLSelectElement} */
  const glyph = h(
    "select",
    { "aria-label": t("analysis-glyph"), onchange: edit((node) => (node.glyph = glyph.value)) },
    Object.entries(GLYPHS).map(([value, label]) => h("option", { value }, label)),
  );
  /** @type {HTMLSelectElement} */
  const roll = h(
    "select",
    {
      "aria-label": t("analysis-roll"),
      onchange: edit((node) => (node.roll = Number(roll.value))),
    },
    SUMS.map((value) => h("option", { value }, t("analysis-roll-of", { sum: value }))),
  );
  const raise = button(t("analysis-promote"), () => {
    if (!branchOf(current())) return;
    edit(promote)();
    announce(t("analysis-promoted"));
  });
  const erase = button(t("analysis-delete"), async (event) => {
    const node = current();
    if (!node.parent || event.detail > 1) return;
    const question = {
      title: t("analysis-delete-title", { move: nameOf(node) }),
      detail: t("analysis-delete-detail"),
      yes: t("analysis-delete"),
    };
    if ((node.children.length > 0 || node.comment) && !(await confirmAction(question))) return;
    remove(node);
    onEdit(node.parent, { dropped: true });
  });

  return {
    element: h("div", { class: "move-tools" }, comment, h("div", {}, glyph, roll, raise, erase)),
    focus: () => comment.focus(),
    show() {
      const node = current();
      const label = node.parent
        ? t("analysis-comment-on", { move: nameOf(node) })
        : t("analysis-comment-at-start");
      set(comment, { "aria-label": label, placeholder: label });
      if (comment.value.trim() !== node.comment) comment.value = node.comment;
      [glyph.value, glyph.disabled] = [node.glyph, !node.parent];
      // The moves that follow were made with this roll.
      [roll.value, roll.hidden, roll.disabled] = [
        String(node.roll),
        !node.roll,
        node.children.length > 0,
      ];
      set(raise, { "aria-disabled": !branchOf(node) || null });
      set(erase, { "aria-disabled": !node.parent || null });
    },
  };
}
