// The game screen: status, players, moves and keys.

export const words = {
  heading: "Game",
  yourMove: "Your move",
  toPlay: (/** @type {string} */ name) => `${name} to play`,
  youWin: "You win",
  wins: (/** @type {string} */ name) => `${name} wins`,
  draw: "Draw",
  gameOver: "The game is over.",
  notYourTurn: (/** @type {string} */ name) => `It is ${name}’s turn.`,
  /** @type {(name: string, keys: string) => string} */
  wrongBlock: (name, keys) => `It is ${name}’s turn, with ${keys}.`,
  hint: (/** @type {string} */ move) => `Hint: ${move}.`,
  players: "Players",
  score: "Score",
  moves: "Moves",
  noMoves: "No moves yet",
  /** @type {(ply: number, seat: string, move: string) => string} */
  moveLabel: (ply, seat, move) => `Move ${ply}: ${seat} ${move}`,
  atStart: "Back at the start.",
  atMove: (/** @type {number} */ ply) => `At move ${ply}.`,
  controls: "Game controls",
  keys: "Keys",
  keysTitle: "Playing by keyboard",
  keysByPosition: "Keys go by their place on the keyboard, whatever its layout.",
  block: { left: "Left player", right: "Right player", pad: "or the number pad" },
  keyNames: /** @type {Record<string, string | undefined>} */ ({
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
    Escape: "Esc",
    Comma: ",",
    Period: ".",
    Numpad0: "Num 0",
  }),
};
