// The mathematics page, and the map of classic tic-tac-toe. The server words a count's assumptions.

import { SQUARES } from "./ultimate.js";

/** @param {number} cell */
const place = (cell) => SQUARES[cell - 1];

export const words = {
  title: "How many games?",
  lead: "Play every legal move, then every legal reply, and so on to the end. How many different games do you get? For the ordinary game a computer can list them all. For nine boards it takes some mathematics.",
  counting: "Counting…",
  tryAgain: "Try again",

  classic: {
    title: "Classic tic-tac-toe",
    /** @type {(distinct: string, positions: string, shapes: string, between: string) => string} */
    text: (distinct, positions, shapes, between) =>
      `Turn or mirror a game and you get seven more, so ${distinct} are really different. They pass through only ${positions} positions, of ${shapes} shapes. If moves that make the same shape count as one, ${between} games are left.`,
    map: "See why it is always a draw",
  },
  first: {
    title: "When the first small board wins",
    text: "The quickest win takes five moves, and there are just 336 of those. But nearly all games are between two players who step around every three-in-a-row for sixty moves and more.",
    play: "Play these rules",
  },
  exact: {
    title: "The exact counts",
    text: "Every one of these games is accounted for. Beside each count stands what the estimator makes of it, without being told.",
  },
  methodTitle: "How it is done",
  methods: [
    {
      title: "Games as words",
      text: "Each move’s cell is the next move’s board, so a game is a chain of squares. Name them A, B, C… as they turn up, and 25 52 28 82 22 is ABACAA. One word stands for up to 362,880 games. Only the three-in-a-rows depend on which square is which, and those are counted apart.",
    },
    {
      title: "Knuth’s estimator",
      text: "Play one random game, and multiply the numbers of moves that you had to choose from. On average, that product is the number of games. We send hundreds of games out together, steer them towards the long ones, and correct for the steering.",
    },
    {
      title: "Burnside’s lemma",
      text: "A square has eight symmetries, but 336\u00a0÷\u00a08 = 42 is not the number of different five-move games. Some never leave a middle line or a diagonal, and are their own mirror image. Average the games that each symmetry leaves alone: (336\u00a0+\u00a04\u00a0×\u00a06)\u00a0÷\u00a08\u00a0=\u00a045.",
    },
  ],
  other: { title: "The whole game, and house rules", rules: "Rules" },
  command: "At a terminal, “ninefold count” gives these figures for any rule set.",

  about: "about",
  games: "games",
  exactly: "Exactly.",
  /** @param {string} margin */
  giveOrTake: (margin) => `Give or take ${margin}, with 95% confidence.`,
  roughly: "A rough estimate: the truth may be far more.",
  rough: "rough",
  noneMet: "none met",
  upToSymmetry: "Up to symmetry",
  /** @param {number} seat */
  wins: (seat) => `${"XO"[seat]} wins`,
  draws: "Drawn",
  moves: "Moves",
  gamesColumn: "Games",
  check: "Estimate",
  allLengths: "Every length, and the assumptions",
  byLength: "Games by their number of moves",
  scale: "Scale",
  scales: { log: "Powers of ten", linear: "True proportions" },
  kinds: { exact: "Counted exactly", estimate: "Estimated", rough: "Rough" },
  /** @type {(first: number, last: number, peak: number) => string} */
  chart: (first, last, peak) =>
    `A bar for each length from ${first} to ${last} moves. The tallest is at ${peak} moves.`,
  /** @param {string} exponent */
  power: (exponent) => ` times ten to the power of ${exponent}`,
};

export const mapWords = {
  title: "A map of perfect play",
  lead: "The best reply to every move of classic tic-tac-toe. Find the square where your opponent played and look inside it: the bold mark is your answer.",
  side: "You play",
  /** @param {string} you */
  heading: (you) => `The map for ${you}`,
  /** @param {string} you */
  picture: (you) => `The map for ${you}: boards within boards, one for each move of the opponent.`,
  squares: "Where your opponent plays",
  /** @type {(cell: number, mark: string) => string} */
  taken: (cell, mark) => `${place(cell)}: ${mark}`,
  /** @type {(cell: number, reply: number | null, winning: boolean) => string} */
  square: (cell, reply, winning) =>
    `${place(cell)}: ${reply ? `you reply ${place(reply)}` : "the last move"}, ${winning ? "and win" : "a draw"}`,
  empty: /** @param {number} cell */ (cell) => `${place(cell)}: empty`,
  /** @type {(them: string, after: number | null, reply: number | null) => string} */
  step(them, after, reply) {
    if (!after) return reply ? `You open ${place(reply)}.` : `${them} moves first.`;
    return `${them} plays ${place(after)}.${reply ? ` You reply ${place(reply)}.` : ""}`;
  },
  won: "You have won.",
  drawn: "The board is full: a draw.",
  /** @param {string} them */
  winning: (them) => `You win, whatever ${them} does.`,
  /** @type {(them: string, safe: number, all: number) => string} */
  level(them, safe, all) {
    if (all === 1) return `${them} has one square left, and it is a draw.`;
    if (safe === all) return `All ${all} of ${them}’s moves can still draw.`;
    return `Only ${safe} of ${them}’s ${all} moves ${safe === 1 ? "holds" : "hold"} the draw.`;
  },
  zoomOut: "Zoom out",
  whole: "Whole map",
  print: "Print both maps",
  keys: "Tap a square to zoom in, or use the arrows and Enter, or the keys 1 to 9. Backspace zooms out.",
  legend: {
    reply: "Your reply",
    earlier: "Earlier moves",
    winning: "Shaded: you win",
    level: "Plain: a draw, unless they slip",
  },
  whyTitle: "Why it is always a draw",
  /** @type {(you: string, ends: { won: number, drawn: number, lost: number }) => string} */
  ends: (you, { won, drawn, lost }) =>
    `The map for ${you} covers every move that the other side can make. It has ${won + drawn + lost} endings: ${won} wins, ${drawn} draws and ${lost} losses.`,
  why: "So X need never lose, and O need never lose. When both know how, nobody wins.",
  play: "Play against perfect play",
  more: "How many games are there?",
  credit: "Computed by Ninefold. The idea of boards within boards is from xkcd 832.",
};
