// Ordinary tic-tac-toe.

import { SQUARES } from "./ultimate.js";

export const words = {
  place: (/** @type {string} */ cell) => `${SQUARES[Number(cell) - 1]} cell`,
  turn: "Mark any empty cell.",
  theirTurn: (/** @type {string} */ mark) => `${mark} marks a cell.`,
  keys: "Each block is the board, and one key plays a cell. So do the digits 1 to 9, in reading order.",
  steps: {
    turns: {
      title: "Take turns",
      text: "X starts. Each player in turn marks one empty cell.",
      picture: "X has marked the centre, and O the top left cell.",
    },
    line: {
      title: "Three in a row wins",
      text: "Across, down or along a diagonal: there are eight lines.",
      picture: "X has won along the diagonal from the top right.",
    },
    fork: {
      title: "Make two threats at once",
      text: "Your opponent can block only one of them. Here X wins next move, whatever O does.",
      picture: "X holds three corners, and threatens both the left column and the bottom row.",
    },
    draw: {
      title: "Perfect play is a draw",
      text: "A full board with no line is a draw, and either player can make sure of one. Level 8 never loses.",
      picture: "The board is full, and nobody has a line.",
    },
  },
};
