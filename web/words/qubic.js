// Qubic.

export const words = {
  layers: "The four layers",
  layer: (/** @type {number} */ n) => `Layer ${n}`,
  place: (/** @type {string} */ [layer, row, column]) =>
    `layer ${layer}, row ${row}, column ${column}`,
  turn: "Mark any empty cell.",
  theirTurn: (/** @type {string} */ mark) => `${mark} marks a cell.`,
  turnTheCube: "Turn the cube",
  dragToTurn: "Drag to turn the cube",
  turned: (/** @type {number} */ degrees) => `${degrees} degrees`,
  keyed: (/** @type {string} */ [layer, row]) =>
    row ? `Layer ${layer}, row ${row}. Now the column.` : `Layer ${layer}. Now the row.`,
  badDigit: "Layers, rows and columns go from 1 to 4.",
  keys: {
    digits: "Type a move as three digits: its layer, its row and its column, each from 1 to 4.",
    escape: "Take back the digits",
  },
  steps: {
    cube: {
      title: "Four layers make one cube",
      text: "X starts. Take turns to mark any empty cell, in a layer or in the cube beside them. Drag the cube to turn it.",
      picture: "Four layers of sixteen cells, and beside them the same layers stacked as a cube.",
    },
    flat: {
      title: "Four in a line wins",
      text: "Within a layer, that is a row, a column or a diagonal: ten lines in each.",
      picture: "X has won along a diagonal of the second layer.",
    },
    through: {
      title: "Lines run through the layers too",
      text: "Straight down, slanting, or from corner to corner: one cell in each layer, in even steps. That makes 76 lines in all.",
      picture: "X has won from a corner of the top layer to the opposite corner of the bottom one.",
    },
    fork: {
      title: "Point at a cell to see its lines",
      text: "Three in a line must be blocked at once, so look for a cell that makes two such threats. Corners and the core lie on seven lines, other cells on four.",
      picture: "Seven lines pass through a top corner, and X has two marks in each of two of them.",
    },
  },
};
