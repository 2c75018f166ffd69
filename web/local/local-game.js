// A game on one device: who plays, the moves, how far undo has gone back, and the running score.

/** @import { GameSpec, Outcome, Played, TimeControl } from "../api-types.js" */
/** @import { Player } from "../screen/players.js" */
/** @import { Handicap } from "./handicap.js" */

import { t } from "../lib/words.js";
import { startOf } from "./handicap.js";

export const NAME_LIMIT = 30;
export const FIRST_LEVEL = 3;
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];

/**
 * @typedef {object} Seat
 * @property {string} name Empty for none.
 * @property {number} level The computer's, or 0 for a person.
 * @property {number} score From earlier games.
 */

/** @typedef {{ winner: number | null, by: Defeat | null }} Ending An end off the board. */

/** @typedef {{ moves: string[], ending: Ending | null }} Rest How a game went on from some move. */

/**
 * `times` has the tenths of a second that each move took, or 0 if it was made off the clock.
 * @typedef {TimeControl & { times: number[] }} Clock
 */

/**
 * @typedef {object} LocalGame
 * @property {GameSpec} spec With every move, undone ones too.
 * @property {number} ply How many of the moves are on the board.
 * @property {Seat[]} seats
 * @property {number} rematches Each one moves every player up a seat.
 * @property {string} date When it began, as records write it. Empty if that is not known.
 * @property {Ending | null} ending After the last move.
 * @property {Rest | null} replaced What a resignation took the place of, for undo to bring back.
 * @property {Handicap | null} handicap The rules and the start already hold its marks or free moves.
 * @property {Clock | null} clock
 * @property {[string, string][]} tags Other tags of the record that it came from.
 */

/** The local date, as records write it. */
export function today() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((n) => String(n).padStart(2, "0"))
    .join(".");
}

/** @param {GameSpec} spec In canonical spelling. */
export const hasDice = (spec) => spec.rules.includes("dice");

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * @param {Partial<GameSpec>} spec
 * @param {Partial<Seat>[]} seats
 * @returns {LocalGame}
 */
export function newGame(spec, seats) {
  return {
    spec: {
      game: "ultimate",
      rules: "",
      start: null,
      moves: [],
      rolls: [],
      seed: randomSeed(),
      ...spec,
    },
    ply: spec.moves?.length ?? 0,
    seats: seats.map(({ name = "", level = 0, score = 0 }) => ({
      name: [...name.trim()].slice(0, NAME_LIMIT).join("").trim(),
      level,
      score,
    })),
    rematches: 0,
    date: "",
    ending: null,
    replaced: null,
    handicap: null,
    clock: null,
    tags: [],
  };
}

/** @param {LocalGame} game */
export const specOnBoard = ({ spec, ply }) => ({ ...spec, moves: spec.moves.slice(0, ply) });

/** @param {LocalGame} game */
export const atEnd = ({ spec, ply }) => ply === spec.moves.length;

/** Those moves that are undone, and the end that they lead to. @type {(game: LocalGame) => Rest} */
export const undone = ({ spec, ply, ending }) => ({ moves: spec.moves.slice(ply), ending });

/**
 * The game with other moves, and without what was said of its end.
 * @type {(game: LocalGame, moves: string[], ending?: Ending | null) => LocalGame}
 */
export const withLine = (game, moves, ending = null) => ({
  ...game,
  spec: { ...game.spec, moves },
  ending,
  replaced: null,
  tags: game.tags.filter(([name]) => name !== "Termination"),
});

/** The game without its undone moves. @param {LocalGame} game */
export const fromHere = (game) => withLine(game, specOnBoard(game).moves);

/**
 * Plays a move, dropping any that were undone.
 * @type {(game: LocalGame, move: string, tenths?: number) => LocalGame}
 */
export function withMove(game, move, tenths = 0) {
  const date = game.date || (game.spec.moves.length === 0 ? today() : "");
  const before = specOnBoard(game).moves;
  const times = [...before.map((_, ply) => game.clock?.times[ply] ?? 0), tenths];
  const clock = game.clock && { ...game.clock, times };
  return { ...withLine(game, [...before, move]), ply: game.ply + 1, date, clock };
}

/** The game as it was before its end off the board. @param {LocalGame} game */
export function reopened(game) {
  const { spec, replaced } = game;
  return withLine(game, [...spec.moves, ...(replaced?.moves ?? [])], replaced?.ending);
}

