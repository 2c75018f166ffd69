// The Learn page and the lessons. `tests/server/lessons.rs` checks each claim that a lesson makes:
// change the two together.

import { SQUARES } from "./ultimate.js";

/**
 * @typedef {object} StepWords
 * @property {string} task
 * @property {string} [wrong] Said of any move but the one asked for.
 * @property {string} [punished] Said instead when the opponent's answer is shown.
 * @property {string | ((cell: number) => string)} [done] Said at a stop, of the cell just marked.
 */

/** @type {Record<string, { title: string, summary: string, steps: StepWords[] }>} */
export const lessons = {
  send: {
    title: "The send",
    summary: "Your move picks your opponent’s board.",
    steps: [
      {
        task: "Nine small boards make one big board. You are X: mark any cell you like.",
        done: (cell) =>
          `You marked a ${SQUARES[cell - 1]} cell, so O must play in the ${SQUARES[cell - 1]} board. Every move sends the opponent somewhere.`,
      },
      {
        task: "O marked a top right cell, so you play in the top right board. Send O to the bottom left board.",
        wrong: "That sends O somewhere else. Mark the bottom left cell.",
      },
      {
        task: "O sent you to the top left board. Can you send O to that very same board?",
        wrong: "That sends O away. The top left cell sends to the top left board.",
        done: "Where you mark in the small board is where your opponent plays in the big one.",
      },
    ],
  },
  boards: {
    title: "Winning boards",
    summary: "Three cells win a board. Three boards win the game.",
    steps: [
      {
        task: "Three in a row win a small board, as in ordinary tic-tac-toe. Win the centre board.",
        wrong: "That makes no line. You have two of the top row.",
        done: "The centre board is yours. It is closed now: nobody can play there again.",
      },
      {
        task: "Three boards in a row win the game. You have the top left and the centre. Finish it.",
        wrong: "That does not win the board. Look at its right column.",
        done: "Three boards across, down or diagonally: that is how a game is won.",
      },
    ],
  },
  "free-choice": {
    title: "The free choice",
    summary: "Sent to a closed board? Play anywhere.",
    steps: [
      {
        task: "O sent you to the centre board, but it is closed. So you may play in any open board. Pick one.",
        done: "A send to a closed board gives a free choice.",
      },
      {
        task: "It works both ways. One of your moves here would give O a free choice. Play it and see.",
        wrong: "That board is open, so O must play there. Which board is closed?",
        done: "O may now play in any of eight boards. Think twice before you give such a gift.",
      },
    ],
  },
  ties: {
    title: "Ties and draws",
    summary: "A full board with no line counts for nobody.",
    steps: [
      {
        task: "You own the middle left and middle right boards, and the centre has one cell left. Fill it.",
        done: "Full, with no line: the board is tied. It is closed and counts for nobody, so your middle row is spoiled.",
      },
      {
        task: "Only the bottom board is still open. Win it.",
        wrong: "That makes no line. You have both ends of a diagonal.",
        done: "No move is left and nobody has three boards in a row, so the game is drawn. Now you know all the rules.",
      },
    ],
  },
  "safe-send": {
    title: "Send with care",
    summary: "Do not send them to a board they can win.",
    steps: [
      {
        task: "You have four moves. Three send O to a board that O can win at once. Find the safe one.",
        punished: "O had two in a row there, and wins the board. Look before you send.",
        done: "O has two marks in the bottom left board, but your X stands between them.",
      },
      {
        task: "O is one move from winning the bottom right board. Keep O out of it.",
        punished: "O got there. A send to a closed board is as dangerous as a send straight to it.",
        done: "Right: the centre cell would have given O a free choice, and the board with it.",
      },
    ],
  },
  trap: {
    title: "Leave no safe move",
    summary: "Send them where every cell helps you.",
    steps: [
      {
        task: "Winning the centre board would win you the game. Make two threats there, and leave O no good cell.",
        wrong: "That lets the win slip. Which move keeps O in the centre board?",
      },
      {
        task: "O could block only one threat, and every cell sent you to a closed board. Use your free choice.",
        wrong: "That does not end the game. Look at the middle row of the centre board.",
        done: "Late in a game, look at where your opponent’s remaining cells would send you.",
      },
    ],
  },
  "poisoned-board": {
    title: "A poisoned board",
    summary: "A board you can win may cost you the game.",
    steps: [
      {
        task: "You could win the board that you are in. But should you? The middle left board would win you the game. Find the way there.",
        wrong:
          "That lets the win slip. Send O to a board whose every cell lets you into the middle left board.",
        punished:
          "You won a board, but sent O to a closed one. With a free choice, O wins the game.",
      },
      {
        task: "Every cell there sent you to the middle left board or gave you a free choice. Now win.",
        wrong: "That does not end the game. Look at the middle row of the middle left board.",
        done: "Where a move sends can matter more than what it wins.",
      },
    ],
  },
  sacrifice: {
    title: "The sacrifice",
    summary: "Give up a board to gain a better one.",
    steps: [
      {
        task: "O can win the top board, but only with its centre cell, which sends you to the centre. Offer the trade: send O there.",
        wrong: "That offers nothing. Mark the top cell.",
      },
      {
        task: "O took the bait. Collect your side of the bargain.",
        wrong: "That makes no line. You have two of a diagonal.",
        done: "The top board lies on two lines of the big board. The centre lies on four.",
      },
      {
        task: "Now from a real game. You need the bottom row, and the only way to win is to let O have the centre board.",
        wrong: "That lets the win slip. Send O to the centre.",
      },
      {
        task: "O has the centre, but had to send you to the bottom board to get it. Win two boards, and the game.",
        wrong: "Not that one. Win the board that you are in.",
        done: "One board given, two gained. Boards count only for the lines that they make.",
      },
    ],
  },
  gambit: {
    title: "The Orlin gambit",
    summary: "Under the original rules, X can always win.",
    steps: [
      {
        task: "In the original rules a won board stays open until it is full. That lets X force a win. Start in the very centre.",
        wrong: "The gambit starts in the centre cell of the centre board.",
      },
      {
        task: "Wherever O sends you, mark the centre cell. That sends O straight back.",
        wrong: "Keep to the plan: the centre cell.",
      },
      {
        task: "O has won the centre board, but it stays open, so O must go on filling it. Keep taking centre cells.",
        wrong: "Keep to the plan: the centre cell.",
      },
      {
        task: "The centre is full. You gave one board for seven other centre cells. Now shut O in here: mark the bottom right cell.",
        wrong: "The bottom right cell keeps O in the bottom right board.",
      },
      {
        task: "The same trick again: wherever O sends you, mark the bottom right cell. Each leaves you one short of a diagonal.",
        wrong: "Keep to the plan: the bottom right cell.",
      },
      {
        task: "A free choice. Complete the diagonal in the top left board, and then in each board that O sends you to.",
        wrong: "Mark the top left cell: first of the top left board, then wherever you are sent.",
        done: "You chose O’s board at every turn. However O defends, such a plan wins within 43 moves.",
      },
    ],
  },
  "closed-boards": {
    title: "Why won boards close",
    summary: "One small rule breaks the gambit.",
    steps: [
      {
        task: "Try the gambit under the standard rules: start in the very centre, and keep taking centre cells.",
        wrong: "Keep to the plan: the centre cell, starting in the centre board.",
      },
      {
        task: "O has won the centre board, and this time it is closed. Take the next centre cell, and watch.",
        wrong: "Keep to the plan, and see what becomes of it: the centre cell.",
      },
      {
        task: "The trap is open: O is sent to a closed board, and has 69 cells to choose from. Play one for O.",
        done: "O owns the centre and X owns nothing. From now on each centre cell gives O a free choice. That is why won boards close.",
      },
    ],
  },
};

