// What can be done to the move on the board: comment on it, mark it, promote or delete it.

/** @import { Node } from "./tree.js" */

import { announce } from "../lib/announce.js";
import { h, set } from "../lib/dom.js";
import { confirmAction } from "../ui/dialog.js";
import { button } from "../ui/fields.js";
import { words as all } from "../words/analysis.js";
import { branchOf, nameOf, promote, remove } from "./tree.js";

const words = all.moves;
const SUMS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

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
    { "aria-label": words.glyph, onchange: edit((node) => (node.glyph = glyph.value)) },
    Object.entries(words.glyphs).map(([value, label]) => h("option", { value }, label)),
  );
  /** @type {HTMLSelectElement} */
  const roll = h(
    "select",
    { "aria-label": words.roll, onchange: edit((node) => (node.roll = Number(roll.value))) },
    SUMS.map((value) => h("option", { value }, words.rollOf(value))),
  );
  const raise = button(words.promote, () => {
    if (!branchOf(current())) return;
    edit(promote)();
    announce(words.promoted);
  });
  const erase = button(words.remove, async (event) => {
    const node = current();
    if (!node.parent || event.detail > 1) return;
    const question = {
      title: words.removeTitle(nameOf(node)),
      detail: words.removeDetail,
      yes: words.remove,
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
      const label = node.parent ? words.commentOn(nameOf(node)) : words.commentAtStart;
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
