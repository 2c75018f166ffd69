// The page frame, settings and what every dialog says.

export const words = {
  name: "Ninefold",
  title: (/** @type {string | undefined} */ page) =>
    page ? `${page} · Ninefold` : "Ninefold · Ultimate Tic-Tac-Toe",
  nav: {
    play: "Play",
    online: "Online",
    class: "Class",
    learn: "Learn",
    puzzles: "Puzzles",
    analysis: "Analysis",
    moreGames: "More games",
    account: "Account",
  },
  howToPlay: "How to play",
  menu: "Menu",
  close: "Close",
  cancel: "Cancel",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected: copy it",
  serverAway: "The server can’t be reached. Trying again…",
  notSent: "The server can’t be reached. Try again when it is back.",
  ownGame: "Hints and analysis of this position wait until your game is over.",
  toOwnGame: "Go to the game",
  serverFailed: (/** @type {number} */ status) => `The server answered with error ${status}.`,
  pageFailed: "This page could not be opened",
  notFound: "Nothing at this address",
  notFoundDetail: "The link may be mistyped or cut short.",
  backToBoard: "Back to the board",
  settings: "Settings",
  setting: {
    theme: { label: "Theme", values: { auto: "Automatic", light: "Light", dark: "Dark" } },
    sound: { label: "Sound", values: { on: "On", off: "Muted" } },
    touch: {
      label: "On a touch screen",
      values: { preview: "Preview first", direct: "Play at once" },
    },
    letterKeys: { label: "Play with letter keys", values: { on: "On", off: "Off" } },
    reactions: { label: "Other players’ reactions", values: { on: "Shown", off: "Hidden" } },
  },
};