export const words = {
  title: "Learn",
  lead: "Short lessons, played on the board. The first four teach you the whole game in two minutes.",
  start: "Start the first lesson",
  resume: (/** @type {string} */ title) => `Continue: ${title}`,
  /** @type {(done: number, all: number) => string} */
  progress: (done, all) => `${done} of ${all} lessons done`,
  done: "Done",
  /** @type {Record<string, string>} */
  chapters: { rules: "The rules", tactics: "Tactics", gambit: "The Orlin gambit" },
  further: "Go further",
  /** @type {[path: string, title: string, summary: string][]} */
  places: [
    ["/puzzles", "Puzzles", "Find the one way to win, at a difficulty that follows you."],
    ["/puzzles/daily", "Daily puzzle", "The same for everyone, and new each day."],
    ["/how-to-play", "How to play", "The rules in four pictures."],
    ["/analysis", "Analysis board", "Study any game or position with the engine."],
    ["/openings", "Openings", "The 15 different first moves, and their replies."],
    ["/maths", "The mathematics", "How many games are there?"],
    ["/who-wins", "Who wins?", "What perfect play leads to, and whether your own rule is fair."],
    ["/maths/classic", "Classic tic-tac-toe", "Why the ordinary game is always a draw."],
    ["/print", "Print", "Blank boards, a rule sheet and puzzle worksheets."],
  ],

  noSuchLesson: "There is no such lesson.",
  allLessons: "All lessons",
  /** @type {(number: number, all: number) => string} */
  place: (number, all) => `Lesson ${number} of ${all}`,
  /** @type {(number: number, all: number) => string} */
  step: (number, all) => `Step ${number} of ${all}`,
  wellDone: "Well done",
  complete: "Lesson complete",
  showMe: "Show me",
  proceed: "Continue",
  next: "Next lesson",
  toTactics: "On to tactics",
  play: "Play a game",
  puzzles: "Solve puzzles",
};
