// The More games page, and each game's name.

export const words = {
  heading: "More games",
  lead: "Four cousins of Ultimate Tic-Tac-Toe. Play them against the computer, round one screen, or online.",
  title: /** @type {Record<string, string>} */ ({
    ultimate: "Ultimate",
    "party-four": "Party Four",
    qubic: "Qubic",
    cube: "Cube",
    classic: "Classic",
  }),
  summary: /** @type {Record<string, string>} */ ({
    ultimate: "Nine games of tic-tac-toe make one big game.",
    "party-four":
      "Four in a row for two to eight players. Everyone has a home board, and everyone meddles in the others.",
    qubic: "Four in a line through a 4×4×4 cube. There are 76 lines to watch.",
    cube: "Ultimate in three dimensions: 27 small cubes make a big one, and your move picks your opponent’s cube.",
    classic: "The game you learned first. The computer’s top level plays it perfectly.",
  }),
  play: "Play",
  playComputer: "Play the computer",
  together: "Play on this screen",
  online: "Online",
  playOnline: "Play online",
  resume: "Continue",
  rules: "Rules",
  /** @type {(action: string, game: string) => string} */
  about: (action, game) => `${action}: ${game}`,
  game: "Game",
  players: "Players",
};
