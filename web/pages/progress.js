// A person's progress: levels, accuracy, what waits to be practised, finished games and their data.

/** @import { Progress } from "../progress/store.js" */

import { drawAccuracy } from "../coach/accuracy.js";
import { createGameList } from "../coach/game-list.js";
import { finishedGames } from "../coach/games.js";
import { drawHousehold } from "../coach/household.js";
import { createLadder } from "../coach/levels.js";
import { accuracyOf, needsReview, openMistakes, reviewGame } from "../coach/reviews.js";
import { drawUpkeep } from "../coach/upkeep.js";
import { finished } from "../learn/course.js";
import { announce } from "../lib/announce.js";
import { fill, h, redraw, setText } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { progressTitle } from "../progress/link.js";
import { openProgress } from "../progress/store.js";
import { readRecord } from "../puzzles/record.js";
import { section } from "../ui/fields.js";

export const title = t("progress-title");
export const styles = ["levels", "progress"];

/** So many games that have no review yet get one on each visit, the newest first. */
const MOST_REVIEWS = 20;

/** @param {Progress} progress */
function practiceOf(progress) {
  const { rating, seen } = readRecord(progress);
  const [mistakes, lessons] = [openMistakes(progress).length, finished(progress).length];
  return [
    ["/puzzles/mistakes", t("mistakes-title"), t("progress-mistakes", { mistakes })],
    ["/puzzles", t("puzzle-page"), t("progress-puzzles", { tried: seen.length, rating })],
    ["/learn", t("progress-lessons"), t("progress-lessons-done", { lessons })],
  ];
}

/** @param {string[]} place */
const drawPlace = ([href, name, state]) =>
  h("li", {}, h("a", { href }, h("b", {}, name), " ", h("small", {}, state)));

/**
 * @param {(said?: string) => void} onChange
 * @param {{ said: string, signal: AbortSignal }} context
 */
async function drawPage(onChange, { said, signal }) {
  const progress = await openProgress();
  const [ladder, list] = [createLadder(signal), createGameList(progress)];
  const [trouble, chart] = [h("p", { class: "error", role: "alert" }), h("div")];
  const [reviewing, count] = [h("p", { class: "soft" }), h("p", { class: "soft" })];
  const places = h("ul", { class: "places" });
  /** Those that this visit has reviewed, or failed to. @type {Set<string>} */
  const tried = new Set();
  let isReviewing = false;
  let shown = "";

  const waiting = () =>
    finishedGames(progress)
      .filter((game) => needsReview(progress, game) && !tried.has(game.id))
      .slice(0, MOST_REVIEWS - tried.size);

  async function review() {
    if (isReviewing) return;
    isReviewing = true;
    for (let left = waiting(); left.length > 0 && !signal.aborted; left = waiting()) {
      setText(reviewing, t("accuracy-reviewing", { games: left.length }));
      tried.add(left[0].id);
      await reviewGame(progress, left[0], signal).catch(() => {});
    }
    setText(reviewing, "");
    isReviewing = false;
  }

  function draw() {
    const games = finishedGames(progress);
    const scored = games.flatMap((game) => {
      const accuracy = accuracyOf(progress, game);
      return accuracy === null ? [] : [{ when: game.when, accuracy }];
    });
    const ids = games.map(({ id }) => id).join() || "none";
    if (ids !== shown) ladder.show(games);
    shown = ids;
    list.show(games);
    const none = h("p", { class: "soft" }, t("accuracy-none"));
    fill(chart, scored.length > 0 ? drawAccuracy(scored.reverse()) : none);
    const practice = practiceOf(progress);
    redraw(places, practice, () => practice.map(drawPlace));
    setText(count, t("finished-count", { games: games.length }));
    const kind = progress.trouble();
    setText(trouble, kind ? t("progress-trouble", { trouble: kind }) : "");
    void review();
  }

  const upkeep = await drawUpkeep(progress, onChange, { said, signal });
  progress.watch(draw, signal);
  draw();
  return h(
    "div",
    { class: "page progress" },
    h("header", {}, h("h1", {}, progressTitle()), drawHousehold(onChange)),
    trouble,
    section(t("level-title"), ladder.element),
    h(
      "div",
      { class: "pair" },
      section(t("accuracy-title"), chart, reviewing),
      section(t("progress-practice"), places),
    ),
    section(t("account-history"), count, list.element),
    upkeep,
  );
}

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, signal }) {
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());

  /** Draws the page for whoever is the current person. */
  async function open(said = "") {
    showing.abort();
    const mine = (showing = new AbortController());
    const page = await drawPage(open, { said, signal: mine.signal });
    if (mine.signal.aborted) return;
    const again = root.hasChildNodes();
    fill(root, page);
    if (!again) return;
    root.focus({ preventScroll: true });
    announce(said || String(page.querySelector("h1")?.textContent));
  }

  await open();
  // Another tab has added, renamed or removed somebody.
  window.addEventListener("storage", ({ key }) => key?.endsWith(".people") && open(), { signal });
}
