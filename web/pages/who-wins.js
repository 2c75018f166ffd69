// What is known about perfect play, for each preset and game.

/** @import { Preset, Tally } from "../api-types.js" */
/** @import { Child } from "../lib/dom.js" */

import { fetchCatalogue, request } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say, t } from "../lib/words.js";
import { drawTally, gamesIn, leader, usualResult } from "../who-wins/tally.js";
import { createTrial } from "../who-wins/trial.js";

export const title = t("who-wins-title");
export const styles = ["setup", "chances", "who-wins"];

/** Why a preset or a game has no proof. @type {Record<string, string>} */
const NOTES = {
  standard: t("who-wins-notes-standard"),
  "first-board": t("who-wins-notes-first-board"),
  dice: t("who-wins-notes-dice"),
  "party-four": t("who-wins-notes-party-four"),
  cube: t("who-wins-notes-cube"),
};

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
    {
      class: primary ? "button primary" : "button",
      href,
      "aria-label": t("games-about", { action: label, name }),
    },
    label,
  );

/** @type {(name: string, about: string, verdict: string, how: string, query: string) => HTMLElement} */
const drawProven = (name, about, verdict, how, query) =>
  drawCard(
    name,
    about,
    verdict,
    h("p", {}, how),
    drawLink(name, t("who-wins-beat"), `/?${query}&levels=8-0`, true),
  );

/** @type {(preset: Preset, tally: Tally, verdict: string) => HTMLElement} */
const drawPlayed = ({ rules, titleWorded, sentenceWorded }, tally, verdict) =>
  drawCard(
    say(titleWorded),
    say(sentenceWorded),
    verdict,
    drawTally(tally),
    rules in NOTES && h("p", {}, NOTES[rules]),
    drawLink(say(titleWorded), t("who-wins-play"), `/?rules=${rules}&levels=0-3`),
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

  const proven = [
    drawProven(
      t("games-title", { game: "classic" }),
      t("who-wins-classic-about"),
      t("who-wins-classic-verdict"),
      t("who-wins-classic-how"),
      "game=classic",
    ),
  ];
  /** @type {HTMLElement[][]} */
  const [estimated, open] = [[], []];
  for (const preset of presets) {
    if (preset.rules === "original") {
      proven.push(
        drawProven(
          say(preset.titleWorded),
          say(preset.sentenceWorded),
          t("who-wins-x-wins"),
          t("who-wins-original-how"),
          "rules=original",
        ),
      );
      continue;
    }
    const tally = figures.presets[preset.rules];
    const [usual, ahead] = [usualResult(tally), leader(tally)];
    if (preset.rules === "dice") open.push(drawPlayed(preset, tally, t("who-wins-luck")));
    else if (usual)
      estimated.push(drawPlayed(preset, tally, t("who-wins-probably", { result: usual })));
    else
      open.push(
        drawPlayed(
          preset,
          tally,
          ahead ? t("who-wins-edge", { mark: ahead }) : t("who-wins-close"),
        ),
      );
  }
  proven.push(
    drawProven(
      t("games-title", { game: "qubic" }),
      t("games-summary", { game: "qubic" }),
      t("who-wins-x-wins"),
      t("who-wins-qubic-how"),
      "game=qubic",
    ),
  );
  for (const game of ["party-four", "cube"]) {
    const [name, note] = [t("games-title", { game }), h("p", {}, NOTES[game])];
    const link = drawLink(name, t("games-rules"), `/games/${game}`);
    open.push(drawCard(name, t("games-summary", { game }), t("who-wins-unknown"), note, link));
  }

  const played = gamesIn(figures.presets.standard);
  root.append(
    h(
      "div",
      { class: "page who-wins" },
      h("h1", {}, title),
      h("p", { class: "lead" }, t("who-wins-lead")),
      drawSection(t("who-wins-proven-title"), t("who-wins-proven-text"), proven),
      drawSection(
        t("who-wins-estimated-title"),
        t("who-wins-estimated-text", { games: played, nodes: figures.nodes }),
        estimated,
      ),
      drawSection(t("who-wins-open-title"), t("who-wins-open-text"), open),
      await createTrial(presets, query.get("rules"), signal),
      h("p", { class: "soft" }, t("who-wins-command")),
    ),
  );
}
