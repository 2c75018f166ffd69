// Counts of games as text, and as a table.

/** @import { CountFigure, CountLength } from "../api-types.js" */

import { h } from "../lib/dom.js";
import { words } from "../words/maths.js";

/** @param {string | number} digits */
export const whole = (digits) => BigInt(digits).toLocaleString("en");

/** A long number, which a narrow screen may break after a comma. @param {string} text */
const breakable = (text) =>
  text.split(",").flatMap((group, i) => (i > 0 ? [",", h("wbr"), group] : group));

/** @param {number} share */
export const percent = (share) =>
  share < 0.001 ? "<0.1%" : `${(share * 100).toFixed(share < 0.095 ? 1 : 0)}%`;

/** @param {CountFigure} figure */
export function kindOf({ margin, rough }) {
  if (margin === null) return "exact";
  return rough ? "rough" : "estimate";
}

/**
 * All the digits of an exact count, or as many of an estimate as mean something.
 * @param {CountFigure} figure
 */
export function drawNumber({ value, log10, margin, rough }) {
  if (margin === null) return h("span", {}, breakable(whole(value)));
  if (log10 === null) return h("span", {}, words.noneMet);
  const decimals = rough ? 0 : margin < 0.05 ? 2 : 1;
  const [digits, carry] = (10 ** (log10 % 1)).toExponential(decimals).split("e");
  const exponent = String(Math.floor(log10) + Number(carry));
  return h(
    "span",
    {},
    digits,
    h("span", { "aria-hidden": true }, " × 10", h("sup", {}, exponent)),
    h("span", { class: "unseen" }, words.power(exponent)),
  );
}

/**
 * A figure with its margin.
 * @param {CountFigure | null} figure
 */
export function drawFigure(figure) {
  if (!figure) return null;
  const margin = figure.rough ? words.rough : figure.margin && `± ${percent(figure.margin)}`;
  return [drawNumber(figure), Boolean(margin) && h("small", { class: "soft" }, ` ${margin}`)];
}

/**
 * @param {CountLength[]} lengths
 * @param {string} label
 */
export function drawTable(lengths, label) {
  /** @type {["games" | "upToSymmetry" | "check", string][]} */
  const columns = [
    ["games", words.gamesColumn],
    ["upToSymmetry", words.upToSymmetry],
  ];
  if (lengths.every(({ check }) => check)) columns.push(["check", words.check]);
  const heads = [words.moves, ...columns.map(([, title]) => title)];
  const rows = lengths.map((length) =>
    h(
      "tr",
      {},
      h("th", { scope: "row", "data-title": words.moves }, length.moves),
      columns.map(([key, title]) =>
        h("td", { "data-title": title }, h("span", {}, drawFigure(length[key]))),
      ),
    ),
  );
  const head = h(
    "tr",
    {},
    heads.map((title) => h("th", { scope: "col" }, title)),
  );
  return h(
    "div",
    { class: "lengths", role: "region", "aria-label": label, tabindex: 0 },
    h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
  );
}
