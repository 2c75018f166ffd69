// Where things are on the big board's square of 900 units.

/** @typedef {string} Place A board (`"5"` or `"50"`), a cell (`"53"`), or the big board (`"0"`). */

export const SIZE = 900;
export const BOARD = SIZE / 3;
export const CELL = 84;
export const NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} square From 1 to 9. */
export const columnOf = (square) => (square - 1) % 3;

/** @param {number} square From 1 to 9. */
export const rowOf = (square) => Math.floor((square - 1) / 3);

/**
 * A place's numbers. The cell is 0 for a whole board.
 * @param {Place} place
 */
export const split = (place) => ({ board: Number(place[0]), cell: Number(place[1] ?? 0) });

/** @param {Place} place */
export function centreOf(place) {
  const { board, cell } = split(place);
  /** @param {(square: number) => number} axis */
  const along = (axis) => (axis(board) + 0.5) * BOARD + (cell ? (axis(cell) - 1) * CELL : 0);
  return { x: along(columnOf), y: along(rowOf) };
}

/**
 * The attributes of a rounded `rect` that covers a place.
 * @param {Place} place
 */
export function boxOf(place) {
  if (place === "0") return { x: 3, y: 3, width: SIZE - 6, height: SIZE - 6, rx: 26 };
  const { x, y } = centreOf(place);
  const [width, rx] = split(place).cell ? [CELL - 9, 12] : [BOARD - 26, 20];
  return { x: x - width / 2, y: y - width / 2, width, height: width, rx };
}

/**
 * A path from one place to another, longer at each end by `overshoot`.
 * @param {Place} from
 * @param {Place} to
 * @param {number} overshoot
 */
export function strokeThrough(from, to, overshoot) {
  const [a, b] = [centreOf(from), centreOf(to)];
  const scale = overshoot / Math.hypot(b.x - a.x, b.y - a.y);
  const [dx, dy] = [(b.x - a.x) * scale, (b.y - a.y) * scale];
  return `M${a.x - dx} ${a.y - dy}L${b.x + dx} ${b.y + dy}`;
}

/**
 * The path of a noughts-and-crosses grid.
 * @param {{ x: number, y: number }} centre
 * @param {number} pitch The distance between its lines.
 * @param {number} reach Half the length of a line.
 */
export function gridPath({ x, y }, pitch, reach) {
  const offsets = [-pitch / 2, pitch / 2];
  return offsets
    .map((d) => `M${x + d} ${y - reach}v${2 * reach}M${x - reach} ${y + d}h${2 * reach}`)
    .join("");
}
