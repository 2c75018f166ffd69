// The New game dialog.

/** @import { LocalGame } from "./local-game.js" */
/** @import { Session } from "./session.js" */

import { fetchCatalogue } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { openDialog, submitButton } from "../ui/dialog.js";
import { choice, field } from "../ui/fields.js";
import { createLevelPicker } from "../ui/level-picker.js";
import { createRulesPicker } from "../ui/rules-picker.js";
import { words } from "../words/play.js";
import { NAME_LIMIT, newGame } from "./local-game.js";

/** @type {(value: string, placeholder: string) => HTMLInputElement} */
const nameInput = (value, placeholder) =>
  h("input", { type: "text", value, placeholder, maxlength: NAME_LIMIT, autocomplete: "off" });

/**
 * Opens filled in like the game in progress, so that Enter alone starts another.
 * @param {Session} session
 * @param {(game: LocalGame) => void} start
 * @param {AbortSignal} signal
 */
export async function openSetup({ game: current, screen, seatNames }, start, signal) {
  const { presets, levels } = await fetchCatalogue(signal);
  if (document.querySelector("dialog[open]")) return;
  const { spec, seats } = current();
  const computer = seats.find((seat) => seat.level);
  const yourSeat = Math.max(
    0,
    seats.findIndex((seat) => !seat.level),
  );
  let opponent = computer ? "computer" : "people";
  let side = recall("side") === "random" ? "random" : String(yourSeat);

  const levelPicker = createLevelPicker(levels, computer?.level);
  const sides = seatNames.map((_, seat) => ({
    value: String(seat),
    label: screen.game.seatIcon(seat),
  }));
  const yourName = nameInput(seats[yourSeat].name, words.you);
  const alone = h(
    "div",
    { class: "stack" },
    levelPicker.element,
    choice({
      label: words.setup.side,
      options: [...sides, { value: "random", label: words.setup.random }],
      value: side,
      onChange: (value) => (side = value),
    }),
    field(words.setup.yourName, yourName),
  );
  const names = seats.map(({ name }, seat) => nameInput(name, words.player(seat + 1)));
  const together = h(
    "div",
    { class: "stack" },
    names.map((input, seat) => field(words.setup.nameOf(seatNames[seat]), input)),
  );
  const opponents = choice({
    label: words.setup.opponent,
    options: [
      { value: "computer", label: words.computer },
      { value: "people", label: words.setup.friend },
    ],
    value: opponent,
    onChange(value) {
      opponent = value;
      refresh();
    },
  });
  const picker = screen.game.hasHouseRules ? createRulesPicker(presets, spec.rules) : null;

  function refresh() {
    alone.hidden = opponent !== "computer";
    together.hidden = !alone.hidden;
  }

  function chosenSeats() {
    if (opponent === "people") return names.map((input) => ({ name: input.value }));
    const level = levelPicker.value();
    const yours = side === "random" ? Math.floor(Math.random() * seats.length) : Number(side);
    return seats.map((_, seat) => (seat === yours ? { name: yourName.value } : { level }));
  }

  refresh();
  const dialog = openDialog({
    title: words.newGame,
    size: picker ? "large" : "small",
    body: [
      h(
        "div",
        { class: "setup" },
        h("div", { class: "stack" }, opponents, alone, together),
        picker?.element,
      ),
    ],
    actions: [submitButton(words.setup.start, { autofocus: true })],
    async onSubmit() {
      const rules = picker ? await picker.value() : spec.rules;
      if (rules === null || !dialog.open) return;
      remember("side", side);
      dialog.close();
      start(newGame({ game: spec.game, rules }, chosenSeats()));
    },
  });
}
