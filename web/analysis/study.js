// A game with its variations and comments: as a tree to work on, and flat, to keep or send.

/** @import { Annotation, GameSpec, Study, Variation } from "../api-types.js" */
/** @import { LocalGame } from "../play/local-game.js" */
/** @import { Node } from "./tree.js" */

import { fetchView } from "../lib/api.js";
import { recordOf } from "../play/records.js";
import { words } from "../words/analysis.js";
import { writeStudy } from "./api.js";
import { add, createRoot, endOf, lineFrom, numbered, pathTo, textOf } from "./tree.js";

/**
 * @typedef {object} FlatStudy
 * @property {LocalGame} game The main line.
 * @property {Variation[]} variations
 * @property {Annotation[]} notes
 * @property {number} at The number of the place on the board.
 */

/**
 * @typedef {object} OpenStudy
 * @property {LocalGame} game As it was opened. The tree has the moves as they are now.
 * @property {Node} root
 * @property {Node} end Where the game ended. An ending off the board holds only there.
 */

/** @type {(game: LocalGame) => FlatStudy} */
export const plain = (game) => ({ game, variations: [], notes: [], at: game.ply });

/** @type {(flat: FlatStudy) => Study} */
export const forServer = ({ game, variations, notes }) => ({
  record: recordOf(game, ["X", "O"]),
  variations,
  notes,
});

/**
 * The game that leads to `node`.
 * @param {OpenStudy} study
 * @param {Node} node
 * @returns {GameSpec}
 */
export function specAt({ game }, node) {
  const path = pathTo(node);
  const moves = path.slice(1).map(({ move }) => move);
  return { ...game.spec, moves, rolls: path.flatMap(({ roll }) => roll ?? []) };
}

/**
 * Builds the tree, once the server has found every move legal.
 * @param {FlatStudy} flat
 * @param {AbortSignal} signal
 * @returns {Promise<{ study: OpenStudy, node: Node }>}
 */
export async function unfold(flat, signal) {
  if (flat.game.spec.game !== "ultimate") throw new Error(words.onlyUltimate);
  const view = await fetchView(flat.game.spec, signal);
  const game = { ...flat.game, spec: view.game };
  if (view.state.outcome) game.ending = null;
  const annotated = flat.variations.length + flat.notes.length > 0;
  const movers = annotated ? (await writeStudy(forServer({ ...flat, game }), signal)).movers : [];

  const root = createRoot();
  view.history.reduce(add, root);
  const places = lineFrom(root);
  const end = endOf(root);
  end.roll = game.spec.rolls[view.history.length] ?? null;
  for (const { from, moves } of flat.variations) {
    let node = places[from];
    for (const text of moves) {
      const next = add(node, { seat: movers[places.length - 1], text });
      if (next !== node) places.push((node = next));
    }
  }
  for (const { at, glyph, comment } of flat.notes) {
    const node = places[at];
    node.glyph ||= glyph;
    node.comment = [node.comment, comment].filter(Boolean).join(" ");
  }
  return { study: { game, root, end }, node: places[flat.at] ?? end };
}

/**
 * @param {OpenStudy} study
 * @param {Node} node The place on the board.
 * @returns {FlatStudy}
 */
export function flatten(study, node) {
  const { places, branches } = numbered(study.root);
  const end = endOf(study.root);
  const spec = specAt(study, end);
  const at = places.indexOf(node);
  const ending = end === study.end ? study.game.ending : null;
  return {
    game: { ...study.game, spec, ply: Math.min(at, spec.moves.length), ending },
    variations: branches.map(({ from, line }) => {
      const waiting = line.at(-1)?.roll;
      return { from, moves: [...line.map(textOf), ...(waiting ? [`${waiting}:`] : [])] };
    }),
    notes: places.flatMap(({ glyph, comment }, at) =>
      glyph || comment ? [{ at, glyph, comment }] : [],
    ),
    at,
  };
}
