// A person's finished games, and what they add up to against each level.

/** @import { GameName } from "../api-types.js" */
/** @import { LocalGame } from "../local/local-game.js" */
/** @import { Progress } from "../progress/store.js" */

import { addressOf } from "../local/address.js";
import { LEVELS } from "../local/local-game.js";

/** @typedef {"hints" | "takebacks" | "handicap" | "position"} Help */

/**
 * @typedef {object} Finished
 * @property {string} id
 * @property {string} address
 * @property {number} when
 * @property {GameName} game
 * @property {string} rules
 * @property {number | null} seat The person's, if that is known.
 * @property {number | null} winner
 * @property {number} level Of the computer in a game for two on this device, or else 0.
 * @property {number} from How many of the moves were there before the person came.
 * @property {Help[]} help
 * @property {boolean} [online]
 */

/** @typedef {Pick<Finished, "game" | "rules">} Variant Each has a ladder of its own. */

/**
 * @param {Progress} progress
 * @param {LocalGame} game
 * @param {Pick<Finished, "id" | "seat" | "winner"> & Partial<Finished>} facts
 * @returns {Finished}
 */
export function keepGame(progress, game, { id, ...facts }) {
  const { game: name, rules } = game.spec;
  const usual = { game: name, rules, level: 0, from: 0, help: [] };
  const value = { address: addressOf(game), when: Date.now(), ...usual, ...facts };
  progress.put("game", id, value);
  return { ...value, id };
}

/** The last first. @type {(progress: Progress) => Finished[]} */
export const finishedGames = (progress) =>
  progress
    .all("game")
    .map(({ id, value }) => ({ ...value, id }))
    .sort((a, b) => b.when - a.when);

/** With its review and its mistakes. @type {(progress: Progress, game: string) => void} */
export function deleteGame(progress, game) {
  const parts = ["game", "review", "missed", "mended"].flatMap(progress.all);
  const its = parts.filter(({ id }) => id.split(":")[0] === game);
  void progress.absorb(its.map(({ kind, id }) => progress.stamp(kind, id, null)));
}

/** @param {Finished} game */
export const resultOf = ({ seat, winner }) =>
  winner === null ? "drawn" : winner === seat ? "won" : "lost";

/**
 * The record against each level. `beaten` says how: a win from a given position does not count.
 * @type {(games: Finished[], variant: Variant) => Rung[]}
 * @typedef {Record<"level" | "won" | "drawn" | "lost", number> & { beaten: "alone" | "helped" | "no" }} Rung
 */
export function ladderOf(games, { game, rules }) {
  const its = games.filter((it) => it.game === game && it.rules === rules);
  return LEVELS.map((level) => {
    const played = its.filter((it) => it.level === level && !it.help.includes("position"));
    const [wins, draws, losses] = ["won", "drawn", "lost"].map((result) =>
      played.filter((it) => resultOf(it) === result),
    );
    const beaten = wins.some(({ help }) => !help.length) ? "alone" : wins[0] ? "helped" : "no";
    return { level, won: wins.length, drawn: draws.length, lost: losses.length, beaten };
  });
}
