// What is kept of a game's review: the person's accuracy, and their worst moves, to be tried again.

/** @import { GameSpec, Outlook, Sentence } from "../api-types.js" */
/** @import { Progress } from "../progress/store.js" */
/** @import { Finished } from "./games.js" */

import { fetchReview, judgeLastMove } from "../analysis/api.js";
import { fetchView } from "../lib/api.js";
import { gameFrom } from "../local/address.js";
import { finishedGames } from "./games.js";

const MOST_MISTAKES = 3;
/** Of the expected points, as in a review. */
const [INACCURACY, MISTAKE] = [0.05, 0.1];

/**
 * @typedef {object} Mistake
 * @property {string} id
 * @property {Finished} game
 * @property {number} ply How many moves came before it.
 * @property {string} best
 * @property {number} points What the best move was worth to the person, from 0 to 1.
 */

/** @type {(outlook: Outlook, seat: number | null) => number} */
const pointsOf = ({ points }, seat) => (seat === 0 ? points : 1 - points);

/** @param {number} share */
const rounded = (share) => Math.round(share * 1000) / 1000;

/** @type {(game: Finished) => Partial<GameSpec>} */
export const specOf = (game) => gameFrom(game.address)?.spec ?? {};

/** @type {(progress: Progress, game: Finished) => boolean} */
export const needsReview = (progress, { id, game, seat }) =>
  game === "ultimate" && seat !== null && !progress.get("review", id);

/** @type {(progress: Progress, game: Finished, signal: AbortSignal) => Promise<void>} */
export async function reviewGame(progress, game, signal) {
  if (!needsReview(progress, game)) return;
  const { id, seat, from } = game;
  const view = await fetchView(specOf(game), signal);
  const review = await fetchReview(view.game, () => {}, signal);
  const mistakes = review.moves
    .map((move, ply) => ({ ...move, ply }))
    .filter(({ ply }) => ply >= from && view.history[ply].seat === seat)
    .filter(({ severity }) => severity === "mistake" || severity === "blunder")
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_MISTAKES)
    .map((it) => ({ ply: it.ply, best: it.best[0].text, points: pointsOf(it.before, seat) }))
    .map((it) => ({ ...it, points: rounded(it.points) }));
  // That of a game which somebody else began would be partly theirs.
  const share = from === 0 ? review.accuracy[Number(seat)] : null;
  if (progress.get("game", id))
    progress.put("review", id, { accuracy: share && rounded(share), mistakes });
}

/** From 0 to 1, or null. @type {(progress: Progress, game: Finished) => number | null} */
export const accuracyOf = (progress, { id }) => progress.get("review", id)?.accuracy ?? null;

/**
 * Those that are not yet put right: the newest first, and after them those that were missed again.
 * @type {(progress: Progress) => Mistake[]}
 */
export function openMistakes(progress) {
  const all = finishedGames(progress).flatMap((game) => {
    /** @type {Pick<Mistake, "ply" | "best" | "points">[]} */
    const its = progress.get("review", game.id)?.mistakes ?? [];
    return its.map((it) => ({ ...it, game, id: `${game.id}:${it.ply}` }));
  });
  const missedAt = (/** @type {Mistake} */ { id }) => Number(progress.get("missed", id));
  return all.filter(({ id }) => !progress.get("mended", id)).sort((a, b) => missedAt(a) - missedAt(b));
}

/**
 * Whether the last move of `spec` is about as good as the best, and if not, why not. Two searches may
 * differ a little, so either may vouch for it while the other does not condemn it.
 * @type {(mistake: Mistake, spec: GameSpec, signal: AbortSignal) => Promise<{ isGood: boolean, why: Sentence[] }>}
 */
export async function judgeTry({ game, best, points }, spec, signal) {
  if (spec.moves.at(-1) === best) return { isGood: true, why: [] };
  const { severity, after, explanation } = await judgeLastMove(spec, signal);
  const loss = points - pointsOf(after, game.seat);
  const isGood = severity ? severity === "inaccuracy" && loss < INACCURACY : loss < MISTAKE;
  return { isGood, why: explanation?.sentences ?? [] };
}
