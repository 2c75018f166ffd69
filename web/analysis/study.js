// A game with its variations and comments: as a tree to work on, and flat, to keep or send.

/** @import { Annotation, GameSpec, Study, Variation } from "../api-types.js" */
/** @import { LocalGame } from "../local/local-game.js" */
/** @import { Node } from "./tree.js" */

import { fetchView } from "../lib/api.js";
import { t } from "../lib/words.js";
import { gameOf, recordOf } from "../local/file.js";
import { withLine } from "../local/local-game.js";
import { writeStudy } from "./api.js";
import { add, createRoot, endOf, lineFrom, numbered, pathTo, splitRoll, textOf } from "./tree.js";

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
 * @property {Node} end The end of the main line, of which the game's result and `Termination` speak.
 */

/** @type {(game: LocalGame) => FlatStudy} */
export const plain = (game) => ({ game, variations: [], notes: [], at: game.ply });

/** @type {(flat: FlatStudy) => Study} */
export const forServer = ({ game, variations, notes }) => ({
  record: recordOf({ ...game, ply: game.spec.moves.length }, ["X", "O"]),
  variations,
  notes,
});

/**
 * @param {Study} study
 * @returns {Promise<FlatStudy>}
 */
export async function fromServer({ record, variations, notes }) {
  const game = await gameOf(record);
  // Undone moves join the main line, and so move the numbers of the variations up.
  const place = (/** @type {number} */ at) =>
    at > game.ply ? at + game.spec.moves.length - game.ply : at;
  return {
    game,
    variations: variations.map((it) => ({ ...it, from: place(it.from) })),
    notes: notes.map((it) => ({ ...it, at: place(it.at) })),
    at: game.ply,
  };
}

/** The players' names, each empty if there is none. @param {LocalGame} game */
export const namesIn = ({ seats }) =>
  seats.map(({ name, level }) => (level ? t("local-level", { level }) : name));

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
  if (flat.game.spec.game !== "ultimate") throw new Error(t("analysis-only-ultimate"));
  const view = await fetchView(flat.game.spec, signal);
  const game = { ...flat.game, spec: view.game, replaced: null };
  if (view.state.outcome) game.ending = null;
  const annotated = flat.variations.length + flat.notes.length > 0;
  const movers = annotated ? (await writeStudy(forServer({ ...flat, game }), signal)).movers : [];

  const root = createRoot();
  view.history.reduce(add, root);
  const places = lineFrom(root);
  const end = endOf(root);
  end.isLast = Boolean(game.ending);
  end.roll = game.spec.rolls[view.history.length] ?? null;
  for (const { from, moves } of flat.variations) {
    let node = places[from];
    for (const text of moves) {
      // A place has one roll, which all its moves share.
      const { roll } = splitRoll(text);
      if (roll && node.children.length > 0 && roll !== node.roll)
        throw new Error(t("analysis-other-roll", { move: text }));
      const next = add(node, { seat: movers[places.length - 1], text });
      if (next !== node) places.push((node = next));
    }
  }
  for (const { at, glyph, comment } of flat.notes) {
    const node = places[at];
    node.glyph ||= glyph;
    node.comment = [node.comment, comment].filter(Boolean).join(" ");
  }
  const study = { game, root, end };
  // A variation from the end of an open game continues it.
  followMainLine(study);
  return { study, node: places[flat.at] ?? end };
}

/**
 * Call after a change to the tree. A main line that ends elsewhere is another game, without the old
 * one's result. Gives whether a result was dropped.
 * @param {OpenStudy} study
 */
export function followMainLine(study) {
  const { game, root, end } = study;
  if (endOf(root) === end) return false;
  end.isLast = false;
  study.end = endOf(root);
  study.game = withLine(game, specAt(study, study.end).moves);
  return Boolean(game.ending);
}

/**
 * @param {OpenStudy} study
 * @param {Node} node The place on the board.
 * @returns {FlatStudy}
 */
export function flatten(study, node) {
  const { places, branches } = numbered(study.root);
  const spec = specAt(study, study.end);
  const at = places.indexOf(node);
  return {
    game: { ...study.game, spec, ply: Math.min(at, spec.moves.length) },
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
