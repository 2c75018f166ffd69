// The moves as a book prints them: the main line, with comments and variations set in.

/** @import { Node } from "./tree.js" */

import { fill, h, set } from "../lib/dom.js";
import { words } from "../words/analysis.js";
import { lineFrom, nameOf, numberOf, opensRound, textOf } from "./tree.js";

/**
 * @param {object} options
 * @param {(node: Node) => void} options.onSelect
 * @param {(node: Node) => string} options.glyphOf What to show after a move.
 */
export function createMoveTree({ onSelect, glyphOf }) {
  const element = h("div", {
    class: "move-tree",
    role: "group",
    "aria-label": words.moves.title,
    tabindex: 0,
  });
  /** @type {Map<Node, HTMLElement>} */
  const buttons = new Map();

  /** @param {Node} node */
  const drawComment = ({ comment }) => comment && h("p", { class: "comment" }, comment);

  /** @type {(node: Node, interrupted: boolean) => HTMLElement} */
  function drawMove(node, interrupted) {
    const glyph = glyphOf(node);
    const button = h(
      "button",
      {
        type: "button",
        class: `move seat-${node.seat}`,
        tabindex: -1,
        "aria-label": nameOf(node) + glyph,
        onclick: () => onSelect(node),
      },
      (interrupted || opensRound(node)) && h("small", {}, numberOf(node)),
      textOf(node),
      glyph && h("i", { "data-glyph": glyph }, glyph),
    );
    buttons.set(node, button);
    return button;
  }

  /** @type {(first: Node) => import("../lib/dom.js").Child[]} */
  function drawLine(first) {
    let interrupted = true;
    return lineFrom(first).flatMap((node) => {
      const [main, ...others] = node.parent?.children ?? [];
      const variations = (node === main ? others : []).map((other) =>
        h(
          "div",
          { class: "variation", role: "group", "aria-label": words.moves.variation },
          drawLine(other),
        ),
      );
      const move = drawMove(node, interrupted);
      interrupted = Boolean(node.comment) || variations.length > 0;
      return [move, drawComment(node), ...variations];
    });
  }

  return {
    element,
    /** @param {Node} root */
    draw(root) {
      if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
      buttons.clear();
      const [first] = root.children;
      const hint = h("p", { class: "soft" }, words.moves.empty);
      fill(element, drawComment(root), first ? drawLine(first) : hint);
    },
    /** @param {Node} current */
    mark(current) {
      for (const [node, button] of buttons)
        set(button, { "aria-current": node === current || null });
      const top = buttons.get(current)?.offsetTop ?? 0;
      const [from, height] = [element.scrollTop, element.clientHeight];
      if (top < from || top > from + height - 32) element.scrollTop = top - height / 2;
    },
  };
}
