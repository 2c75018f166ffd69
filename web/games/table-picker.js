// Chooses how many play, in a game that leaves it open.

/** @import { Table } from "./index.js" */

import { t } from "../lib/words.js";
import { choice } from "../ui/fields.js";

/** @type {(tables: Table[], first: Table, onChange: (table: Table) => void) => HTMLElement} */
export const createTablePicker = (tables, first, onChange) =>
  choice({
    label: t("games-players"),
    options: tables.map(({ seats }, value) => ({ value, label: seats.length })),
    value: tables.indexOf(first),
    onChange: (index) => onChange(tables[index]),
  });
