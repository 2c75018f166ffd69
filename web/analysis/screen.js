// Draws the analysis board: keeps the board, the moves, the engine and the review on the same place.

/** @import { Control } from "../screen/controls.js" */
/** @import { Fault } from "./review.js" */
/** @import { Change, Note } from "./state.js" */
/** @import { OpenStudy } from "./study.js" */
/** @import { Node } from "./tree.js" */

import { createRulesNote } from "../screen/rules-note.js";
import { createStatus } from "../screen/status.js";
import { createBoard } from "../games/ultimate/board.js";
import { describeLastMove } from "../games/ultimate/narration.js";
import { announce } from "../lib/announce.js";
import { h, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { createEngine } from "./engine.js";
import { createInput } from "./input.js";
import { layOut } from "./layout.js";
import { createMoveTools } from "./move-tools.js";
import { createMoveTree } from "./move-tree.js";
import { correction } from "./overlays.js";
import { describeEnding, remarkOnFault, remarkOnPosition } from "./remark.js";
import { createReview } from "./review.js";
import { createState } from "./state.js";
import { namesIn } from "./study.js";
import { nameOf } from "./tree.js";

/** @param {string} text */
const spoken = (text) => t("analysis-spoken", { text });

/**
 * @param {OpenStudy} study
 * @param {Node} start The place to start at.
 * @param {object} options
 * @param {(node: Node, change: Change & { review: boolean }) => void} options.onChange Called at
 *   once with every change.
 * @param {Control[]} options.controls Shown after its own.
 * @param {AbortSignal} options.signal
 */
export async function createAnalysis(study, start, { onChange, controls: given, signal }) {
  const state = await createState(study, start, { onChange: drawMoves, onShow: drawPlace, signal });
  signal.throwIfAborted();

  const names = namesIn(study.game);
  const board = createBoard({
    play(move) {
      if (state.retry()?.isOpen()) status.note(t("retry-checking"));
      state.play(move);
    },
    refuse: (reason) => status.note(reason ?? t("screen-game-over"), true),
    note: (text) => status.note(text),
  });
  const status = createStatus(board.tray);
  const rules = createRulesNote();
  const engine = createEngine({ onLine: state.playLine, onChange: drawOverlays, signal });
  const review = createReview(study, {
    names,
    onSelect: state.goTo,
    onPoint(node) {
      state.goTo(node);
      revealBoard();
    },
    onRetry: tryAgain,
    onAnnotate(faults) {
      state.annotate(faults);
      openMoves();
      tree.element.focus();
    },
    onChange: redraw,
    signal,
  });
  const tree = createMoveTree({
    onSelect: state.goTo,
    onPoint: board.point,
    glyphOf: (node) => node.glyph || (review.faultAt(node)?.glyph ?? ""),
    result: () => study.game.ending && describeEnding(study.game.ending),
  });
  const tools = createMoveTools(state.current, state.edited);
  const actions = {
    best() {
      const best = engine.best();
      if (best) state.playLine([best]);
    },
    engine: () => engine.toggle("engine"),
    heat: () => engine.toggle("heat"),
    review: openReview,
    comment() {
      openMoves();
      tools.focus();
    },
  };
  const controls = createInput(state, { board, actions, controls: given, signal });
  const players =
    names.some(Boolean) && t("analysis-players", { x: names[0] || "X", o: names[1] || "O" });
  const { element, showTab } = layOut(
    {
      board: board.element,
      bar: engine.bar,
      engine: engine.element,
      review: review.element,
      status: status.element,
      controls: controls.element,
    },
    [players && h("p", { class: "names" }, players), rules.element, tree.element, tools.element],
    (tab) => (tab === "review" ? openReview() : openMoves()),
  );

  function openMoves() {
    showTab("moves");
    tree.mark(state.current());
  }

  function openReview() {
    showTab("review");
    void review.start();
    onChange(state.current(), { review: review.isWanted() });
  }

  /** On a phone the board may have scrolled away. */
  function revealBoard() {
    board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Fault} fault */
  function tryAgain(fault) {
    const next = review.after(fault);
    state.tryAgain(fault, next && (() => tryAgain(next)));
    revealBoard();
  }

  function drawTree() {
    review.check();
    tree.draw(study.root);
  }

  function redraw() {
    drawTree();
    state.goTo(state.current());
  }

  /** Draws what needs no word from the server. @param {Change} change */
  function drawMoves(change) {
    const node = state.current();
    if (change.edited) drawTree();
    onChange(node, { ...change, review: review.isWanted() });
    tree.mark(node);
    review.mark(node);
    tools.show();
    controls.show();
  }

  function drawOverlays() {
    const retry = state.retry();
    const fault = !engine.isHeatOn() && review.faultAt(state.shown().node);
    if (retry?.isOpen()) board.setOverlays(retry.overlays());
    else board.setOverlays(fault ? correction(fault) : engine.overlays());
  }

  function remark() {
    const { node, view } = state.shown();
    const [retry, fault] = [state.retry(), review.faultAt(node)];
    if (retry) return retry.remark();
    if (!fault) return remarkOnPosition(view, node.isLast ? study.game.ending : null);
    return remarkOnFault(fault, { onRetry: tryAgain, onShow: state.showBetter });
  }

  /** @type {(before: Node, note?: Note) => void} */
  function drawPlace(before, note) {
    const { node, view } = state.shown();
    const over = Boolean(view.state.outcome);
    const said = remark();
    const hadFocus = status.element.contains(document.activeElement);
    board.show(view, { movable: !over, over, animate: node.parent === before });
    status.show({ ...said, name: "", over });
    if (hadFocus)
      (status.element.querySelector("button") ?? element.closest("main"))?.focus({
        preventScroll: true,
      });
    rules.show(view.rules);
    tools.show();
    review.mark(node);
    engine.show(state.retry()?.isOpen() ? null : view);
    drawOverlays();
    set(element, { "data-ply": view.history.length });
    if (node !== before || state.retry()) {
      const went = node.parent
        ? `${spoken(nameOf(node))} ${describeLastMove(view)}`
        : t("screen-at-start");
      const heard = [node !== before && went, node.comment, spoken(said.headline), said.detail];
      announce(heard.filter(Boolean).join(" "));
    }
    status.note(note?.text ?? "", note?.refusal);
  }

  return {
    element,
    openReview,
    note: status.note,
    /** Draws everything for the first time. The element must be in the document. */
    start: redraw,
    current: state.current,
    view: () => state.shown().view,
  };
}
