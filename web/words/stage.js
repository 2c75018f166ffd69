// What lessons and puzzles both say.

export const words = {
  yourMove: "Your move",
  wrong: "Not that one",
  tryAgain: "Try again",
};
