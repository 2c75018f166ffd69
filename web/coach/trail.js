// How a game on this device came about: whether the person played all of it, and with what help.
// An address cannot say that, since anybody can write one.

/** @import { LocalGame } from "../local/local-game.js" */

import { recall, remember } from "../lib/storage.js";
import { newId, own } from "../progress/people.js";

const MOST_TRAILS = 12;

/**
 * @typedef {object} Trail
 * @property {string} id
 * @property {string} place The game and its moves, by which it is found again after a reload.
 * @property {number} from How many of the moves were there already.
 * @property {boolean} [played] Whether a person has moved or resigned here.
 * @property {boolean} [hints]
 * @property {boolean} [takebacks]
 * @property {{ id: string, end: string }} [kept] The last ending that is among the finished games.
 */

/** @param {LocalGame} game */
const placeOf = ({ spec, seats, rematches }) =>
  [spec.game, spec.rules, spec.start, seats.map((it) => it.level), rematches, spec.moves].join(" ");

/** @param {LocalGame} game As it is when it is opened. */
export function createTrail(game) {
  const key = own("trails");
  /** @returns {Trail[]} */
  const stored = () => [recall(key)].flat().flatMap((it) => (Object(it).id ? [Object(it)] : []));
  const from = game.spec.moves.length;
  const known = from > 0 && stored().find(({ place }) => place === placeOf(game));
  const trail = known || { id: newId(), place: placeOf(game), from };

  /** @param {Partial<Trail>} facts */
  function note(facts) {
    const others = stored().filter(({ id }) => id !== trail.id);
    remember(key, [Object.assign(trail, facts), ...others].slice(0, MOST_TRAILS));
  }

  /** Looking back is no takeback until another move is played. @type {(next: LocalGame, played: boolean) => void} */
  function follow(next, played) {
    const differs = game.spec.moves.findIndex((move, i) => move !== next.spec.moves[i]);
    const isReprieved = game.ending?.by === "time" && !next.ending;
    if (isReprieved || (differs >= 0 && !next.ending)) trail.takebacks = true;
    if (differs >= 0 && !next.ending) trail.from = Math.min(trail.from, differs);
    const place = placeOf((game = next));
    if (played || place !== trail.place) note({ place, played: trail.played || played });
  }

  return { facts: /** @type {Readonly<Trail>} */ (trail), note, follow };
}
