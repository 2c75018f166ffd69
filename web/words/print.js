// The page of sheets to print. The server words the sheets themselves.

export const words = {
  title: "Print",
  lead: "Sheets for a classroom or a long journey, clean in black and white.",
  sheet: "Sheet",
  sheets: {
    boards: { label: "Blank boards", detail: "To play with a pencil." },
    rules: { label: "Rule sheet", detail: "Any rules, on one page." },
    puzzles: { label: "Puzzles", detail: "With an answer key." },
    game: { label: "A game", detail: "With its moves numbered." },
  },
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  perPage: "Boards on a page",
  /** @param {string} title */
  rules: (title) => `Rules: ${title}`,
  chooseRules: "Choose the rules",
  useRules: "Use these rules",
  grade: "Difficulty",
  mixed: "Mixed: win in 1 to 3",
  count: "Puzzles",
  others: "Other puzzles",
  openRecord: "Open a record",
  noGame: "Finish a game and press Print beside the board, or open a record.",
  print: "Print",
  save: "Save",
  pdf: "For a PDF, choose “Save as PDF” as the printer.",
  preview: "Preview",
  /** @param {number} pages */
  pages: (pages) => (pages === 1 ? "1 page" : `${pages} pages`),
  map: "The map of classic tic-tac-toe prints too",
};
