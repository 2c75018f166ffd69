// The dialog that creates a game for friends.

/** @import { Me, TimeControl } from "../api-types.js" */

import { GAMES } from "../games/index.js";
import { fetchCatalogue } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { loadStyles } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { createClockPicker } from "../live/clock-picker.js";
import { takeName } from "../live/me.js";
import { nameInput } from "../live/name-form.js";
import { choice, field } from "../ui/fields.js";
import { openFormDialog } from "../ui/form.js";
import { createRulesPicker } from "../ui/rules-picker.js";
import { words } from "../words/online.js";
import { words as play } from "../words/play.js";
import { startGame } from "./start.js";

const ANY_SEAT = -1;

/** @returns {TimeControl | null} */
function lastClock() {
  const { initial, increment } = Object(recall("clock"));
  return Number.isInteger(initial) && Number.isInteger(increment) ? { initial, increment } : null;
}

/**
 * @param {Me | null} me
 * @param {AbortSignal} signal
 */
export async function openCreate(me, signal) {
  const [{ presets }, game] = await Promise.all([
    fetchCatalogue(signal),
    GAMES.ultimate(),
    loadStyles("setup"),
  ]);
  if (document.querySelector("dialog[open]")) return;
  const name = me ? null : nameInput();
  const clock = createClockPicker(lastClock());
  const rules = createRulesPicker(presets, "");
  let seat = ANY_SEAT;
  const sides = choice({
    label: play.setup.side,
    options: [
      ...[0, 1].map((value) => ({ value, label: game.seatIcon(value) })),
      { value: ANY_SEAT, label: play.setup.random },
    ],
    value: seat,
    onChange: (value) => (seat = value),
  });
  const basics = h(
    "div",
    { class: "stack" },
    name && field(words.name.label, name),
    clock.element,
    sides,
  );
  openFormDialog({
    title: words.friend.create,
    size: "large",
    fields: [h("div", { class: "setup" }, basics, rules.element)],
    submit: words.friend.submit,
    async onSubmit() {
      const text = await rules.value();
      if (text === null) return false;
      if (name) await takeName(name.value);
      remember("clock", clock.value());
      await startGame(
        { rules: text, clock: clock.value(), seat: seat === ANY_SEAT ? null : seat },
        signal,
      );
    },
  });
}
