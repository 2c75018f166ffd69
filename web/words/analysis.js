// The analysis board, its editor and the review.

/** @import { Severity } from "../api-types.js" */

/** @type {Record<Severity, string>} */
const A_FAULT = { inaccuracy: "an inaccuracy", mistake: "a mistake", blunder: "a blunder" };

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

export const words = {
  title: "Analysis",
  heading: "Analysis board",
  onlyUltimate: "Only Ultimate Tic-Tac-Toe can be analysed.",
  otherRoll: (/** @type {string} */ move) =>
    `The variation ${move} has another roll than the move it replaces, which this board cannot show.`,
  openings: "Openings",
  first: "Start",
  back: "Back",
  forward: "Next",
  last: "End",
  fresh: "New",
  edit: "Edit",
  keys: {
    title: "The analysis board by keyboard",
    step: "A move back or on",
    ends: "To the start, or the end of the line",
    branch: "To the variation above or below",
    best: "Play the best move",
    engine: "Evaluation on or off",
    heat: "Heat map on or off",
    review: "Review the game",
    comment: "Write a comment",
    board: "Tab to the board to move over it with the arrows. These keys play on it at any time:",
  },

  outlook: {
    /** @type {(mark: string, percent: number) => string} */
    leads: (mark, percent) => `${mark} ${percent}%`,
    even: "Even",
    /** @type {(mark: string, moves: number) => string} */
    wins: (mark, moves) => (moves ? `${mark} wins in ${moves}` : `${mark} has won`),
    draw: "Proven draw",
    /** @type {(x: number, draw: number, o: number) => string} */
    split: (x, draw, o) => `X wins ${x}%, draw ${draw}%, O wins ${o}%`,
    bar: (/** @type {string} */ value) => `Evaluation: ${value}`,
    noBar: "No evaluation",
  },

  engine: {
    title: "Evaluation",
    toggle: "Engine",
    heat: "Heat map",
    off: "Engine off",
    hidden: "Hidden",
    thinking: "Thinking…",
    deeper: "Go deeper",
    /** @type {(depth: number, nodes: number) => string} */
    effort: (depth, nodes) => `Depth ${depth} · ${compact.format(nodes)} positions`,
    proven: (/** @type {string} */ mark) => `Proven, counting only ${mark}’s moves.`,
    provenDraw: "Neither side can force a win.",
    over: "The game is over.",
    lines: "Best lines",
    /** @type {(moves: string, value: string) => string} */
    playLine: (moves, value) => `Play ${moves}: ${value}`,
    legend: (/** @type {string} */ mark) =>
      `${mark}’s score in 100 after each move. Proven: W win, L loss, D draw.`,
    heatWin: "W",
    heatLoss: "L",
    heatDraw: "D",
  },

  moves: {
    tabs: "Show",
    title: "Moves",
    empty: "Play on the board, or open a game. Go back and play another move to add a variation.",
    /** @type {(x: string, o: string) => string} */
    players: (x, o) => `${x} – ${o}`,
    variation: "Variation",
    commentOn: (/** @type {string} */ move) => `Comment on ${move}`,
    commentAtStart: "Comment on the start",
    glyph: "Mark",
    glyphs: {
      "": "No mark",
      "!": "! Good",
      "!!": "!! Brilliant",
      "!?": "!? Interesting",
      "?!": "?! Doubtful",
      "?": "? Mistake",
      "??": "?? Blunder",
    },
    roll: "Roll",
    rollOf: (/** @type {number} */ sum) => `Roll ${sum}`,
    promote: "Promote",
    promoted: "The variation has moved up.",
    remove: "Delete",
    removeTitle: (/** @type {string} */ move) => `Delete ${move}?`,
    removeDetail: "Everything after it goes too, with its variations and comments.",
    resultGone:
      "The main line has changed, so the game’s result is gone. Your browser’s Back restores it.",
    full: "The analysis board holds up to 5,000 moves.",
  },

  review: {
    title: "Review",
    about: "Finds the turning points of the main line, with the better moves and the reasons.",
    noMoves: "Play or open a game, and it can be reviewed here.",
    start: "Review this game",
    again: "Review the new moves too",
    waiting: "Waiting for the engine…",
    /** @type {(done: number, all: number) => string} */
    progress: (done, all) => `Reviewing: ${done} of ${all} moves`,
    /** @type {(points: number) => string} */
    ready: (points) => `The review is ready: ${points} turning point${points === 1 ? "" : "s"}.`,
    graph: "Winning chances, move by move",
    atStart: "Start",
    player: "Player",
    accuracy: "Accuracy",
    counts: { inaccuracy: "Inaccuracies", mistake: "Mistakes", blunder: "Blunders" },
    severity: { inaccuracy: "Inaccuracy", mistake: "Mistake", blunder: "Blunder" },
    turningPoints: "Turning points",
    clean: "No turning points: neither side made a mistake.",
    /** @type {(before: string, after: string) => string} */
    swing: (before, after) => `${before} → ${after}`,
    /** @type {(mark: string, move: string, severity: Severity) => string} */
    verdict: (mark, move, severity) => `${mark}’s ${move} is ${A_FAULT[severity]}`,
    better: (/** @type {string} */ move) => `Better was ${move}.`,
    showBetter: "Show the better move",
    tryAgain: "Try again",
    tryAgainAt: (/** @type {string} */ move) => `Try again at ${move}`,
    annotate: "Add the review to the moves",
    annotated: "The reasons and the better lines are now among the moves.",
  },

  retry: {
    ask: (/** @type {string} */ mark) => `Find a better move for ${mark}`,
    /** @type {(move: string, severity: Severity) => string} */
    played: (move, severity) => `The game went ${move}, ${A_FAULT[severity]}.`,
    checking: "Checking…",
    same: (/** @type {string} */ move) => `${move} is the move of the game. Try another.`,
    /** @type {(move: string, severity: Severity, reason: string) => string} */
    wrong: (move, severity, reason) => `${move} is ${A_FAULT[severity]}. ${reason}`,
    found: {
      proven: (/** @type {string} */ move) => `Yes: ${move} is the best move`,
      estimated: (/** @type {string} */ move) => `Yes: the review chose ${move} too`,
    },
    better: (/** @type {string} */ move) => `Yes: ${move} beats the review’s move`,
    good: (/** @type {string} */ move) => `Yes: ${move} is a good move`,
    shown: {
      proven: (/** @type {string} */ move) => `The best move is ${move}`,
      estimated: (/** @type {string} */ move) => `The review chose ${move}`,
    },
    /** @type {(now: string, then: string) => string} */
    compared: (now, then) => `After it: ${now}. In the game: ${then}.`,
    show: "Show answer",
    next: "Next mistake",
    leave: "Back to game",
  },

  open: {
    paste: "Paste a record, moves, a position or a link. Other tools’ notations work too.",
    rules: "Rules",
    asRecorded: "As the record says, or else standard",
    position: "A position",
    variationCount: (/** @type {number} */ n) => (n === 1 ? "1 variation" : `${n} variations`),
    noteCount: (/** @type {number} */ n) => (n === 1 ? "1 note" : `${n} notes`),
    ours: "Ninefold’s notation",
    choose: "This text has more than one reading",
    chooseDetail: "Which is the one that you mean?",
    reading: (/** @type {string} */ title) => `Read it as ${title}`,
  },

  editor: {
    title: "Edit the position",
    brush: "Place",
    erase: "Erase",
    erased: "Erased",
    turn: "To play",
    required: "Must play in",
    anywhere: "Any open board",
    board: (/** @type {number} */ n) => `Board ${n}`,
    rules: (/** @type {string} */ title) => `Rules: ${title}`,
    text: "Position text",
    clear: "Clear the board",
    done: "Analyse",
  },
};
