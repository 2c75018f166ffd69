// A local game as a record, and back. The record's moves and result are what is on the board, so
// that any reader shows the same. Its tags hold all else that the game's link does.

/** @import { GameRecord, GameSpec } from "../api-types.js" */
/** @import { Ending, LocalGame, Rest } from "./local-game.js" */

import { ApiError, fetchView } from "../lib/api.js";
import { handicapIn, handicapText } from "./handicap.js";
import {
  atEnd,
  defeatIn,
  hasDice,
  LEVELS,
  newGame,
  personAt,
  randomSeed,
  specOnBoard,
  undone,
} from "./local-game.js";

const DRAW = "1/2-1/2";
const CONTROL = /^[1-9]\d{0,4}\+\d{1,3}$/;
const TERMINATIONS = { resignation: "resignation", time: "time forfeit" };

/**
 * A win as records write it: by the seat's name, unless that is X or O.
 * @param {string} seat
 */
const winFor = (seat) => ({ X: "1-0", O: "0-1" })[seat] ?? seat;

/** The computer's name in a record, whatever the page's language. @param {number} level */
export const levelTag = (level) => `Level ${level}`;

/** @param {string | undefined} name */
const levelIn = (name) => LEVELS.find((level) => levelTag(level) === name);

/**
 * What a record calls a person without a name, where a rematch has changed their seat.
 * @type {(game: LocalGame, seat: number) => string}
 */
function standIn(game, seat) {
  const person = personAt(game, seat);
  const people = game.seats.filter(({ level }) => !level).length;
  return people > 1 && person !== seat ? `Player ${person + 1}` : "";
}

/**
 * @param {LocalGame} game
 * @param {string[]} seatNames
 * @returns {GameRecord}
 */
export function recordOf(game, seatNames) {
  const { spec, ply, seats, ending, replaced, clock } = game;
  /** @type {Map<string, string>} */
  const tags = new Map();
  /** @type {(name: string, value: unknown) => unknown} */
  const put = (name, value) => value && tags.set(name, String(value));
  /** @param {Ending | null} end */
  const resultOf = (end) => end && (end.winner === null ? DRAW : winFor(seatNames[end.winner]));
  /** @type {(prefix: string, rest: Rest) => void} */
  function putRest(prefix, { moves, ending }) {
    put(prefix, moves.join(" "));
    put(`${prefix}Result`, prefix && resultOf(ending));
    put(`${prefix}Termination`, ending?.by && TERMINATIONS[ending.by]);
  }

  seats.forEach(({ name, level }, seat) => {
    put(seatNames[seat], level ? levelTag(level) : name || standIn(game, seat));
    put(`${seatNames[seat]}Type`, !level && levelIn(name) && "human");
  });
  put("Date", game.date);
  put("Rematch", game.rematches);
  const scores = seats.map(({ score }) => score);
  put("ScoreBefore", scores.some(Boolean) && scores.join("-"));
  put("Handicap", handicapText(game.handicap));
  put("TimeControl", clock && `${clock.initial}+${clock.increment}`);
  // Its presence tells our clock, which runs on when the record is opened, from anybody else's.
  put(
    "MoveTimes",
    clock && (clock.times.some(Boolean) ? clock.times : [0]).map((tenths) => tenths / 10).join(" "),
  );
  put("Seed", hasDice(spec) && spec.seed);
  put("Rolls", spec.rolls.length > ply + 1 && spec.rolls.join(" "));
  const prefix = atEnd(game) ? "" : "Undone";
  putRest(prefix, undone(game));
  if (replaced) putRest("Replaced", replaced);
  for (const [name, value] of game.tags)
    tags.set(name === "Termination" ? prefix + name : name, value);
  return { game: specOnBoard(game), tags: [...tags], result: prefix ? null : resultOf(ending) };
}

/**
 * The view of a game, or null if the server refuses it.
 * @param {GameSpec} spec
 */
const viewIfLegal = (spec) =>
  fetchView(spec).catch((error) => (error instanceof ApiError ? null : Promise.reject(error)));

/**
 * A record as a game, shown at the end of its moves. A player called "Level 4" is the computer again.
 * @param {GameRecord} record
 * @returns {Promise<LocalGame>}
 */
