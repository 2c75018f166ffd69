// A local game as an address: `/?rules=codingame&moves=55-53&levels=0-3`. Old links must always open.
// Text of any length follows the `#`, where no server limits it.

/** @import { GameName, View } from "../api-types.js" */
/** @import { GameModule } from "../games/index.js" */
/** @import { Ending, LocalGame } from "./local-game.js" */

import { GAMES } from "../games/index.js";
import { addressIn, partsOf } from "../lib/host.js";
import { recall } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { handicapIn, handicapText, startOf } from "./handicap.js";
import {
  atEnd,
  defeatIn,
  FIRST_LEVEL,
  hasDice,
  LEVELS,
  newGame,
  randomSeed,
} from "./local-game.js";

/** An address with none of these names no game. */
const GAME_PARTS = ["game", "rules", "start", "moves", "levels", "name"];

/** @param {string} part */
export const badAddress = (part) => new Error(t("local-bad-address", { part }));

/** @param {Ending | null | undefined} ending */
const winnerIn = (ending) => ending && String(ending.winner ?? "draw");

/** @param {LocalGame} game */
function queryOf(game) {
  const { spec, seats, ending, replaced, clock } = game;
  const parts = {
    game: spec.game !== "ultimate" && spec.game,
    rules: spec.rules !== "standard" && spec.rules,
    start: spec.start,
    moves: spec.moves.join("-"),
    at: !atEnd(game) && String(game.ply),
    rolls: spec.rolls.join("-"),
    seed: hasDice(spec) && String(spec.seed),
    levels: seats.map(({ level }) => level).join("-"),
    handicap: handicapText(game.handicap),
    clock: clock && `${clock.initial}-${clock.increment}`,
    times: clock?.times.some(Boolean) && clock.times.join("-"),
    score: seats.some(({ score }) => score) && seats.map(({ score }) => score).join("-"),
    rematches: game.rematches,
    date: game.date,
    winner: winnerIn(ending),
    by: ending?.by,
    replaced: replaced?.moves.join("-"),
    replacedWinner: winnerIn(replaced?.ending),
    replacedBy: replaced?.ending?.by,
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(parts)) if (value) query.set(name, String(value));
  if (seats.some(({ name }) => name)) for (const { name } of seats) query.append("name", name);
  return query;
}

/** @type {(game: LocalGame, more?: string[][]) => string} */
function fragmentOf({ tags }, more = []) {
  const parts = [...more, ...tags.map(([name, value]) => ["tag", `${name}:${value}`])];
  return parts.length > 0 ? `#${new URLSearchParams(parts)}`.replaceAll("%3A", ":") : "";
}

/** @param {LocalGame} game */
export const addressOf = (game) => `/?${queryOf(game)}${fragmentOf(game)}`;

/**
 * The address of a new game for the usual number of players: all people, or one against computers.
 * @type {(name: string, game: GameModule, alone: boolean) => string}
 */
export function freshAddress(name, game, alone) {
  const length = game.tables?.find(({ usual }) => usual)?.seats.length ?? 2;
  const seats = Array.from({ length }, (_, seat) => ({ level: alone && seat ? FIRST_LEVEL : 0 }));
  return addressOf(newGame({ game: name }, seats));
}

/**
 * "Play from here": a game that goes on from a view, with the user to move against the computer.
 * @param {View} view
 * @param {number | null} [mine] The user's seat, if it is another.
 */
export function playAddress({ game, rules, state }, mine = state.turn) {
  const level = LEVELS.find((it) => it === recall("level")) ?? FIRST_LEVEL;
  const seats = rules.seats.map((_, seat) => ({ level: seat === mine ? 0 : level }));
  return addressOf(newGame(game, seats));
}

/**
 * The same game on the analysis board.
 * @param {LocalGame} game
 * @param {{ review?: boolean, more?: string[][] }} [options] `more` are parts to follow the `#`.
 */
export const analysisAddress = (game, { review = false, more } = {}) =>
  `/analysis?${queryOf(game)}${review ? "&review=1" : ""}${fragmentOf(game, more)}`;

/**
 * The same game as a sheet to print.
 * @param {LocalGame} game
 */
export const printAddress = (game) => `/print?${queryOf(game)}`;

/**
 * The groups of `form` in each part called `name` that follows the `#`.
 * @type {(hash: string, name: string, form: RegExp) => string[][]}
 */
export const fragmentParts = (hash, name, form) =>
  new URLSearchParams(hash.slice(1)).getAll(name).map((text) => {
    const found = form.exec(text);
    if (!found) throw badAddress(name);
    return found.slice(1);
  });

/**
 * The address that a pasted text leads to, if it is a link.
 * @param {string} text
 */
export function linkIn(text) {
  try {
    return /^\s*(https?|file):\/\/\S+\s*$/.test(text) ? addressIn(new URL(text.trim())) : null;
  } catch {
    return null;
  }
}

/**
 * Reads an address, or gives null if it names no game. The server judges the rules and the moves.
 * @param {URLSearchParams} query
 * @param {string} [hash]
 * @returns {LocalGame | null}
 * @throws If a part cannot be read.
 */
export function gameAt(query, hash = "") {
  if (!GAME_PARTS.some((name) => query.has(name))) return null;
  const list = (/** @type {string} */ name) =>
    (query.get(name) ?? "").split(/[-\s,]+/).filter(Boolean);
  /** @type {(name: string, most: number, step?: number) => number[]} */
  const numbers = (name, most, step = 1) =>
    list(name).map((text) => {
      const number = Number(text);
      if (!(number <= most && number % step === 0)) throw badAddress(name);
      return number;
    });
  /** @type {(winner: string, by: string) => Ending | null} */
  function endingIn(winner, by) {
    if (query.get(winner) === "draw")
      return { winner: null, by: query.get(by) === "time" ? "time" : null };
    const [seat] = numbers(winner, seats.length - 1);
    return seat === undefined ? null : { winner: seat, by: defeatIn(query.get(by)) };
  }

  const name = /** @type {GameName} */ (query.get("game") ?? "ultimate");
  if (!Object.hasOwn(GAMES, name)) throw badAddress("game");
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
  const handicap = handicapIn(query.get("handicap"));
  if (query.has("handicap") && (!handicap || name !== "ultimate")) throw badAddress("handicap");
  const [initial, increment = 0] = numbers("clock", 1e5);
  if (initial === 0) throw badAddress("clock");
  const spec = {
    game: name,
    rules: query.get("rules") ?? "",
    start: query.get("start") ?? startOf(handicap),
    moves: list("moves"),
    rolls: numbers("rolls", 12),
    seed: numbers("seed", 2 ** 32 - 1)[0] ?? randomSeed(),
  };
  const ending = endingIn("winner", "by");
  const replaced = { moves: list("replaced"), ending: endingIn("replacedWinner", "replacedBy") };
  return {
    ...newGame(spec, seats),
    ply: numbers("at", spec.moves.length)[0] ?? spec.moves.length,
    rematches: numbers("rematches", 1e6)[0] ?? 0,
    date: query.get("date") ?? "",
    ending,
    replaced: ending && replaced.moves.length > 0 ? replaced : null,
    handicap,
    clock: initial ? { initial, increment, times: numbers("times", 1e7) } : null,
    tags: fragmentParts(hash, "tag", /^([^:]+):(.*)$/s).map(([tag, value]) => [tag, value]),
  };
}

/** @param {string} address */
export function gameFrom(address) {
  const { searchParams, hash } = partsOf(address);
  return gameAt(searchParams, hash);
}
