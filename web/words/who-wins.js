// The "Who wins?" page. docs/proofs.md has the figures behind what it says of proofs.

export const words = {
  title: "Who wins?",
  lead: "Imagine two players who never make a mistake. Does X win, does O win, or is it a draw? Every game for two without dice has one true answer. The hard part is finding it.",

  proven: {
    title: "Proven",
    text: "A proof is a plan with an answer to every move that the other player could ever make. A small program that knows only the rules has played through each of these plans to the end.",
  },
  estimated: {
    title: "Estimated",
    /** @type {(games: number, nodes: number) => string} */
    text: (games, nodes) =>
      `These have no proof. The computer played itself ${games} times, looking at ${nodes.toLocaleString("en")} positions for each move, and most games ended the same way. That is a clue, and it could be wrong: one clever move that it never found might change the answer.`,
  },
  open: {
    title: "Open",
    text: "Here no result is common enough for a good guess. Perhaps you will be the one to find out.",
  },

  classic: {
    about: "One board of nine cells.",
    verdict: "A draw",
    how: "The game is so small that a computer can try every move. X has a plan that never loses, and so has O. If both follow theirs, nobody wins.",
  },
  original: {
    verdict: "X wins",
    how: "X gives away the centre board, and takes centre cells elsewhere while O is stuck there. Then X shuts O into two more boards in the same way. Five researchers published this plan in 2020.",
  },
  qubic: {
    verdict: "X wins",
    how: "Three in a line force O to block. X builds up quietly, then forces block after block until one move makes two threats at once. Oren Patashnik first proved it in 1980.",
  },
  beat: "Try to beat it",

  probably: { x: "X probably wins", o: "O probably wins", draws: "Probably a draw" },
  /** @param {string} player */
  edge: (player) => `${player} has the edge`,
  close: "Too close to call",
  luck: "The dice have a say",
  unknown: "Not known",
  notes: /** @type {Record<string, string>} */ ({
    standard: "A proof is far out of reach. One computer would need many thousands of years.",
    "first-board":
      "A proof seems within reach. X’s plan would list tens of billions of moves, which is a few days’ work for one computer.",
    dice: "With dice, even a perfect player can be unlucky. We can only ask who wins more often.",
    "party-four":
      "We have no proof for two players. With three or more there may be no one answer, because two can gang up on a third.",
    cube: "It has 729 cells, nine times as many as Ultimate. That is far too many to try.",
  }),
  play: "Play these rules",

  /** @type {(player: string, count: number) => string} */
  wins: (player, count) => `${player} won ${count}`,
  /** @param {number} count */
  draws: (count) => `${count} drawn`,

  trial: {
    title: "Is your own rule fair?",
    /** @param {number} games */
    text: (games) =>
      `Make up some rules, and the computer plays ${games} quick games against itself. If the rules are fair, X and O win about equally often.`,
    /** @param {number} games */
    start: (games) => `Play ${games} games`,
    /** @type {(games: number, rules: string) => string} */
    played: (games, rules) => `${games} games of “${rules}”`,
    fair: "These rules look fair: a gap this small can be luck.",
    /** @param {string} player */
    favours: (player) => `These rules favour ${player}: the gap is too big to be just luck.`,
    caution:
      "Quick games have mistakes in them, so this is no proof. Run it again and the counts will be a little different.",
  },
  command: "At a terminal, “ninefold prove” makes and checks such proofs.",
};
