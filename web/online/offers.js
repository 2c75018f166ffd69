// Draws, takebacks and rematches: the question that an offer asks, and what became of it.

/** @import { Action, GameUpdate } from "../api-types.js" */
/** @import { Prompt } from "../screen/status.js" */

import { words } from "../words/live.js";
import { nameOf } from "./seats.js";

/**
 * The standing offer, as it is put to a player.
 * @param {GameUpdate} update
 * @param {(action: Action) => void} send
 * @returns {Prompt | undefined}
 */
export function offerPrompt({ game: { offer, seats, step }, you }, send) {
  if (!offer || you.seat === null) return undefined;
  const { kind, by, awaiting } = offer;
  const decline = () => send({ type: "decline", kind });
  if (awaiting.includes(you.seat)) {
    const accept = () => send({ type: "accept", kind, step });
    return {
      text: words.offers[kind].asked(nameOf(seats[by])),
      choices: [
        { label: words.accept, key: "KeyY", primary: true, run: accept },
        { label: words.decline, key: "KeyN", run: decline },
      ],
    };
  }
  if (seats[you.seat].left && kind !== "rematch") return undefined;
  const [text, label] =
    by === you.seat
      ? [words.offers[kind].made, words.withdraw]
      : [words.awaitingOthers, words.decline];
  return { text, choices: [{ label, key: "KeyN", run: decline }] };
}

/**
 * What became of an offer that stood before and stands no longer, unless the game makes it plain.
 * @param {GameUpdate} before
 * @param {GameUpdate} now
 */
export function offerNews({ game: before }, { game, you }) {
  const { offer } = before;
  if (game.view.history.length < before.view.history.length) return words.takenBack;
  if (!offer || !game.offerEnd || game.step !== before.step || you.seat === null) return null;
  const said = words.offers[offer.kind];
  if (game.offerEnd === "declined") return said.declined;
  return offer.by === you.seat ? null : said.withdrawn(nameOf(game.seats[offer.by]));
}
