// How many games there are.

/** @import { GameCount } from "../api-types.js" */
/** @import { Child } from "../lib/dom.js" */

import { fetchCatalogue, messageOf, request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { say, t } from "../lib/words.js";
import { createChart } from "../maths/chart.js";
import { drawFigure, drawNumber, drawTable, kindOf, percent } from "../maths/figures.js";
import { button, field } from "../ui/fields.js";

export const title = t("maths-title");
export const styles = ["maths"];

/** @param {GameCount} count */
function drawTotal({ games, wins, draws, upToSymmetry }) {
  const { margin, rough } = games;
  const within = margin ? t("maths-give-or-take", { margin: percent(margin) }) : t("maths-exactly");
  const sure = rough ? t("maths-roughly") : within;
  const parts = [
    ...wins.map((figure, seat) => ({ label: t("maths-wins", { mark: "XO"[seat] }), figure })),
    { label: t("maths-draws"), figure: draws },
    { label: t("maths-up-to-symmetry"), figure: upToSymmetry },
  ];
  const total = t("maths-total", { kind: kindOf(games), figure: "\n" });
  const [before, after] = total.split("\n").map((text) => h("small", {}, text));
  return h(
    "div",
    { class: "total" },
    h("p", { class: "grand" }, before, drawNumber(games), after),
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
function drawDetails({ lengths, assumptionsWorded }, name) {
  return h(
    "details",
    {},
    h("summary", {}, t("maths-all-lengths")),
    h(
      "ul",
      { class: "assumptions" },
      assumptionsWorded.map((it) => h("li", {}, say(it))),
    ),
    drawTable(lengths, t("maths-by-length-of", { name })),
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
      fill(element, h("p", { class: "soft", role: "status" }, t("maths-counting")));
      const content = await fetchCount({ rules }).then(draw, (error) => [
        h("p", { class: "error", role: "alert" }, messageOf(error)),
        h(
          "p",
          {},
          button(t("maths-try-again"), () => load(rules)),
        ),
      ]);
      if (asked === rules) fill(element, content);
    }
    return { element, load };
  }

  const first = createSlot((count) => [
    h("div", { class: "side-by-side" }, drawTotal(count), createChart(count.lengths)),
    h("h3", {}, t("maths-exact-title")),
    h("p", { class: "soft" }, t("maths-exact-text")),
    drawTable(
      count.lengths.filter(({ check }) => check),
      t("maths-exact-title"),
    ),
    drawDetails(count, t("maths-first-title")),
  ]);
  const other = createSlot((count) => [
    h("div", { class: "side-by-side" }, drawTotal(count), createChart(count.lengths)),
    drawDetails(count, t("maths-other-title")),
  ]);
  /** @type {HTMLSelectElement} */
  const rules = h(
    "select",
    { onchange: () => other.load(rules.value) },
    presets.map((preset) => h("option", { value: preset.rules }, say(preset.titleWorded))),
  );

  const { all, upToSymmetry: shapes, gamesBetween: between } = classic.positions ?? {};
  const distinct = Number(classic.upToSymmetry?.value);
  const aside = h(
    "div",
    { class: "stack" },
    h("p", {}, t("maths-classic-text", { distinct, all, shapes, between })),
    h("p", {}, link("/maths/classic", t("maths-classic-map"))),
  );
  const methods = [
    [t("maths-words-title"), t("maths-words-text")],
    [t("maths-knuth-title"), t("maths-knuth-text")],
    [t("maths-burnside-title"), t("maths-burnside-text")],
  ].map(([name, text]) => h("li", {}, h("h3", {}, name), h("p", {}, text)));
  root.append(
    h(
      "div",
      { class: "page maths" },
      h("h1", {}, title),
      h("p", { class: "lead" }, t("maths-lead")),
      section(
        t("maths-classic-title"),
        h("div", { class: "side-by-side" }, drawTotal(classic), aside),
        drawDetails(classic, t("maths-classic-title")),
      ),
      section(
        t("maths-first-title"),
        h("p", {}, t("maths-first-text")),
        first.element,
        h("p", {}, link("/?rules=first-board&levels=0-3", t("maths-first-play"))),
      ),
      h(
        "section",
        { class: "stack" },
        h("h2", {}, t("maths-method-title")),
        h("ul", { class: "methods" }, methods),
      ),
      section(t("maths-other-title"), field(t("maths-other-rules"), rules), other.element),
      h("p", { class: "soft" }, t("maths-command")),
    ),
  );
  await Promise.all([first.load("first-board"), other.load(rules.value)]);
}
