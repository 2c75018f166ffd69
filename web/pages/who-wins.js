// What is known about perfect play, for each preset and game.

/** @import { Preset, Tally } from "../api-types.js" */
/** @import { Child } from "../lib/dom.js" */

import { fetchCatalogue, request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { drawTally, gamesIn, leader, usualResult } from "../who-wins/tally.js";
import { createTrial } from "../who-wins/trial.js";
import { words as games } from "../words/games.js";
import { words } from "../words/who-wins.js";

export const title = words.title;
export const styles = ["setup", "chances", "who-wins"];

/** @type {(name: string, about: string, verdict: string, ...body: Child[]) => HTMLElement} */
const drawCard = (name, about, verdict, ...body) =>
  h(
    "li",
    { class: "card" },
    h("h3", {}, name),
    h("p", { class: "soft" }, about),
    h("p", { class: "verdict" }, verdict),
    body,
  );

/** @type {(name: string, label: string, href: string, primary?: boolean) => HTMLElement} */
const drawLink = (name, label, href, primary) =>
  h(
    "a",
    { class: primary ? "button primary" : "button", href, "aria-label": games.about(label, name) },
    label,
  );

/** @type {(name: string, about: string, proof: { verdict: string, how: string }, query: string) => HTMLElement} */
const drawProven = (name, about, { verdict, how }, query) =>
  drawCard(
    name,
    about,
    verdict,
    h("p", {}, how),
    drawLink(name, words.beat, `/?${query}&levels=8-0`, true),
  );

/** @type {(preset: Preset, tally: Tally, verdict: string) => HTMLElement} */
const drawPlayed = ({ rules, title, sentence }, tally, verdict) =>
  drawCard(
    title,
    sentence,
    verdict,
    drawTally(tally),
    rules in words.notes && h("p", {}, words.notes[rules]),
    drawLink(title, words.play, `/?rules=${rules}&levels=0-3`),
  );

/** @type {(heading: string, text: string, cards: HTMLElement[]) => HTMLElement | false} */
const drawSection = (heading, text, cards) =>
  cards.length > 0 &&
  h(
    "section",
    { class: "stack" },
    h("h2", {}, heading),
    h("p", {}, text),
    h("ul", { class: "answers" }, cards),
  );

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, query, signal }) {
  /** @type {Promise<{ nodes: number, presets: Record<string, Tally> }>} */
  const fetching = request("/who-wins/figures.json", { signal });
  const [{ presets }, figures] = await Promise.all([fetchCatalogue(signal), fetching]);

  const proven = [drawProven(games.title.classic, words.classic.about, words.classic, "game=classic")];
  /** @type {HTMLElement[][]} */
  const [estimated, open] = [[], []];
  for (const preset of presets) {
    if (preset.rules === "original") {
      proven.push(drawProven(preset.title, preset.sentence, words.original, "rules=original"));
      continue;
    }
    const tally = figures.presets[preset.rules];
    const [usual, ahead] = [usualResult(tally), leader(tally)];
    if (preset.rules === "dice") open.push(drawPlayed(preset, tally, words.luck));
    else if (usual) estimated.push(drawPlayed(preset, tally, words.probably[usual]));
    else open.push(drawPlayed(preset, tally, ahead ? words.edge(ahead) : words.close));
  }
  proven.push(drawProven(games.title.qubic, games.summary.qubic, words.qubic, "game=qubic"));
  for (const game of ["party-four", "cube"]) {
    const [name, note] = [games.title[game], h("p", {}, words.notes[game])];
    const link = drawLink(name, games.rules, `/games/${game}`);
    open.push(drawCard(name, games.summary[game], words.unknown, note, link));
  }

  const played = gamesIn(figures.presets.standard);
  root.append(
    h(
      "div",
      { class: "page who-wins" },
      h("h1", {}, title),
      h("p", { class: "lead" }, words.lead),
      drawSection(words.proven.title, words.proven.text, proven),
      drawSection(words.estimated.title, words.estimated.text(played, figures.nodes), estimated),
      drawSection(words.open.title, words.open.text, open),
      await createTrial(presets, query.get("rules"), signal),
      h("p", { class: "soft" }, words.command),
    ),
  );
}
