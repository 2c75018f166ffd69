// A study as an address: `/analysis?moves=55-53#line=1:51-15&note=2:?!:Too+soon`. The main line is
// written as a local game's is. The rest follows the `#`, where no server limits its length.

/** @import { FlatStudy } from "./study.js" */

import { partsOf } from "../lib/host.js";
import { analysisAddress, fragmentParts, gameFrom } from "../local/address.js";

/**
 * @param {FlatStudy} flat
 * @param {{ review?: boolean }} [options]
 */
export function studyAddress({ game, variations, notes, at }, { review = false } = {}) {
  const more = [
    ...variations.map(({ from, moves }) => ["line", `${from}:${moves.join("-")}`]),
    ...notes.map(({ at, glyph, comment }) => ["note", `${at}:${glyph}:${comment}`]),
    ...(at > game.spec.moves.length ? [["at", String(at)]] : []),
  ];
  return analysisAddress(game, { review, more });
}

/**
 * Reads an address, or gives null if it names no game.
 * @param {string} address
 * @returns {FlatStudy | null}
 * @throws If a part cannot be read.
 */
export function studyAt(address) {
  const game = gameFrom(address);
  if (!game) return null;
  const { hash } = partsOf(address);
  return {
    game,
    variations: fragmentParts(hash, "line", /^(\d{1,9}):(.+)$/).map(([from, moves]) => ({
      from: Number(from),
      moves: moves.split("-"),
    })),
    notes: fragmentParts(hash, "note", /^(\d{1,9}):([!?]*):(.*)$/s).map(([at, glyph, comment]) => ({
      at: Number(at),
      glyph,
      comment,
    })),
    at: Number(fragmentParts(hash, "at", /^(\d+)$/)[0]?.[0] ?? game.ply),
  };
}
