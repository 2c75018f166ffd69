// Cube.

export const words = {
  bigCube: "The big cube",
  cube: (/** @type {string} */ cube) => `Cube ${cube}`,
  place: (/** @type {string} */ move) => `cube ${move.slice(0, 2)}, cell ${move.slice(2)}`,
  turn: (/** @type {string | null} */ cube) =>
    cube ? `Play in cube ${cube}, shown large.` : "Pick any open cube, then a cell of it.",
  /** @type {(mark: string, cube: string | null) => string} */
  theirTurn: (mark, cube) =>
    cube ? `${mark} must play in cube ${cube}.` : `${mark} may play in any open cube.`,
  wonTheCube: "That wins the cube.",
  cubes: (/** @type {number} */ n) => (n === 1 ? "1 cube" : `${n} cubes`),
  /** @type {(mark: string, cube: string) => string} */
  sends: (mark, cube) => `Sends ${mark} to cube ${cube}.`,
  frees: (/** @type {string} */ mark) => `${mark} may then play in any open cube.`,
  mustPlay: (/** @type {string} */ cube) => `You were sent to cube ${cube}.`,
  /** @type {(cube: string, mark: string) => string} */
  closed: (cube, mark) => `Cube ${cube} is closed: ${mark} has won it.`,
  wonBy: (/** @type {string} */ mark) => `won by ${mark}`,
  /** @type {(mark: string, cells: string[]) => string} */
  holds: (mark, cells) => `${mark} in ${cells.join(" ")}`,
  picked: (/** @type {string} */ cube) => `Now a cell of cube ${cube}.`,
  /** @type {(cube: string, why: string) => string} */
  looking: (cube, why) => `Looking at ${cube}. ${why}`,
  keyedLayer: (/** @type {string} */ layer) => `Layer ${layer}. Now the square. Esc goes back.`,
  keys: {
    blocks:
      "Two keys name a cell. The row of the first picks the layer (top for a, bottom for c), and the second picks the square. With a free choice, two keys name the cube first.",
    escape: "Take back a key, or go between the large cube and the big one",
  },
  steps: {
    send: {
      title: "Your move sends your opponent",
      text: "The 27 small cubes are on the left, in layers a, b and c; the one in play is shown large. The cell you mark in it names the cube where your opponent plays next.",
      picture: "O is about to mark cell a3 of the large cube, and cube a3 is outlined on the left.",
    },
    small: {
      title: "Three in a line wins a small cube",
      text: "Within a layer, straight down, slanting or from corner to corner: there are 49 lines, and 13 pass through the centre.",
      picture: "O has won a small cube from a top corner, through the centre, to a bottom corner.",
    },
    free: {
      title: "A closed cube sets you free",
      text: "A won cube is closed. If you are sent to one, play in any open cube you like: pick it on the left first.",
      picture: "Two small cubes are won, and every other one is lit for O.",
    },
    game: {
      title: "Three cubes in a line win the game",
      text: "The big cube has the same 49 lines. No cube can fill up without one, so there are no ties and no draws.",
      picture: "X owns three small cubes in a line, from corner to corner of the big cube.",
    },
  },
};
