// The server's puzzles.

/** @import { Puzzle, PuzzleDraw, PuzzleGrades, PuzzleList, Refutation, WrongMove } from "../api-types.js" */

import { request } from "../lib/api.js";

/** @type {(signal?: AbortSignal) => Promise<PuzzleGrades>} */
export const fetchGrades = (signal) => request("/api/puzzles", { signal });

/** @type {(number: number | string, signal?: AbortSignal) => Promise<Puzzle>} */
export const fetchPuzzle = (number, signal) => request(`/api/puzzles/${number}`, { signal });

/** @type {(day: number, signal?: AbortSignal) => Promise<Puzzle>} */
export const fetchDaily = (day, signal) => request(`/api/puzzles/daily?day=${day}`, { signal });

/** @type {(wanted: Partial<PuzzleDraw>, signal?: AbortSignal) => Promise<PuzzleList>} */
export const drawPuzzles = (wanted, signal) =>
  request("/api/puzzles/draw", { body: wanted, signal });

/** @type {(number: number, wrong: WrongMove, signal?: AbortSignal) => Promise<Refutation>} */
export const fetchRefutation = (number, wrong, signal) =>
  request(`/api/puzzles/${number}/refute`, { body: wrong, signal });
