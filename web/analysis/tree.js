// A tree of moves. It knows no rules: every move in it is one that the server called legal.

/** @import { Played } from "../api-types.js" */

/**
 * The start, or the place after a move.
 * @typedef {object} Node
 * @property {Node | null} parent
 * @property {Node[]} children The one that continues its line, then the variations.
 * @property {boolean} isLast The game ended here off the board, so every child is a variation.
 * @property {string} move
 * @property {number} seat Who made the move.
 * @property {number} round The number that records write before it.
 * @property {number | null} roll The dice that lie on the table here, for the next move.
 * @property {string} glyph
 * @property {string} comment
 */

/** @returns {Node} */
export function createRoot() {
  const blank = { move: "", seat: -1, round: 1, roll: null, glyph: "", comment: "" };
  return { ...blank, parent: null, children: [], isLast: false };
}

/**
 * The parts of `53`, `7:53` or `7:`.
 * @param {string} text
 */
export function splitRoll(text) {
  const [move, roll] = text.split(":").reverse();
  return { move, roll: roll ? Number(roll) : null };
}

/**
 * Plays a move at `parent`, or finds it if it is there already. A roll alone leaves one there.
 * @param {Node} parent
 * @param {Played} played
 */
export function add(parent, { seat, text }) {
  const { move, roll } = splitRoll(text);
  parent.roll = roll ?? parent.roll;
  const known = move ? parent.children.find((child) => child.move === move) : parent;
  if (known) return known;
  const round = parent.round + Number(seat < parent.seat);
  const node = { ...createRoot(), parent, move, seat, round };
  parent.children.push(node);
  return node;
}

/** The child that continues a place's line. @type {(node: Node) => Node | undefined} */
export const nextOf = (node) => (node.isLast ? undefined : node.children[0]);

/** The children that start variations. @param {Node} node */
export const variationsAt = (node) => node.children.slice(node.isLast ? 0 : 1);

/**
 * `node`, and then the rest of its line.
 * @param {Node} node
 */
export function lineFrom(node) {
  const line = [node];
  for (let next = nextOf(node); next; next = nextOf(next)) line.push(next);
  return line;
}

/** @param {Node} node */
export const endOf = (node) => lineFrom(node).at(-1) ?? node;

/**
 * The start, and every place from there to `node`.
 * @param {Node} node
 */
export function pathTo(node) {
  const path = [node];
  for (let above = node.parent; above; above = above.parent) path.push(above);
  return path.reverse();
}

/**
 * Every place in the order of a `Study`, and the variations by the numbers of their starts.
 * @param {Node} root
 */
export function numbered(root) {
  const places = lineFrom(root);
  const branches = [];
  for (let from = 0; from < places.length; from++) {
    for (const first of variationsAt(places[from])) {
      const line = lineFrom(first);
      branches.push({ from, line });
      places.push(...line);
    }
  }
  return { places, branches };
}

/**
 * The first move of the variation that `node` is in, unless it is on the main line.
 * @param {Node} node
 */
export const branchOf = (node) =>
  pathTo(node)
    .reverse()
    .find((step) => step.parent && nextOf(step.parent) !== step);

/**
 * Makes the variation that `node` is in continue the line that it left.
 * @param {Node} node
 */
export function promote(node) {
  const first = branchOf(node);
  if (!first?.parent) return;
  remove(first);
  first.parent.children.unshift(first);
  first.parent.isLast = false;
}

/** @param {Node} node */
export function remove(node) {
  node.parent?.children.splice(node.parent.children.indexOf(node), 1);
}

/**
 * A move as records write it.
 * @param {Node} node
 */
export const textOf = ({ parent, move }) => (parent?.roll ? `${parent.roll}:${move}` : move);

/** @param {Node} node */
export const opensRound = ({ parent, seat }) => seat === 0 && parent?.seat !== 0;

/** @param {Node} node */
export const numberOf = (node) => `${node.round}${opensRound(node) ? "." : "…"}`;

/**
 * A move with its number: "12… 53".
 * @param {Node} node
 */
export const nameOf = (node) => `${numberOf(node)} ${textOf(node)}`;
