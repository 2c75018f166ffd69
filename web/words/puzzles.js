// Puzzles.

/** @type {Record<string, string>} */
const LINES = {
  123: "top row",
  456: "middle row",
  789: "bottom row",
  147: "left column",
  258: "middle column",
  369: "right column",
  159: "diagonal from the top left",
  357: "diagonal from the top right",
};

/** @param {number} n */
const moves = (n) => (n === 1 ? "one move" : `${n} moves`);

export const words = {
  title: "Puzzles",
  numbered: (/** @type {number} */ n) => `Puzzle ${n}`,
  daily: "Daily puzzle",
  /** @type {(grade: string, rating: number) => string} */
  about: (grade, rating) => `${grade} · rated ${rating}`,

  task: (/** @type {number} */ n) => `Win in ${moves(n)}`,
  /** @type {(mark: string, n: number) => string} */
  goal: (mark, n) => (n === 1 ? `You are ${mark}.` : `You are ${mark}, and only one move wins.`),
  goOn: "Right so far.",
  solved: "Solved",
  /** @type {(mark: string, n: number) => string} */
  won: (mark, n) => `${mark} wins in ${moves(n)}.`,
  sacrifice: "The first move gave up a board.",
  shown: "The solution",

  why: {
    notYet: "That does not end the game, and there is a move that does.",
    noLine: "That wins a board, but not three in a row. There is a move that does.",
    drawn: "That ends the game in a draw.",
    lost: (/** @type {string} */ mark) => `That wins the game for ${mark}.`,
    loses: (/** @type {string} */ mark) => `From here ${mark} can force a win.`,
    draws: "From here best play is only a draw.",
  },

  hint: "Hint",
  hintLine: (/** @type {number[]} */ boards) =>
    `The win comes along the ${LINES[boards.join("")]} of boards.`,
  showSolution: "Solution",
  analyse: "Analyse",
  next: "Next puzzle",
  line: "The solution, move by move",
  atStart: "Start",

  record: {
    label: "Your record",
    rating: "Rating",
    streak: "Streak",
    best: "Best",
    days: "Daily streak",
    change: (/** @type {number} */ by) => (by < 0 ? `−${-by}` : `+${by}`),
  },
  difficulty: "Difficulty",
  follows: "Follows you",
  dailyDone: "Daily puzzle: solved",
};
