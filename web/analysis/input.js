// The analysis board's buttons and keys, and the dialog that lists them.

/** @import { Control } from "../screen/controls.js" */
/** @import { GameBoard } from "../games/index.js" */
/** @import { State } from "./state.js" */
/** @import { Node } from "./tree.js" */

import { createControls } from "../screen/controls.js";
import { explainKeys } from "../games/ultimate/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { openDialog } from "../ui/dialog.js";
import { keyList, listenToKeys } from "../ui/keys.js";
import { endOf } from "./tree.js";

/** The keys for what the screen does. */
const LETTERS = /** @type {const} */ ([
  ["KeyB", "best", t("analysis-keys-best")],
  ["KeyV", "engine", t("analysis-keys-engine")],
  ["KeyH", "heat", t("analysis-keys-heat")],
  ["KeyR", "review", t("analysis-keys-review")],
  ["KeyT", "comment", t("analysis-keys-comment")],
]);

function showKeys() {
  /** @type {[string[], string][]} */
  const letters = LETTERS.map(([key, , meaning]) => [[key], meaning]);
  const own = keyList([
    [["ArrowLeft", "ArrowRight"], t("analysis-keys-step")],
    [["ArrowUp", "ArrowDown"], t("analysis-keys-branch")],
    [["Home", "End"], t("analysis-keys-ends")],
    ...letters,
  ]);
  const body = [own, h("p", {}, t("analysis-keys-board")), ...explainKeys()];
  openDialog({ title: t("analysis-keys-title"), body });
}

/**
 * Listens to the keyboard, and gives the row of buttons.
 * @param {State} state
 * @param {object} options
 * @param {GameBoard} options.board
 * @param {Record<(typeof LETTERS)[number][1], () => unknown>} options.actions
 * @param {Control[]} options.controls Shown after its own.
 * @param {AbortSignal} options.signal
 */
export function createInput(state, { board, actions, controls: given, signal }) {
  /** @type {(label: string, icon: Control["icon"], key: string, find: (from: Node) => Node | null | undefined) => Control} */
  function step(label, icon, key, find) {
    const target = () => find(state.here()) ?? state.here();
    const enabled = () => target() !== state.here();
    return { label, icon, keys: [key], repeats: true, enabled, run: () => state.goTo(target()) };
  }

  const controls = createControls([
    step(t("analysis-first"), "first", "Home", () => state.root),
    step(t("analysis-back"), "back", "ArrowLeft", (from) => from.parent),
    step(t("analysis-forward"), "forward", "ArrowRight", (from) => from.children[0]),
    step(t("analysis-last"), "last", "End", endOf),
    ...given,
    { label: t("screen-keys"), icon: "keys", keys: ["?"], run: showKeys },
  ]);
  /** @type {Record<string, (() => unknown) | undefined>} */
  const shortcuts = {
    ArrowUp: () => state.switchVariation(-1),
    ArrowDown: () => state.switchVariation(1),
    ...Object.fromEntries(LETTERS.map(([key, action]) => [key, actions[action]])),
  };

  listenToKeys((press) => {
    const isForBoard =
      !press.key.startsWith("Arrow") || board.element.contains(document.activeElement);
    if (isForBoard && board.press(press)) return true;
    shortcuts[press.key]?.();
    return press.key in shortcuts || controls.press(press.key);
  }, signal);
  return controls;
}
