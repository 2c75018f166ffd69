// The server's routes for analysis, review and openings.

/** @import { Evaluation, EvaluationRequest, GameSpec, Openings, Reading, Review, ReviewedMove, ReviewEvent, Study, WrittenStudy } from "../api-types.js" */

import { request } from "../lib/api.js";

/** @type {(asked: EvaluationRequest, signal: AbortSignal) => Promise<Evaluation>} */
export const fetchEvaluation = (body, signal) =>
  request("/api/analysis/evaluate", { body, signal });

/** @type {(game: GameSpec, onProgress: (done: number) => void, signal: AbortSignal) => Promise<Review>} */
export const fetchReview = (body, onProgress, signal) =>
  request("/api/analysis/review", {
    body,
    signal,
    onLine: (/** @type {ReviewEvent} */ event) =>
      event.type === "progress" && onProgress(event.done),
  });

/** @type {(game: GameSpec, signal: AbortSignal) => Promise<ReviewedMove>} */
export const judgeLastMove = (body, signal) => request("/api/analysis/judge", { body, signal });

/** @type {(file: Blob, rules: string) => Promise<Reading[]>} */
export const readStudy = (body, rules) =>
  request(`/api/analysis/read?${new URLSearchParams(rules ? { rules } : {})}`, { body });

/** @type {(study: Study, signal: AbortSignal) => Promise<WrittenStudy>} */
export const writeStudy = (body, signal) => request("/api/analysis/write", { body, signal });

/** @type {(rules: string, moves: string[], signal: AbortSignal) => Promise<Openings>} */
export const fetchOpenings = (rules, moves, signal) =>
  request(`/api/openings?${new URLSearchParams({ rules, moves: moves.join("-") })}`, { signal });
