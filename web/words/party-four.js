// Party Four.

const SEATS = ["Blue", "Orange", "Green", "Purple", "Gold", "Pink", "Teal", "Grey"];

/** @param {string} move */
const place = ([board, column]) => `${SEATS[Number(board) - 1]}’s board, column ${column}`;

export const words = {
  seats: SEATS,
  boards: "The boards",
  heading: (/** @type {number} */ board) => `${board} · ${SEATS[board - 1]}`,
  place,
  half: { home: "Home", away: "Away" },
  /** @type {(seat: number, away: boolean, yours: boolean) => string} */
  turn: (seat, away, yours) =>
    away
      ? `${SEATS[seat]}’s second disc: in any other board.`
      : `${SEATS[seat]}’s first disc: in ${yours ? "your" : "their"} home board.`,
  /** @type {(seat: number, move: string, row: number) => string} */
  dropped: (seat, move, row) => `${SEATS[seat]} played ${place(move)}, row ${row}.`,
  stack: (/** @type {number[]} */ seats) =>
    seats.length > 0 ? `from the bottom, ${seats.map((seat) => SEATS[seat]).join(", ")}` : "empty",
  full: "That column is full.",
  noRoom: "That board is full.",
  homeFirst: "Your first disc goes in your home board.",
  awayNow: "Your second disc goes in any board but your own.",
  noColumn: "Columns go from 1 to 7.",
  noBoard: (/** @type {number} */ count) => `Boards go from 1 to ${count}.`,
  keyed: (/** @type {number} */ board) => `${SEATS[board - 1]}’s board. Now the column.`,
  pickColumn: "Now tap a column, or tap outside to go back.",
  keys: {
    digits:
      "A digit from 1 to 7 drops a disc in that column. Where there is a choice of boards, type the board’s number first.",
    escape: "Take back the board",
  },
  steps: {
    home: {
      title: "First, a disc at home",
      text: "Everyone has a home board. Your turn starts with a disc in yours. It falls to the lowest free hole of its column.",
      picture: "Four boards with a few discs. Blue’s own board is lit.",
    },
    away: {
      title: "Then one anywhere else",
      text: "Your second disc goes in any other board: block a neighbour, or build a row of your own there. A disc that has no room is skipped.",
      picture: "Blue has dropped a disc at home, and the three other boards are lit.",
    },
    four: {
      title: "Four in a row wins",
      text: "Across, upwards or diagonally, on any board, with either disc of your turn. If every board fills up first, the game is drawn.",
      picture: "Blue has four discs in the bottom row of Orange’s board.",
    },
    party: {
      title: "The more, the merrier",
      text: "Two to eight can play, in any mix of people and computers. It is best with four or more: someone has to stop the leader, and it need not be you.",
      picture: "Eight boards, with discs of eight colours, each with its own symbol.",
    },
  },
};
