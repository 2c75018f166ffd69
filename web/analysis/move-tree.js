// The moves as a book prints them: the main line, with comments and variations set in.

/** @import { Played } from "../api-types.js" */
/** @import { Node } from "./tree.js" */

import { fill, h, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { pointing } from "../screen/pointing.js";
import { lineFrom, nameOf, nextOf, numberOf, opensRound, textOf, variationsAt } from "./tree.js";

/**
 * @param {object} options
 * @param {(node: Node) => void} options.onSelect
 * @param {(move: Played | null) => void} options.onPoint
 * @param {(node: Node) => string} options.glyphOf What to show after a move.
 * @param {() => string | null} options.result How the game ended off the board.
 */
export function createMoveTree({ onSelect, onPoint, glyphOf, result }) {
  const element = h("div", {
    class: "move-tree",
    role: "group",
    "aria-label": t("analysis-moves"),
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
        ...pointing((pointed) => onPoint(pointed ? { seat: node.seat, text: node.move } : null)),
      },
      (interrupted || opensRound(node)) && h("small", {}, numberOf(node)),
      h("span", {}, textOf(node), glyph && h("i", { "data-glyph": glyph }, glyph)),
    );
    buttons.set(node, button);
    return button;
  }

  /** @param {Node} node */
  const drawVariations = (node) =>
    variationsAt(node).map((first) =>
      h(
        "div",
        { class: "variation", role: "group", "aria-label": t("analysis-variation") },
        drawLine(first),
      ),
    );

  /** The result, and any analysis beyond it. @param {Node} node */
  const drawEnd = (node) =>
    node.isLast ? [h("p", { class: "result" }, result()), ...drawVariations(node)] : [];

  /** @type {(first: Node) => import("../lib/dom.js").Child[]} */
  function drawLine(first) {
    let interrupted = true;
    return lineFrom(first).flatMap((node) => {
      const { parent } = node;
      const variations = parent && nextOf(parent) === node ? drawVariations(parent) : [];
      const move = drawMove(node, interrupted);
      interrupted = Boolean(node.comment) || variations.length > 0;
      return [move, drawComment(node), ...variations, ...drawEnd(node)];
    });
  }

  return {
    element,
    /** @param {Node} root */
    draw(root) {
      if (element.contains(document.activeElement)) element.focus({ preventScroll: true });
      buttons.clear();
      onPoint(null);
      const first = nextOf(root);
      const hint = root.children.length === 0 && h("p", { class: "soft" }, t("analysis-no-moves"));
      fill(element, drawComment(root), drawEnd(root), first ? drawLine(first) : hint);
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
