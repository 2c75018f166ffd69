// Every board of a round, live, and as large as will fit on one screen.

/** @import { TeacherView } from "../../api-types.js" */
/** @import { Console } from "./console.js" */

import { h, redraw, setText } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { button } from "../../ui/fields.js";
import { openCloseUp } from "./close-up.js";
import { createPlanLine } from "./plan.js";
import { createTile } from "./tile.js";

/** A tile's height for each unit of its width, and the least height of its two names, in rem. */
const [TILE_SHAPE, NAMES] = [1.26, 3];
/** Below this width, in rem, the wall scrolls instead. */
const SMALLEST_TILE = 7.5;

/**
 * Sets the width at which the most is seen of `wall`'s tiles.
 * @param {HTMLElement} wall
 */
function fit(wall) {
  const count = wall.childElementCount;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const gap = parseFloat(getComputedStyle(wall).gap) || 0;
  const height = innerHeight - (wall.getBoundingClientRect().top + scrollY) - rem;
  /** @type {(space: number, parts: number) => number} */
  const share = (space, parts) => (space + gap) / parts - gap;
  const widths = Array.from({ length: count }, (_, i) => {
    const tall = share(height, Math.ceil(count / (i + 1)));
    return Math.min(share(wall.clientWidth, i + 1), tall / TILE_SHAPE, tall - NAMES * rem);
  });
  const scrolling = share(wall.clientWidth, Math.max(1, Math.floor(wall.clientWidth / (10 * rem))));
  const best = Math.max(0, ...widths);
  wall.style.setProperty(
    "--tile",
    `${Math.floor(best < SMALLEST_TILE * rem ? scrolling : best)}px`,
  );
}

/**
 * @param {Console} teacher
 * @param {AbortSignal} signal
 */
export function openWall(teacher, signal) {
  /** @type {Map<string, { element: Element, following: AbortController }>} */
  const tiles = new Map();
  /** The round to show, from 1, while it is not the latest. */
  let earlier = 0;
  let begun = 0;
  /** @type {(() => void) | undefined} */
  let redrawCloseUp;
  const wall = h("div", { class: "wall" });
  const empty = h("p", { class: "console-empty" }, t("teacher-wall-empty"));
  const progress = h("span", { class: "soft", role: "status" });
  const rounds = h("select", { "aria-label": t("teacher-round-shown"), onchange: pickRound });
  const finish = button(t("teacher-finish"), finishRound, { icon: "flag" });
  const plan = createPlanLine(teacher);

  const refit = () => fit(wall);
  addEventListener("resize", refit, { signal });
  signal.addEventListener("abort", () => tiles.forEach(({ following }) => following.abort()));

  function pickRound() {
    earlier = rounds.selectedIndex + 1;
    show(teacher.classroom());
  }

  async function finishRound() {
    const round = begun;
    if (await teacher.mayFinish(t("teacher-finish"))) await teacher.run({ type: "finish", round });
  }

  /** Adds and removes tiles, and leaves the others where they are. @param {string[]} games */
  function hang(games) {
    for (const [game, { element, following }] of tiles) {
      if (games.includes(game)) continue;
      following.abort();
      element.remove();
      tiles.delete(game);
    }
    for (const game of games.filter((it) => !tiles.has(it))) {
      const following = new AbortController();
      const onclick = () => (redrawCloseUp = openCloseUp(teacher, game, signal) ?? redrawCloseUp);
      const element = h("button", { type: "button", onclick }, createTile(game, following.signal));
      tiles.set(game, { element, following });
      wall.append(element);
    }
  }

  /** @param {TeacherView} classroom */
  function show(classroom) {
    if (begun !== classroom.rounds.length) [begun, earlier] = [classroom.rounds.length, 0];
    const round = earlier || begun;
    const games = classroom.rounds[round - 1] ?? [];
    const over = games.filter(({ result }) => result).length;
    redraw(rounds, begun, () =>
      classroom.rounds.map((_, i) => h("option", {}, t("class-round", { round: i + 1 }))),
    );
    rounds.selectedIndex = round - 1;
    rounds.hidden = progress.hidden = begun === 0;
    empty.hidden = begun > 0;
    finish.hidden = over === games.length;
    const count = games.length;
    setText(
      progress,
      over === count ? t("teacher-all-over") : t("teacher-some-over", { over, count }),
    );
    plan.show(classroom);
    hang(games.map(({ game }) => game));
    refit();
    redrawCloseUp?.();
  }

  const line = h(
    "div",
    { class: "console-line" },
    h("div", {}, rounds, progress, finish),
    plan.element,
  );
  return { element: h("div", { class: "stack" }, line, empty, wall), show };
}
