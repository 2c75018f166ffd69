// How many games there are.

/** @import { GameCount } from "../api-types.js" */
/** @import { Child } from "../lib/dom.js" */

import { fetchCatalogue, messageOf, request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { createChart } from "../maths/chart.js";
import { drawFigure, drawNumber, drawTable, percent, whole } from "../maths/figures.js";
import { button, field } from "../ui/fields.js";
import { words } from "../words/maths.js";

export const title = words.title;
export const styles = ["maths"];

/** @param {GameCount} count */
function drawTotal({ games, wins, draws, upToSymmetry }) {
  const { margin, rough } = games;
  const sure = rough ? words.roughly : margin ? words.giveOrTake(percent(margin)) : words.exactly;
  const parts = [
    ...wins.map((figure, seat) => ({ label: words.wins(seat), figure })),
    { label: words.draws, figure: draws },
    { label: words.upToSymmetry, figure: upToSymmetry },
  ];
  const about = margin !== null && h("small", {}, `${words.about} `);
  return h(
    "div",
    { class: "total" },
    h("p", { class: "grand" }, about, drawNumber(games), h("small", {}, ` ${words.games}`)),
    h("p", { class: "soft" }, sure),
    h(
      "dl",
      {},
      parts.map(({ label, figure }) =>
        h("div", {}, h("dt", {}, label), h("dd", {}, drawFigure(figure))),
      ),
    ),
  );
}

/**
 * @param {GameCount} count
 * @param {string} name
 */
function drawDetails({ lengths, assumptions }, name) {
  return h(
    "details",
    {},
    h("summary", {}, words.allLengths),
    h(
      "ul",
      { class: "assumptions" },
      assumptions.map((text) => h("li", {}, text)),
    ),
    drawTable(lengths, `${words.byLength}: ${name}`),
  );
}

/** @type {(heading: string, ...body: (Child | Child[])[]) => HTMLElement} */
const section = (heading, ...body) =>
  h("section", { class: "card stack count" }, h("h2", {}, heading), ...body);

/** @type {(href: string, text: string) => HTMLElement} */
const link = (href, text) => h("a", { class: "button", href }, text);

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, signal }) {
  /** @type {(query: Record<string, string>) => Promise<GameCount>} */
  const fetchCount = (query) =>
    request(`/api/maths/count?${new URLSearchParams(query)}`, { signal });
  const [classic, { presets }] = await Promise.all([
    fetchCount({ game: "classic" }),
    fetchCatalogue(signal),
  ]);

  /**
   * A place that says "Counting…" until it can draw a count. The latest request wins.
   * @param {(count: GameCount) => Child[]} draw
   */
  function createSlot(draw) {
    const element = h("div", { class: "stack pending" });
    let asked = "";
    /** @param {string} rules */
    async function load(rules) {
      asked = rules;
      fill(element, h("p", { class: "soft", role: "status" }, words.counting));
      const content = await fetchCount({ rules }).then(draw, (error) => [
        h("p", { class: "error", role: "alert" }, messageOf(error)),
        h(
          "p",
          {},
          button(words.tryAgain, () => load(rules)),
        ),
      ]);
      if (asked === rules) fill(element, content);
    }
    return { element, load };
  }

  const first = createSlot((count) => [
    h("div", { class: "side-by-side" }, drawTotal(count), createChart(count.lengths)),
    h("h3", {}, words.exact.title),
    h("p", { class: "soft" }, words.exact.text),
    drawTable(
      count.lengths.filter(({ check }) => check),
      words.exact.title,
    ),
    drawDetails(count, words.first.title),
  ]);
  const other = createSlot((count) => [
    h("div", { class: "side-by-side" }, drawTotal(count), createChart(count.lengths)),
    drawDetails(count, words.other.title),
  ]);
  /** @type {HTMLSelectElement} */
  const rules = h(
    "select",
    { onchange: () => other.load(rules.value) },
    presets.map((preset) => h("option", { value: preset.rules }, preset.title)),
  );

  const { all = 0, upToSymmetry = 0, gamesBetween = 0 } = classic.positions ?? {};
  const distinct = whole(classic.upToSymmetry?.value ?? 0);
  const aside = h(
    "div",
    { class: "stack" },
    h("p", {}, words.classic.text(distinct, whole(all), whole(upToSymmetry), whole(gamesBetween))),
    h("p", {}, link("/maths/classic", words.classic.map)),
  );
  const methods = words.methods.map((method) =>
    h("li", {}, h("h3", {}, method.title), h("p", {}, method.text)),
  );
  root.append(
    h(
      "div",
      { class: "page maths" },
      h("h1", {}, title),
      h("p", { class: "lead" }, words.lead),
      section(
        words.classic.title,
        h("div", { class: "side-by-side" }, drawTotal(classic), aside),
        drawDetails(classic, words.classic.title),
      ),
      section(
        words.first.title,
        h("p", {}, words.first.text),
        first.element,
        h("p", {}, link("/?rules=first-board&levels=0-3", words.first.play)),
      ),
      h(
        "section",
        { class: "stack" },
        h("h2", {}, words.methodTitle),
        h("ul", { class: "methods" }, methods),
      ),
      section(words.other.title, field(words.other.rules, rules), other.element),
      h("p", { class: "soft" }, words.command),
    ),
  );
  await Promise.all([first.load("first-board"), other.load(rules.value)]);
}
