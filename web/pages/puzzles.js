// The puzzles page: `/puzzles` draws one that fits the solver, `/puzzles/daily` is today's, and
// `/puzzles/NUMBER` is that one.

/** @import { Puzzle, PuzzleTheme } from "../api-types.js" */

import { openMistakes } from "../coach/reviews.js";
import { announce } from "../lib/announce.js";
import { fill, h, set } from "../lib/dom.js";
import { setAddress } from "../lib/router.js";
import { t } from "../lib/words.js";
import { signed } from "../online/figures.js";
import { progressTitle } from "../progress/link.js";
import { openProgress } from "../progress/store.js";
import { drawPuzzles, fetchDaily, fetchGrades, fetchPuzzle } from "../puzzles/api.js";
import { createKindPicker } from "../puzzles/kinds.js";
import { createPuzzlePlayer } from "../puzzles/player.js";
import { count, countDaily, readRecord, today } from "../puzzles/record.js";
import { field } from "../ui/fields.js";
import { icon } from "../ui/icons.js";

export const title = t("puzzle-page");

/** @param {import("../lib/router.js").PageContext} context */
export async function show({ root, params, query, signal }) {
  const [kinds, progress] = await Promise.all([fetchGrades(signal), openProgress()]);
  const day = today();
  let daily = params.number === "daily";
  /** @type {Puzzle} */
  let puzzle;
  let change = 0;

  const figures = h("dl", { class: "figures" });
  const dailyLink = h("a", { class: "button", href: "/puzzles/daily" });
  const labels = { none: t("puzzle-follows"), holds: t("puzzle-holds-follow") };
  const { element: difficulty, value: kind } = createKindPicker(kinds, query, labels, () =>
    player.attempt(next),
  );
  const mistakes = openMistakes(progress).length;
  const own = h(
    "p",
    { class: "own-links" },
    mistakes > 0 && h("a", { href: "/puzzles/mistakes" }, t("mistakes-link", { count: mistakes })),
    h("a", { href: "/progress" }, progressTitle()),
  );
  const aside = h(
    "section",
    { class: "record", "aria-label": t("puzzle-record") },
    figures,
    h("div", { class: "field-row" }, field(t("puzzle-difficulty"), difficulty), dailyLink),
    own,
  );

  function showRecord() {
    const record = readRecord(progress);
    const moved = change !== 0 && h("small", { "data-up": change > 0 }, signed(change));
    const names = /** @type {const} */ (["rating", "streak", "best", "days"]);
    fill(
      figures,
      names.map((name) =>
        h(
          "div",
          { "data-figure": name },
          h("dt", {}, t("puzzle-figure", { figure: name })),
          h("dd", {}, record[name], name === "rating" && moved),
        ),
      ),
    );
    const done = record.dailyDone;
    fill(dailyLink, done && icon("check"), t("puzzle-daily"));
    set(dailyLink, { "aria-label": done ? t("puzzle-daily-solved") : null });
  }

  /** @param {Parameters<typeof count>[2]} result */
  function score(result) {
    const by = count(progress, puzzle, result);
    change += by;
    if (by) announce(t("puzzle-rating-changed", { change: signed(by) }));
    showRecord();
  }

  const player = await createPuzzlePlayer({
    signal,
    aside,
    next: { label: t("puzzle-next"), run: next },
    onWrong: () => score("failed"),
    onGiveUp: () => score("failed"),
    onHint: () => score("helped"),
    onEnd({ solved }) {
      if (!solved) return;
      if (daily) countDaily(progress, day);
      score("solved");
    },
  });

  async function draw() {
    const { rating, seen } = readRecord(progress);
    const grade = Number(kind().get("grade")) || null;
    /** @type {PuzzleTheme[]} */
    const themes = kind().has("theme") ? ["hold"] : grade ? ["win"] : ["win", "hold"];
    return (await drawPuzzles({ themes, grade, rating, except: seen }, signal)).puzzles[0];
  }

  /** @type {(given: Puzzle, push?: boolean) => void} */
  function start(given, push = false) {
    [puzzle, change] = [given, 0];
    const chosen = difficulty.value && `?${kind()}`;
    if (!daily) setAddress(`/puzzles/${puzzle.number}${chosen}`, { push });
    player.start(puzzle, daily ? t("puzzle-daily") : undefined);
    showRecord();
  }

  async function next() {
    const asked = difficulty.value;
    const drawn = await draw();
    if (asked !== difficulty.value) return;
    daily = false;
    start(drawn, true);
  }

  const { number } = params;
  start(await (daily ? fetchDaily(day, signal) : number ? fetchPuzzle(number, signal) : draw()));
  root.append(player.element);
  progress.watch(showRecord, signal);
}
