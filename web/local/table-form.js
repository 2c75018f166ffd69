// Who plays in a game for any number: a person or a level of the computer in each seat.

/** @import { Level } from "../api-types.js" */
/** @import { GameModule, Table } from "../games/index.js" */
/** @import { Seat } from "./local-game.js" */

import { createTablePicker } from "../games/table-picker.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { field } from "../ui/fields.js";
import { FIRST_LEVEL } from "./local-game.js";
import { nameInput } from "./pair-form.js";

/**
 * @param {GameModule} game
 * @param {Table[]} tables
 * @param {Seat[]} seats Those of the game in progress.
 * @param {Level[]} levels
 */
export function createTableForm(game, tables, seats, levels) {
  let table = tables.find((it) => it.seats.length === seats.length) ?? tables[0];
  const newcomer = { name: "", level: seats[seats.length - 1].level && FIRST_LEVEL };
  const kinds = [
    { level: 0, title: t("local-person") },
    ...levels.map(({ level }) => ({ level, title: t("local-computer-at", { level }) })),
  ];

  const rows = tables[tables.length - 1].seats.map((seatName, seat) => {
    const { name, level } = seats[seat] ?? newcomer;
    const options = kinds.map((it) =>
      h("option", { value: it.level, selected: it.level === level }, it.title),
    );
    const kind = h("select", { onchange: refresh }, options);
    const input = nameInput(name, t("local-player", { number: seat + 1 }));
    const named = field(t("local-name-for", { seat: seatName }), input);
    const element = h(
      "div",
      { class: "seat-row" },
      game.seatIcon(seat),
      field(t("local-who-plays", { seat: seatName }), kind),
      named,
    );
    return { element, kind, input, named };
  });

  function refresh() {
    rows.forEach(({ element, kind, named }, seat) => {
      element.hidden = seat >= table.seats.length;
      named.hidden = kind.value !== "0";
      element.toggleAttribute("data-computer", named.hidden);
    });
  }

  const count = createTablePicker(tables, table, (chosen) => {
    table = chosen;
    refresh();
  });
  refresh();
  return {
    element: h(
      "div",
      { class: "stack seat-rows" },
      count,
      rows.map(({ element }) => element),
    ),
    rules: () => table.rules,
    seats: () =>
      rows
        .slice(0, table.seats.length)
        .map(({ kind, input }) =>
          kind.value === "0" ? { name: input.value } : { level: Number(kind.value) },
        ),
  };
}
