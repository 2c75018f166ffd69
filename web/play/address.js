// A local game as an address: `/?rules=codingame&moves=55-53&levels=0-3`. Old links must always open.

/** @import { GameName } from "../api-types.js" */
/** @import { LocalGame } from "./local-game.js" */

import { GAMES } from "../games/index.js";
import { recall, remember } from "../lib/storage.js";
import { words } from "../words/play.js";
import { atEnd, defeatIn, LEVELS, newGame, randomSeed } from "./local-game.js";

/** An address with none of these names no game. */
const GAME_PARTS = ["game", "rules", "start", "moves", "levels", "name"];

/** @param {LocalGame} game */
export function addressOf(game) {
  const { spec, seats, ending } = game;
  const parts = {
    game: spec.game !== "ultimate" && spec.game,
    rules: spec.rules !== "standard" && spec.rules,
    start: spec.start,
    moves: spec.moves.join("-"),
    at: !atEnd(game) && String(game.ply),
    rolls: spec.rolls.join("-"),
    seed: spec.rules.includes("dice") && String(spec.seed),
    levels: seats.map(({ level }) => level).join("-"),
    score: seats.some(({ score }) => score) && seats.map(({ score }) => score).join("-"),
    rematches: game.rematches,
    winner: ending && String(ending.winner ?? "draw"),
    by: ending?.by,
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parts)) if (value) query.set(name, String(value));
  if (seats.some(({ name }) => name)) for (const { name } of seats) query.append("name", name);
  return `/?${query}`;
}

/** @param {GameName} name */
const storageKey = (name) => (name === "ultimate" ? "game" : `game:${name}`);

/**
 * Keeps a game as the last of its kind in this browser.
 * @param {LocalGame} game
 */
export const keepGame = (game) => remember(storageKey(game.spec.game), addressOf(game));

/**
 * The address of the last game of a kind, if one is kept.
 * @param {GameName} name
 */
export function lastAddress(name) {
  const address = recall(storageKey(name));
  return typeof address === "string" && address.startsWith("/?") ? address : null;
}

/**
 * The same game on the analysis board.
 * @param {LocalGame} game
 * @param {{ review?: boolean }} [options]
 */
export function analysisAddress(game, { review = false } = {}) {
  return `/analysis${addressOf(game).slice("/".length)}${review ? "&review=1" : ""}`;
}

/**
 * The same game as a sheet to print.
 * @param {LocalGame} game
 */
export const printAddress = (game) => `/print${addressOf(game).slice("/".length)}`;

/**
 * Reads an address, or gives null if it names no game. The server judges the rules and the moves.
 * @param {URLSearchParams} query
 * @returns {LocalGame | null}
 * @throws If a part cannot be read.
 */
export function gameAt(query) {
  if (!GAME_PARTS.some((name) => query.has(name))) return null;
  const list = (/** @type {string} */ name) =>
    (query.get(name) ?? "").split(/[-\s,]+/).filter(Boolean);
  /** @type {(name: string, most: number, step?: number) => number[]} */
  const numbers = (name, most, step = 1) =>
    list(name).map((text) => {
      const number = Number(text);
      if (!(number <= most && number % step === 0)) throw new Error(words.badAddress(name));
      return number;
    });

  const name = /** @type {GameName} */ (query.get("game") ?? "ultimate");
  if (!Object.hasOwn(GAMES, name)) throw new Error(words.badAddress("game"));
  const [levels, scores, names] = [
    numbers("levels", LEVELS.length),
    numbers("score", 1e6, 0.5),
    query.getAll("name"),
  ];
  const seats = Array.from({ length: Math.max(2, levels.length) }, (_, i) => ({
    name: names[i],
    level: levels[i],
    score: scores[i],
  }));
  const spec = {
    game: name,
    rules: query.get("rules") ?? "",
    start: query.get("start"),
    moves: list("moves"),
    rolls: numbers("rolls", 12),
    seed: numbers("seed", 2 ** 32 - 1)[0] ?? randomSeed(),
  };
  const winner = query.get("winner") === "draw" ? null : numbers("winner", seats.length - 1)[0];
  return {
    ...newGame(spec, seats),
    ply: numbers("at", spec.moves.length)[0] ?? spec.moves.length,
    rematches: numbers("rematches", 1e6)[0] ?? 0,
    ending:
      winner === undefined
        ? null
        : { winner, by: winner === null ? null : defeatIn(query.get("by")) },
  };
}
