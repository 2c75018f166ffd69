// The opening book.

const compact = new Intl.NumberFormat("en", { notation: "compact", compactDisplay: "long" });

export const words = {
  title: "Openings",
  lead: "X has 81 first moves, but turn or mirror the board and only 15 differ. Choose one to see O’s replies.",
  rules: "Rules",
  trail: "Moves so far",
  start: "Start",
  captions: ["The first moves", "O’s replies", "X’s best answers"],
  move: "Move",
  score: (/** @type {string} */ mark) => `${mark}’s score`,
  chances: "X · draw · O",
  line: "Main line",
  alike: (/** @type {string[]} */ moves) => `Also ${moves.join(", ")}`,
  count: (/** @type {number} */ n) => `×${n}`,
  analyseLine: (/** @type {string} */ moves) => `Analyse the line ${moves}`,
  analyse: "Analyse this position",
  lastStep: "The next move goes on to the analysis board.",
  ended: "The book ends here. The analysis board takes it further.",
  /** @type {(nodes: number, least: number, most: number) => string} */
  method: (nodes, least, most) =>
    `These are the engine’s estimates, not proofs. It examined ${compact.format(nodes)} positions after each first move and reply, and looked ${least === most ? most : `${least} to ${most}`} moves further ahead. A score counts a win as 100 and a draw as 50.`,
};
