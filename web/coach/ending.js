// What follows the end of a game: it is kept, a level that falls is celebrated, and it is reviewed.

/** @import { LocalGame } from "../local/local-game.js" */
/** @import { Session } from "../local/session.js" */
/** @import { Finished, Help } from "./games.js" */
/** @import { Trail } from "./trail.js" */

import { announce } from "../lib/announce.js";
import { pause } from "../lib/connection.js";
import { h } from "../lib/dom.js";
import { loadStyles } from "../lib/router.js";
import { t } from "../lib/words.js";
import { startOf } from "../local/handicap.js";
import { LEVELS, newGame } from "../local/local-game.js";
import { progressTitle } from "../progress/link.js";
import { currentPerson } from "../progress/people.js";
import { openProgress } from "../progress/store.js";
import { button, iconButton } from "../ui/fields.js";
import { deleteGame, finishedGames, keepGame, ladderOf } from "./games.js";
import { describeHelp, drawMedal } from "./levels.js";
import { reviewGame } from "./reviews.js";

/** Time to see the winning line. A rematch that begins sooner is not held up by a review. */
const SETTLE_MS = 1200;

/** @typedef {{ screen: Session["screen"], onNext: (game: LocalGame) => void, signal: AbortSignal }} Stage */

/** Among several people, the current person is known only by name. @param {LocalGame} game */
function seatOf({ seats }) {
  const { name } = currentPerson();
  const isAlone = seats.filter(({ level }) => !level).length === 1;
  const seat = seats.findIndex((it) => !it.level && (isAlone || (name && it.name === name)));
  return seat < 0 ? null : seat;
}

/** @type {(game: LocalGame, trail: Trail) => Help[]} */
function helpIn({ spec, seats, handicap: given }, { hints, takebacks, from }) {
  const handicap = given && !seats[given.seat].level && (given.amount || given.warns);
  const had = { hints, takebacks, handicap, position: from > 0 || (spec.start && !given?.amount) };
  return /** @type {Help[]} */ (Object.entries(had).flatMap(([help, so]) => (so ? [help] : [])));
}

/**
 * A card on the board, until it is closed or the game changes.
 * @type {(game: LocalGame, won: Finished, stage: Stage) => void}
 */
function celebrate(
  { seats, handicap, clock },
  { game, rules, level, help },
  { screen, onNext, signal },
) {
  const next = LEVELS.find((it) => it > level);
  const players = seats.map(({ name, level }) => ({ name, level: level && next }));
  const headline = t("level-beaten", { level });
  const detail = help.length ? t("level-helped", { help: describeHelp(help) }) : t("level-alone");
  const playNext = () =>
    onNext({
      ...newGame({ game, rules, start: startOf(handicap) }, players),
      handicap,
      clock: clock && { ...clock, times: [] },
    });
  function close() {
    if (card.contains(document.activeElement)) document.querySelector("main")?.focus();
    card.remove();
  }
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close();
  const card = h(
    "section",
    { class: "moment", tabindex: -1, "aria-label": headline, onkeydown },
    drawMedal(level, help.length ? "helped" : "alone"),
    h("h2", {}, headline),
    h("p", {}, detail, " ", !next && !help.length && t("level-top")),
    next && button(t("level-play", { level: next }), playNext, { primary: true }),
    h("a", { href: "/progress" }, progressTitle()),
    iconButton("close", t("level-close"), close),
  );
  screen.board.element.after(card);
  if (!document.querySelector("dialog[open]")) card.focus({ preventScroll: true });
  announce(detail);
  signal.addEventListener("abort", close);
}

/**
 * @param {{ id: string, game: LocalGame, winner: number | null }} finished
 * @param {Trail} trail
 * @param {Stage} stage
 */
export async function finish({ id, game, winner }, trail, stage) {
  const level = game.seats.length === 2 ? game.seats[0].level + game.seats[1].level : 0;
  const facts = { id, winner, level, seat: seatOf(game), from: trail.from };
  const progress = await openProgress();
  const beaten = () => ladderOf(finishedGames(progress), game.spec)[level - 1]?.beaten;
  const before = beaten();
  const kept = keepGame(progress, game, { ...facts, help: helpIn(game, trail) });
  const hasFallen = beaten() !== before;
  try {
    await Promise.all([pause(SETTLE_MS, stage.signal), hasFallen && loadStyles("levels")]);
    if (hasFallen && !stage.signal.aborted) celebrate(game, kept, stage);
    await reviewGame(progress, kept, stage.signal);
  } catch {
    // The Progress page reviews what is left.
  }
}

/**
 * Keeps an online game that has just ended. Its help is not known, so it beats no level. It keeps no
 * names, since an opponent who deletes their data is promised that theirs goes.
 * @type {(game: LocalGame, facts: Pick<Finished, "id" | "seat" | "winner">, signal: AbortSignal) => Promise<void>}
 */
export async function finishOnline(game, facts, signal) {
  const progress = await openProgress();
  const seats = game.seats.map((it) => ({ ...it, name: "" }));
  const kept = keepGame(progress, { ...game, seats }, { ...facts, online: true });
  await pause(SETTLE_MS, signal)
    .then(() => reviewGame(progress, kept, signal))
    .catch(() => {});
}

/** Forgets a resignation or a fallen flag that was taken back. @param {string} id */
export const withdraw = async (id) => deleteGame(await openProgress(), id);
