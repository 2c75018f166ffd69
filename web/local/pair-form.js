// Who plays in a game for two: two people, or one against the computer.

/** @import { Level } from "../api-types.js" */
/** @import { GameModule } from "../games/index.js" */
/** @import { Seat } from "./local-game.js" */

import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { choice, field } from "../ui/fields.js";
import { createLevelPicker } from "../ui/level-picker.js";
import { NAME_LIMIT } from "./local-game.js";

/** @type {(value: string, placeholder: string) => HTMLInputElement} */
export const nameInput = (value, placeholder) =>
  h("input", { type: "text", value, placeholder, maxlength: NAME_LIMIT, autocomplete: "off" });

/**
 * @param {GameModule} game
 * @param {string[]} seatNames
 * @param {Seat[]} seats Those of the game in progress.
 * @param {Level[]} levels
 */
export function createPairForm(game, seatNames, seats, levels) {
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
    label: game.seatIcon(seat),
  }));
  const yourName = nameInput(seats[yourSeat].name, t("local-you"));
  const alone = h(
    "div",
    { class: "stack" },
    levelPicker.element,
    choice({
      label: t("local-side"),
      options: [...sides, { value: "random", label: t("local-random") }],
      value: side,
      onChange: (value) => (side = value),
    }),
    field(t("local-your-name"), yourName),
  );
  const names = seats.map(({ name }, seat) =>
    nameInput(name, t("local-player", { number: seat + 1 })),
  );
  const together = h(
    "div",
    { class: "stack" },
    names.map((input, seat) => field(t("local-who-plays", { seat: seatNames[seat] }), input)),
  );
  const opponents = choice({
    label: t("local-opponent"),
    options: [
      { value: "computer", label: t("local-computer") },
      { value: "people", label: t("local-two-people") },
    ],
    value: opponent,
    onChange(value) {
      opponent = value;
      refresh();
    },
  });

  function refresh() {
    alone.hidden = opponent !== "computer";
    together.hidden = !alone.hidden;
  }

  function chosenSeats() {
    remember("side", side);
    if (opponent === "people") return names.map((input) => ({ name: input.value }));
    const level = levelPicker.value();
    const yours = side === "random" ? Math.floor(Math.random() * seats.length) : Number(side);
    return seats.map((_, seat) => (seat === yours ? { name: yourName.value } : { level }));
  }

  refresh();
  return {
    element: h("div", { class: "stack" }, opponents, alone, together),
    seats: chosenSeats,
    isAlone: () => opponent === "computer",
  };
}
