// The analysis board: keeps the board, the moves, the engine and the review on the same place.

/** @import { Played, View } from "../api-types.js" */
/** @import { Control } from "../game/controls.js" */
/** @import { Press } from "../game/keys.js" */
/** @import { Fault } from "./review.js" */
/** @import { OpenStudy } from "./study.js" */
/** @import { Node } from "./tree.js" */

import { createControls } from "../game/controls.js";
import { listenToKeys } from "../game/keys.js";
import { createRulesNote } from "../game/rules-note.js";
import { createStatus } from "../game/status.js";
import { createBoard } from "../games/ultimate/board.js";
import { boardOf, describeLastMove } from "../games/ultimate/narration.js";
import { announce } from "../lib/announce.js";
import { fetchView, messageOf } from "../lib/api.js";
import { h, set } from "../lib/dom.js";
import { words } from "../words/analysis.js";
import { words as game } from "../words/game.js";
import { words as play } from "../words/play.js";
import { createEngine } from "./engine.js";
import { showKeys } from "./keys.js";
import { layOut } from "./layout.js";
import { createMoveTools } from "./move-tools.js";
import { createMoveTree } from "./move-tree.js";
import { correction } from "./overlays.js";
import { remarkOnFault, remarkOnPosition } from "./remark.js";
import { createRetry } from "./retry.js";
import { createReview } from "./review.js";
import { specAt } from "./study.js";
import { add, branchOf, endOf, nameOf, numbered, pathTo } from "./tree.js";

/** The server writes no larger study. */
const MOST_MOVES = 5000;

/**
 * @param {OpenStudy} study
 * @param {Node} current The place to start at.
 * @param {object} options
 * @param {(node: Node, reviewed: boolean) => void} options.onChange Called at once with every change.
 * @param {Control[]} options.controls Shown after its own.
 * @param {AbortSignal} options.signal
 */