/**
 * Ends a game for two at the position on the board.
 * @type {(game: LocalGame, loser: number) => LocalGame}
 */
export function resigned(game, loser) {
  const whole = game.replaced ? reopened(game) : game;
  return {
    ...fromHere(whole),
    ending: { winner: 1 - loser, by: "resignation" },
    replaced: atEnd(whole) ? null : undone(whole),
  };
}

/**
 * Whether a change drops an ending, or more moves than a slip of the hand and its answer.
 * @type {(before: LocalGame, after: LocalGame) => boolean}
 */
export function drops(before, after) {
  const [was, is] = [before, after].map((game) => (game.replaced ? reopened(game) : game));
  const differs = was.spec.moves.findIndex((move, i) => move !== is.spec.moves[i]);
  return Boolean(was.ending && !is.ending) || (differs >= 0 && was.spec.moves.length - differs > 2);
}

/**
 * Where undo and redo lead: the nearest positions with a person to move, so that one undo takes
 * back the computer's answer too. Null where there is none.
 * @param {LocalGame} game
 * @param {Played[]} line
 */
export function steps({ seats, ply }, line) {
  const watching = seats.every(({ level }) => level);
  const stops = line.flatMap(({ seat }, before) =>
    watching || !seats[seat].level ? [before] : [],
  );
  return {
    undo: stops.filter((stop) => stop < ply).pop() ?? null,
    redo: [...stops, line.length].find((stop) => stop > ply) ?? null,
  };
}

/** @type {(seat: number, end: Pick<Outcome, "winner"> | null) => number} */
export const pointsOf = (seat, end) => (end?.winner === seat ? 1 : end?.winner === null ? 0.5 : 0);

/**
 * The seats, with the points from a game that has ended.
 * @param {LocalGame} game
 * @param {Pick<Outcome, "winner"> | null} end
 */
function scored({ seats }, end) {
  return seats.map((player, seat) => ({ ...player, score: player.score + pointsOf(seat, end) }));
}

/**
 * The next game of the series, in which the next player starts.
 * @param {LocalGame} game
 * @param {Pick<Outcome, "winner">} end
 * @returns {LocalGame}
 */
export function rematch(game, end) {
  const [first, ...others] = scored(game, end);
  const { game: name, rules } = game.spec;
  const handicap = game.handicap && { ...game.handicap, seat: 1 - game.handicap.seat };
  const start = startOf(handicap) ?? game.spec.start;
  return {
    ...newGame({ game: name, rules, start }, [...others, first]),
    rematches: game.rematches + 1,
    handicap,
    clock: game.clock && { ...game.clock, times: [] },
  };
}

/** Who sits in `seat`, counted as they sat in the first game. @type {(game: LocalGame, seat: number) => number} */
export const personAt = ({ seats, rematches }, seat) => (seat + rematches) % seats.length;

/**
 * The players as their cards show them. Two people keep their blocks of keys when they change sides.
 * @param {LocalGame} game
 * @param {Pick<Outcome, "winner"> | null} end
 * @returns {Player[]}
 */
export function playersOf(game, end) {
  const people = game.seats.filter(({ level }) => !level).length;
  const seats = scored(game, end);
  const series = seats.some(({ score }) => score > 0);
  return seats.map(({ name, level, score }, seat) => {
    const person = personAt(game, seat);
    const { kind, amount } = game.handicap?.seat === seat ? game.handicap : { kind: "", amount: 0 };
    const facts = kind === "marks" && amount ? [t("handicap-card", { amount })] : [];
    const shown = { score: series ? score : undefined, facts };
    if (level) return { ...shown, name: t("local-computer"), detail: t("local-level", { level }) };
    if (people === 1) return { ...shown, name: name || t("local-you"), you: true };
    const keys = seats.length === 2 ? /** @type {const} */ (["left", "right"])[person] : undefined;
    return { ...shown, name: name || t("local-player", { number: person + 1 }), keys };
  });
}

/** @typedef {"resignation" | "time"} Defeat How a game is lost off the board. */

/**
 * The kind of defeat that an address, a record's tag or an online game names, if any.
 * @param {string | null | undefined} text
 * @returns {Defeat | null}
 */
export function defeatIn(text) {
  if (/resign/i.test(text ?? "")) return "resignation";
  return /time/i.test(text ?? "") ? "time" : null;
}
