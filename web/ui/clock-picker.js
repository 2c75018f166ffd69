// Chooses a time control: none, a usual one, or any other.

/** @import { TimeControl } from "../api-types.js" */

import { h, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { choice, field } from "./fields.js";
import { describeClock, nameClock } from "./time-control.js";

/** @type {(TimeControl | null)[]} */
const USUAL = [
  null,
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
];
const OTHER = -1;

/**
 * Belongs in a form, which checks its numbers.
 * @param {TimeControl | null} clock The one to start from.
 */
export function createClockPicker(clock) {
  let chosen = USUAL.findIndex((usual) => nameClock(usual) === nameClock(clock));
  /** @type {(value: number, min: number, step: number | "any") => HTMLInputElement} */
  const number = (value, min, step) =>
    h("input", { type: "number", value, min, max: 180, step, required: true, oninput: refresh });
  const minutes = number((clock?.initial ?? 900) / 60, 0.05, "any");
  const increment = number(clock?.increment ?? 10, 0, 1);
  const other = h(
    "div",
    { class: "field-row" },
    field(t("online-clock-minutes"), minutes),
    field(t("online-clock-increment"), increment),
  );
  const meaning = h("p", { class: "meaning", "aria-live": "polite" });
  const usual = choice({
    label: t("online-clock"),
    options: [
      ...USUAL.map((it, value) => ({
        value,
        label: it ? nameClock(it) : t("online-clock-none"),
      })),
      { value: OTHER, label: t("online-clock-other") },
    ],
    value: chosen,
    onChange(value) {
      chosen = value;
      refresh();
    },
  });
  usual.append(meaning);

  /** @returns {TimeControl | null} */
  function value() {
    if (chosen !== OTHER) return USUAL[chosen];
    return { initial: Math.round(Number(minutes.value) * 60), increment: Number(increment.value) };
  }

  function refresh() {
    other.hidden = minutes.disabled = increment.disabled = chosen !== OTHER;
    setText(meaning, describeClock(value()));
  }

  refresh();
  return { element: h("div", { class: "stack clock-picker" }, usual, other), value };
}
