// Play on one device: its controls and dialogs.

export const words = {
  you: "You",
  computer: "Computer",
  player: (/** @type {number} */ n) => `Player ${n}`,
  level: (/** @type {number} */ n) => `Level ${n}`,
  thinking: "Computer is thinking",
  lookingBack: "You are looking at an earlier position.",
  playOn: "Play on",
  tryAgain: "Try again",
  seekingHint: "Looking for a good move…",
  undo: "Undo",
  redo: "Redo",
  hint: "Hint",
  rematch: "Rematch",
  review: "Review",
  print: "Print",
  analyse: "Analyse",
  badAddress: (/** @type {string} */ name) =>
    `The “${name}” part of this link cannot be read. It may have been cut short.`,

  resign: "Resign",
  resignTitle: (/** @type {string | null} */ name) =>
    name ? `Resign for ${name}?` : "Resign this game?",
  resignDetail: (/** @type {string} */ name) => `${name} will win. Undo takes a resignation back.`,
  lostBy: {
    resignation: (/** @type {string} */ name) => `${name} resigned.`,
    time: (/** @type {string} */ name) => `${name} ran out of time.`,
  },
  recordedResult: "The record ends here, with this result.",

  newGame: "New game",
  setup: {
    opponent: "Opponent",
    friend: "Two people",
    level: "Level",
    side: "You play",
    random: "Random",
    yourName: "Your name",
    nameOf: (/** @type {string} */ seat) => `Who plays ${seat}`,
    nameFor: (/** @type {string} */ seat) => `${seat}’s name`,
    person: "A person",
    computerAt: (/** @type {number} */ level) => `Computer, level ${level}`,
    start: "Start game",
  },

  share: "Share",
  shareTitle: "Share or save this game",
  link: "Link",
  localLink: "This link opens on this computer only. To send the game elsewhere, send its record.",
  record: "Record",
  copyRecord: "Copy record",
  saveRecord: "Save as a file",

  open: "Open",
  openTitle: "Open a game",
  paste: "Paste a record or a list of moves",
  pasteExample: "55 53 35 51",
  chooseFile: "Choose a file…",
  nothingToOpen: "Paste a record, or choose a file.",
  tooLarge: "That is larger than 1 MiB, the limit for a record.",
  unreadable: "That file could not be read.",
};
