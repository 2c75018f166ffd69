// Every page, and the navigation: one line each.

/**
 * Addresses and their modules. `:name` in an address matches any one part of a path.
 * @type {Record<string, () => Promise<import("./lib/router.js").Page>>}
 */
export const PAGES = {
  "/": () => import("./pages/play.js"),
  "/how-to-play": () => import("./pages/how-to-play.js"),
};

/**
 * The navigation, in order. `word` is a key of `nav` in `words/frame.js`. An entry is marked as
 * current on its own path and below it.
 * @type {{ path: string, word: keyof typeof import("./words/frame.js").words.nav }[]}
 */
export const NAVIGATION = [
  { path: "/", word: "play" },
  { path: "/how-to-play", word: "howToPlay" },
];
