// What the user does on the game screen: one move at a time, keys typed ahead, and refusals.

/** @import { BoardHost, GameModule } from "../games/index.js" */
/** @import { Control } from "./controls.js" */
/** @import { Press } from "../ui/keys.js" */
/** @import { Scene } from "./screen.js" */

import { announce } from "../lib/announce.js";
import { h } from "../lib/dom.js";
import { playSound } from "../lib/sound.js";
import { t } from "../lib/words.js";
import { openDialog } from "../ui/dialog.js";
import { blockName, keyList } from "../ui/keys.js";
import { endOf } from "./scene.js";

/** Keys typed while a move is on its way are kept this long, so that quick players lose none. */
const TYPE_AHEAD_MS = 1000;

/** @typedef {(press: Press) => boolean} Use Does what a key says, if it says anything. */

/**
 * @param {GameModule} game
 * @param {object} screen
 * @param {() => Scene | undefined} screen.scene
 * @param {(move: string) => void} screen.onMove
 * @param {(text: string, refusal?: boolean) => void} screen.note
 */
export function createInput(game, { scene, onMove, note }) {
  /** Set from a move until `resume`. @type {{ press: Press, time: number }[] | null} */
  let typedAhead = null;

  /** @type {BoardHost} */
  const host = {
    play(move) {
      if (typedAhead || !scene()?.movable) return;
      typedAhead = [];
      onMove(move);
    },
    refuse(reason) {
      const now = scene();
      if (!now) return;
      const turn = endOf(now) ? null : now.view.state.turn;
      // The reason why the game ended is worth more than being told that it has.
      if (!reason && turn === null) return announce(t("screen-game-over"));
      note(reason ?? t("screen-not-your-turn", { name: now.players[turn ?? 0].name }), true);
      playSound("refuse");
    },
    note,
  };

  /** @type {(press: Press, use: Use) => boolean} */
  function take(press, use) {
    const now = scene();
    if (!now) return false;
    const side = game.hasKeyBlocks && press.side;
    if ((side || press.digit) && typedAhead)
      return typedAhead.push({ press, time: performance.now() }) > 0;
    const mover = now.movable ? now.players[now.view.state.turn ?? 0] : null;
    if (!side || !mover?.keys || mover.keys === side) return use(press);
    host.refuse(t("screen-wrong-block", { name: mover.name, keys: blockName(mover.keys) }));
    return true;
  }

  /** Takes moves again, starting with the keys that have waited. @param {Use} use */
  function resume(use) {
    const waiting = typedAhead ?? [];
    typedAhead = null;
    for (const { press, time } of waiting)
      if (performance.now() - time < TYPE_AHEAD_MS) take(press, use);
  }

  return { host, take, resume };
}

/**
 * Opens the list of keys.
 * @param {GameModule} game
 * @param {Control[]} controls
 * @param {Record<string, string>} others What further keys do.
 */
export function explainKeys(game, controls, others) {
  /** @type {[string[], string][]} */
  const rows = controls.flatMap(({ keys, label, shown }) =>
    keys && shown?.() !== false ? [[keys.slice(0, 2), label]] : [],
  );
  for (const [key, label] of Object.entries(others))
    if (!rows.some(([keys]) => keys.includes(key))) rows.push([[key], label]);
  openDialog({
    title: t("screen-keys-title"),
    body: [
      ...game.explainKeys(),
      keyList(rows),
      h("p", { class: "soft" }, t("screen-keys-by-position")),
    ],
  });
}
