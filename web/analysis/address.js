// A study as an address: `/analysis?moves=55-53#line=1:51-15&note=2:?!:Too+soon`. The main line is
// written as a local game's is. The rest follows the `#`, where no server limits its length.

/** @import { FlatStudy } from "./study.js" */

import { analysisAddress, gameAt } from "../play/address.js";
import { words } from "../words/play.js";

/**
 * @param {FlatStudy} flat
 * @param {{ review?: boolean }} [options]
 */
export function studyAddress({ game, variations, notes, at }, { review = false } = {}) {
  const rest = new URLSearchParams([
    ...variations.map(({ from, moves }) => ["line", `${from}:${moves.join("-")}`]),
    ...notes.map(({ at, glyph, comment }) => ["note", `${at}:${glyph}:${comment}`]),
    ...game.tags.map(([name, value]) => ["tag", `${name}:${value}`]),
    ...(at > game.spec.moves.length ? [["at", String(at)]] : []),
  ]);
  const fragment = String(rest).replaceAll("%3A", ":");
  return analysisAddress(game, { review }) + (fragment && `#${fragment}`);
}

/**
 * Reads an address, or gives null if it names no game.
 * @param {{ search: string, hash: string }} address
 * @returns {FlatStudy | null}
 * @throws If a part cannot be read.
 */
export function studyAt({ search, hash }) {
  const game = gameAt(new URLSearchParams(search));
  if (!game) return null;
  const rest = new URLSearchParams(hash.slice(1));
  /** @type {(name: string, form: RegExp) => string[][]} */
  const parts = (name, form) =>
    rest.getAll(name).map((text) => {
      const found = form.exec(text);
      if (!found) throw new Error(words.badAddress(name));
      return found.slice(1);
    });
  return {
    game: { ...game, tags: parts("tag", /^([^:]+):(.*)$/s).map(([name, value]) => [name, value]) },
    variations: parts("line", /^(\d{1,9}):(.+)$/).map(([from, moves]) => ({
      from: Number(from),
      moves: moves.split("-"),
    })),
    notes: parts("note", /^(\d{1,9}):([!?]*):(.*)$/s).map(([at, glyph, comment]) => ({
      at: Number(at),
      glyph,
      comment,
    })),
    at: Number(parts("at", /^(\d+)$/)[0]?.[0] ?? game.ply),
  };
}
