// Ratings as they are written.

/** @import { Rating } from "../api-types.js" */

import { t } from "../lib/words.js";

/** @param {Rating} rating */
export const ratingText = ({ value, provisional }) =>
  provisional ? t("online-provisional", { rating: value }) : String(value);

/** @param {number} change */
export const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
