// The board of Ultimate Tic-Tac-Toe: its places, its moves and why some are refused.

export const SQUARES = [
  "top left",
  "top",
  "top right",
  "middle left",
  "centre",
  "middle right",
  "bottom left",
  "bottom",
  "bottom right",
];

/** @param {number} n */
const board = (n) => `the ${SQUARES[n - 1]} board`;
/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);
/** @type {(n: number, noun: string) => string} */
const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const words = {
  board: "Board",
  /** @type {(b: number, c: number) => string} */
  place: (b, c) => (c ? `${SQUARES[b - 1]} board, ${SQUARES[c - 1]} cell` : `claim ${board(b)}`),
  empty: "empty",
  playable: "playable",
  lastMove: "last move",
  inLineWith: (/** @type {string[]} */ counts) => `In line with ${counts.join(" and with ")}.`,
  spendsFree: "spends a free move",
  owner: { X: "X’s board", O: "O’s board", both: "board shared by both", neither: "tied board" },

  turn: {
    required: (/** @type {number} */ b) => `Play in ${board(b)}`,
    free: "Play in any open board",
    orFree: ", or spend a free move",
    orClaim: ", or claim a tied one",
    /** @type {(mark: string, b: number | null) => string} */
    theirs: (mark, b) =>
      b ? `${mark} must play in ${board(b)}.` : `${mark} may play in any open board.`,
    theirsAgain: (/** @type {string} */ mark) => `${mark} goes again.`,
    onlyClaim: "Only a claim is left.",
    rolled: (/** @type {number[]} */ [a, b]) => `Rolled ${a} + ${b} = ${a + b}.`,
    wiped: (/** @type {number} */ b) => `${capital(board(b))} was tied and wiped.`,
    again: "Go again.",
  },

  /** @type {(mark: string, place: string) => string} */
  played: (mark, place) => `${mark} played ${place}.`,
  /** @type {(mark: string, b: number) => string} */
  claimed: (mark, b) => `${mark} claimed ${board(b)}.`,
  spentFree: "That spent a free move.",
  /** @type {(b: number, owner: string) => string} */
  decided: (b, owner) =>
    `${capital(board(b))} ${{ both: "is tied and counts for both", neither: "is tied" }[owner] ?? `goes to ${owner}`}.`,

  sends: {
    /** @type {(mark: string, b: number) => string} */
    board: (mark, b) => `Sends ${mark} to ${board(b)}.`,
    anywhere: (/** @type {string} */ mark) => `${mark} may then play in any open board.`,
    again: "You then go again.",
    dice: "",
    end: "Ends the game.",
  },

  refusal: {
    taken: "That cell is taken.",
    /** @type {(mark: string, b: number) => string} */
    sent: (mark, b) => `${mark} sent you to ${board(b)}.`,
    required: (/** @type {number} */ b) => `You must play in ${board(b)}.`,
    dice: (/** @type {number} */ b) => `The dice sent you to ${board(b)}.`,
    /** @type {(b: number, mark: string) => string} */
    won: (b, mark) => `${capital(board(b))} is closed: ${mark} has won it.`,
    full: (/** @type {number} */ b) => `${capital(board(b))} is full.`,
    noFreeMove: "You have no free move to spend here.",
  },

  tapAgain: "Tap again to play.",
  tapAgainToClaim: (/** @type {number} */ b) => `Tap again to claim ${board(b)}.`,
  picked: (/** @type {number} */ b) => `Now a cell in ${board(b)}. Esc goes back.`,
  pickedClaim: (/** @type {number} */ b) =>
    `Press the key again to claim ${board(b)}. Esc goes back.`,
  pickFreeBoard: "Free move: pick any open board. Esc goes back.",
  claim: "Claim",
  claimBoard: (/** @type {number} */ b) => `Claim ${board(b)}`,
  dice: (/** @type {number[]} */ [a, b]) => `Dice: ${a} and ${b}`,

  freeMove: {
    title: "Spend a free move?",
    /** @type {(required: number, left: number) => string} */
    detail: (required, left) =>
      `You were sent to ${board(required)}. Playing here instead spends ${left === 1 ? "your last free move" : `one of your ${left} free moves`}.`,
    yes: "Spend it",
    left: (/** @type {number} */ n) => count(n, "free move"),
  },
  counted: {
    boards: (/** @type {number} */ n) => count(n, "board"),
    lines: (/** @type {number} */ n) => count(n, "line"),
  },

  keys: {
    blocks:
      "Each block is a small board, and one key plays a cell. With a free choice, the first key picks the board. Two people have a block each, which works on their turn.",
    escape: "Take back the picked board",
    free: "Start a free move, if the rules give any",
  },
};
