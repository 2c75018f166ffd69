// Draws, takebacks and rematches: the question that an offer asks, and what became of it.

/** @import { Action, GameUpdate } from "../api-types.js" */
/** @import { Prompt } from "../screen/status.js" */

import { t } from "../lib/words.js";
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
      text: t("online-offer-asked", { kind, name: nameOf(seats[by]) }),
      choices: [
        { label: t("online-accept"), key: "KeyY", primary: true, run: accept },
        { label: t("online-decline"), key: "KeyN", run: decline },
      ],
    };
  }
  if (seats[you.seat].left && kind !== "rematch") return undefined;
  const [text, label] =
    by === you.seat
      ? [t("online-offer-made", { kind }), t("online-withdraw")]
      : [t("online-awaiting-others"), t("online-decline")];
  return { text, choices: [{ label, key: "KeyN", run: decline }] };
}

/**
 * What became of an offer that stood before and stands no longer, unless the game makes it plain.
 * @param {GameUpdate} before
 * @param {GameUpdate} now
 */
export function offerNews({ game: before }, { game, you }) {
  const { offer } = before;
  if (game.view.history.length < before.view.history.length) return t("online-taken-back");
  if (!offer || !game.offerEnd || game.step !== before.step || you.seat === null) return null;
  const [kind, name] = [offer.kind, nameOf(game.seats[offer.by])];
  if (game.offerEnd === "declined") return t("online-offer-declined", { kind });
  return offer.by === you.seat ? null : t("online-offer-withdrawn", { kind, name });
}