export async function gameOf({ game: played, tags: given, result }) {
  const { rules, state } = await fetchView(played);
  const tags = new Map(given);
  /** Removes a tag that has our form, and gives it. Any other is somebody else's, and stays. */
  const take = (/** @type {string} */ name, form = /^/) => {
    const value = tags.get(name);
    return value !== undefined && form.test(value) && tags.delete(name) ? value : "";
  };
  const numbers = (/** @type {string} */ text) => text.split(/[- ]/).filter(Boolean).map(Number);

  /** @type {(prefix: string, declared: string | null) => Ending | null} */
  function takeEnding(prefix, declared) {
    if (!declared) return null;
    const winner = rules.seats.map(winFor).indexOf(declared);
    const how = tags.get(`${prefix}Termination`);
    // Among more than two, a record does not say who resigned.
    const cause = rules.seats.length === 2 ? defeatIn(how) : null;
    const by = winner >= 0 || cause === "time" ? cause : null;
    if (by && how === TERMINATIONS[by]) take(`${prefix}Termination`);
    return { winner: winner < 0 ? null : winner, by };
  }

  /**
   * Moves that do not follow from `before` are left from before the record was edited.
   * @type {(prefix: string, before: GameSpec) => Promise<Rest | null>}
   */
  async function takeRest(prefix, before) {
    const moves = tags.get(prefix)?.split(" ");
    if (!moves || !(await viewIfLegal({ ...before, moves: [...before.moves, ...moves] })))
      return null;
    take(prefix);
    return { moves, ending: takeEnding(prefix, take(`${prefix}Result`)) };
  }

  const spec = { ...played, seed: randomSeed() };
  if (hasDice(spec)) {
    // The seed gives each roll its faces. Games that were played without one show those of 0.
    const seed = Number(take("Seed", /^\d{1,10}$/));
    if (seed > 0 || spec.rolls.length > 0) spec.seed = seed % 2 ** 32;
    const rolls = numbers(take("Rolls", /^(\b([2-9]|1[0-2])\b ?){1,400}$/));
    if (spec.rolls.every((roll, i) => roll === rolls[i])) spec.rolls = rolls;
  }
  const ending = state.outcome ? null : takeEnding("", result);
  const later = result ? null : await takeRest("Undone", spec);
  spec.moves = [...spec.moves, ...(later?.moves ?? [])];
  if (later && tags.has("UndoneTermination")) tags.set("Termination", take("UndoneTermination"));

  const scores = numbers(take("ScoreBefore", /^\d{1,5}(\.5)?(-\d{1,5}(\.5)?){1,7}$/));
  const players = rules.seats.map((tag, seat) => {
    const level = take(`${tag}Type`, /^human$/) ? 0 : levelIn(tags.get(tag));
    return { level, name: level ? "" : tags.get(tag), score: scores[seat] };
  });
  const handicap = spec.game === "ultimate" ? handicapIn(tags.get("Handicap")) : null;
  if (handicap) take("Handicap");
  const isTimed = CONTROL.test(tags.get("TimeControl") ?? "");
  const times = isTimed ? numbers(take("MoveTimes", /^\d{1,6}(\.\d)?( \d{1,6}(\.\d)?)*$/)) : [];
  const [initial, increment] = times.length > 0 ? take("TimeControl").split("+").map(Number) : [];
  const game = {
    ...newGame(spec, players),
    handicap,
    clock: initial
      ? { initial, increment, times: times.map((time) => Math.round(time * 10)) }
      : null,
    ply: played.moves.length,
    rematches: Number(take("Rematch", /^\d{1,5}$/)),
    date: take("Date", /^.{1,30}$/),
    ending: ending ?? later?.ending ?? null,
  };
  game.seats.forEach((player, seat) => {
    // A seat holds only so much of a name, and the tag keeps the whole.
    if (player.level || player.name === tags.get(rules.seats[seat])) take(rules.seats[seat]);
    if (player.name === standIn(game, seat)) player.name = "";
  });
  const replaced = game.ending && (await takeRest("Replaced", spec));
  return { ...game, replaced, tags: [...tags] };
}
