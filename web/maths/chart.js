// Games by length, as bars.

/** @import { CountLength } from "../api-types.js" */

import { fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { choice } from "../ui/fields.js";
import { kindOf } from "./figures.js";

/** @typedef {"log" | "linear"} Scale */

/**
 * Round numbers from 0 to `most`, a handful of them.
 * @param {number} most
 */
function ticks(most) {
  const step = [1, 2, 5, 10, 20, 50, 100].find((size) => most / size <= 8) ?? 200;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, i) => i * step);
}

/**
 * An element for the style sheet to place by shares of the plot's width and height.
 * @param {HTMLElement} element
 * @param {Record<string, number>} shares
 */
function placed(element, shares) {
  for (const [name, share] of Object.entries(shares))
    element.style.setProperty(`--${name}`, `${share * 100}%`);
  return element;
}

/** @param {CountLength[]} lengths */
export function createChart(lengths) {
  const log = (/** @type {CountLength} */ length) => length.games.log10 ?? 0;
  const peak = lengths.reduce((best, length) => (log(length) > log(best) ? length : best));
  const last = lengths[lengths.length - 1].moves;
  const label = t("maths-chart", { first: lengths[0].moves, last, peak: peak.moves });
  const plot = h("div", { class: "plot", role: "img", "aria-label": label });
  const across = (/** @type {number} */ moves) => moves / (last + 1);

  /** @param {Scale} scale */
  function draw(scale) {
    const height = (/** @type {number} */ power) =>
      scale === "log" ? power / log(peak) : 10 ** (power - log(peak));
    const powers = scale === "log" ? ticks(log(peak)).slice(1) : [Math.floor(log(peak))];
    fill(
      plot,
      powers.map((power) =>
        placed(h("span", { class: "level" }, "10", h("sup", {}, power)), { up: height(power) }),
      ),
      lengths.map((length) =>
        placed(h("i", { class: kindOf(length.games) }), {
          across: across(length.moves),
          up: height(log(length)),
          wide: across(0.78),
        }),
      ),
      ticks(last).map((moves) =>
        placed(h("span", { class: "tick" }, moves), { across: across(moves) }),
      ),
    );
  }

  const scales = /** @type {Scale[]} */ (["log", "linear"]);
  const options = scales.map((value) => ({
    value,
    label: t("maths-scale-name", { scale: value }),
  }));
  const picker = choice({ label: t("maths-scale"), options, value: scales[0], onChange: draw });
  picker.querySelector("legend")?.classList.add("unseen");
  const kinds = [...new Set(lengths.map(({ games }) => kindOf(games)))];
  draw(scales[0]);
  return h(
    "figure",
    { class: "length-chart" },
    h("figcaption", {}, h("b", {}, t("maths-by-length")), picker),
    plot,
    h(
      "ul",
      { class: "chart-key" },
      kinds.map((kind) => h("li", {}, h("i", { class: kind }), t("maths-kind", { kind }))),
    ),
  );
}