export async function createAnalysis(study, current, { onChange, controls: given, signal }) {
  /** What the board shows. It is behind `current` until the server has answered. */
  let shown = { node: current, view: await fetchView(specAt(study, current), signal) };
  /** @type {ReturnType<typeof createRetry> | null} */
  let retry = null;
  let work = new AbortController();
  signal.addEventListener("abort", () => work.abort());

  const names = study.game.seats.map(({ name, level }) => (level ? play.level(level) : name));
  const board = createBoard({
    play: onMove,
    refuse: (reason) => status.note(reason ?? game.gameOver, true),
    note: (text) => status.note(text),
  });
  const status = createStatus(board.tray);
  const rules = createRulesNote();
  const engine = createEngine({ onLine: playLine, onChange: drawOverlays, signal });
  const review = createReview(study, {
    names,
    onSelect: goTo,
    onPoint: lookAt,
    onRetry: tryAgain,
    onChange: () => edited(current),
    signal,
  });
  const tree = createMoveTree({
    onSelect: goTo,
    glyphOf: (node) => node.glyph || (review.faultAt(node)?.glyph ?? ""),
  });
  const tools = createMoveTools(() => current, edited);

  /** @type {(label: string, icon: Control["icon"], key: string, target: () => Node | null | undefined) => Control} */
  const step = (label, icon, key, target) => ({
    label,
    icon,
    keys: [key],
    repeats: true,
    enabled: () => (target() ?? current) !== current,
    run: () => goTo(target() ?? current),
  });
  const controls = createControls([
    step(words.first, "first", "Home", () => study.root),
    step(words.back, "back", "ArrowLeft", () => current.parent),
    step(words.forward, "forward", "ArrowRight", () => current.children[0]),
    step(words.last, "last", "End", () => endOf(current)),
    ...given,
    { label: game.keys, icon: "keys", keys: ["?"], run: showKeys },
  ]);
  const players = names.some(Boolean) && words.moves.players(names[0] || "X", names[1] || "O");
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
    tree.mark(current);
  }

  function openReview() {
    showTab("review");
    void review.start();
    onChange(current, review.isWanted());
  }

  function drawOverlays() {
    const fault = !engine.isHeatOn() && review.faultAt(shown.node);
    if (retry?.isOpen()) board.setOverlays(retry.overlays());
    else board.setOverlays(fault ? correction(fault.node, fault.better) : engine.overlays());
  }

  function remark() {
    const { node, view } = shown;
    const fault = review.faultAt(node);
    if (retry) return retry.remark();
    if (!fault) return remarkOnPosition(view, node === study.end ? study.game.ending : null);
    const onShow = () => {
      fault.best.reduce(add, fault.parent);
      edited(add(fault.parent, fault.best[0]));
    };
    return remarkOnFault(fault, { onRetry: () => tryAgain(fault), onShow });
  }

  /** @param {typeof shown} next */
  function present(next) {
    const [before, { node, view }] = [shown, (shown = next)];
    const over = Boolean(view.state.outcome);
    const { dice } = boardOf(view);
    node.roll = dice && dice[0] + dice[1];
    const said = remark();
    const hadFocus = status.element.contains(document.activeElement);
    board.show(view, { movable: !over, over, animate: node.parent === before.node });
    status.show({ ...said, name: "", over });
    status.note("");
    if (hadFocus)
      (status.element.querySelector("button") ?? element.closest("main"))?.focus({
        preventScroll: true,
      });
    rules.show(view.rules);
    tools.show();
    review.mark(node);
    engine.show(retry?.isOpen() ? null : view);
    drawOverlays();
    set(element, { "data-ply": view.history.length });
    if (node === before.node && !retry) return;
    const went = node.parent ? `${nameOf(node)}. ${describeLastMove(view)}` : game.atStart;
    announce(
      [node !== before.node && went, node.comment, `${said.headline}.`, said.detail]
        .filter(Boolean)
        .join(" "),
    );
  }

  /**
   * Runs work for the current place, in place of any other, and reports its failure.
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  function attempt(task) {
    work.abort();
    const { signal } = (work = new AbortController());
    task(signal).catch((error) => {
      if (signal.aborted) return;
      present(shown);
      status.note(messageOf(error), true);
    });
  }

  /** @param {Node} node */
  function goTo(node) {
    if (signal.aborted) return;
    current = node;
    if (retry?.place() !== node) retry = null;
    onChange(node, review.isWanted());
    tree.mark(node);
    review.mark(node);
    tools.show();
    controls.show();
    attempt(async (signal) => {
      const { dice } = boardOf(shown.view);
      const isShown = node === shown.node && (!dice || node.roll === dice[0] + dice[1]);
      present(isShown ? shown : { node, view: await fetchView(specAt(study, node), signal) });
    });
  }

  /**
   * Shows the tree as it is now, and a place in it.
   * @param {Node} node
   */
  function edited(node) {
    review.check();
    tree.draw(study.root);
    goTo(node);
  }

  /** @param {Played[]} moves From the position on the board. */
  function playLine(moves) {
    if (numbered(study.root).places.length + moves.length > MOST_MOVES + 1) {
      present(shown);
      return status.note(words.moves.full, true);
    }
    // A place that has just been deleted stays on the board for a moment.
    const isKept = pathTo(shown.node).every((node) => node.parent?.children.includes(node) ?? true);
    if (isKept) edited(moves.reduce(add, shown.node));
  }

  /** @param {string} move */
  function onMove(move) {
    const trying = retry;
    if (!trying?.isOpen()) return playLine([{ seat: shown.view.state.turn ?? 0, text: move }]);
    if (shown.node !== current) return;
    status.note(words.retry.checking);
    attempt(async (signal) => {
      await trying.attempt(move, signal);
      if (!signal.aborted) present(shown);
    });
  }

  /** @param {Fault} fault */
  function tryAgain(fault) {
    const next = review.after(fault);
    retry = createRetry(study, fault, {
      onAnswer: edited,
      onNext: next && (() => tryAgain(next)),
      onLeave: () => goTo(fault.node),
    });
    lookAt(fault.parent);
  }

  /**
   * Goes to a place, and brings the board into view on a phone.
   * @param {Node} node
   */
  function lookAt(node) {
    goTo(node);
    board.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} by */
  function switchVariation(by) {
    const first = current.parent?.children[1] ? current : branchOf(current);
    const others = first?.parent?.children ?? [];
    const target = first && others[others.indexOf(first) + by];
    if (target) goTo(target);
  }

  /** @type {Record<string, (() => unknown) | undefined>} */
  const shortcuts = {
    ArrowUp: () => switchVariation(-1),
    ArrowDown: () => switchVariation(1),
    KeyB() {
      const best = engine.best();
      if (best) playLine([best]);
    },
    KeyV: () => engine.toggle("engine"),
    KeyH: () => engine.toggle("heat"),
    KeyR: openReview,
    KeyT() {
      openMoves();
      tools.focus();
    },
  };

  /** @param {Press} press */
  function take(press) {
    const isForBoard =
      !press.key.startsWith("Arrow") || board.element.contains(document.activeElement);
    if (isForBoard && board.press(press)) return true;
    shortcuts[press.key]?.();
    return press.key in shortcuts || controls.press(press.key);
  }

  signal.throwIfAborted();
  listenToKeys(take, signal);
  return {
    element,
    openReview,
    note: status.note,
    /** Draws everything for the first time. The element must be in the document. */
    start: () => edited(current),
    current: () => current,
    /** @returns {View} */
    view: () => shown.view,
  };
}
