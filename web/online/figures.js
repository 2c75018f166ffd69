// Time controls and ratings as they are written.

/** @import { Rating, TimeControl } from "../api-types.js" */

import { t } from "../lib/words.js";

/** Such as "3+2". @param {TimeControl | null} clock */
export const nameClock = (clock) =>
  clock
    ? t("online-clock-short", { minutes: clock.initial / 60, increment: clock.increment })
    : t("online-no-clock");

/** @param {TimeControl | null} clock */
export function describeClock(clock) {
  if (!clock) return t("online-no-clock-meaning");
  const { initial, increment } = clock;
  const [unit, count] = initial % 60 ? ["seconds", initial] : ["minutes", initial / 60];
  return t("online-clock-meaning", { unit, count, increment });
}

/** @param {Rating} rating */
export const ratingText = ({ value, provisional }) =>
  provisional ? t("online-provisional", { rating: value }) : String(value);

/** @param {number} change */
export const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
