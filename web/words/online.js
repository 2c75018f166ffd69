// Finding a game online: the lobby, invitations and lists of games.

/** @import { Rating, TimeControl } from "../api-types.js" */

/** @type {(n: number, unit: string) => string} */
const count = (n, unit) => `${n} ${unit}${n === 1 ? "" : "s"}`;
/** @param {number} seconds */
const duration = (seconds) =>
  seconds % 60 ? count(seconds, "second") : count(seconds / 60, "minute");

export const words = {
  title: "Play online",
  playingAs: "You play as",
  guest: "No account is needed, only a name.",
  signedOut: "You were signed out.",
  asGuest: "Guest",
  rename: "Change name",
  signIn: "Sign in",
  account: "Your account",
  keepGames: "Change name or sign up",
  leaderboard: "Leaderboard",
  rating: (/** @type {Rating} */ { value, provisional }) => `${value}${provisional ? "?" : ""}`,
  ratingChange: (/** @type {number} */ change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`,

  name: {
    title: "Choose a name",
    label: "Your name",
    advice: "Other players see it. A nickname is best.",
    submit: "Continue",
  },

  clock: {
    label: "Clock",
    none: "None",
    other: "Other",
    minutes: "Minutes each",
    increment: "Seconds added",
    short: (/** @type {TimeControl | null} */ clock) =>
      clock ? `${Number((clock.initial / 60).toFixed(2))}+${clock.increment}` : "No clock",
    long(/** @type {TimeControl | null} */ clock) {
      if (!clock) return "No clock: the game can go on for days.";
      const added = clock.increment ? `, and ${count(clock.increment, "second")} more a move` : "";
      return `${duration(clock.initial)} each${added}.`;
    },
    pace: (/** @type {TimeControl} */ { initial }) =>
      initial < 180 ? "Bullet" : initial < 300 ? "Blitz" : initial < 600 ? "Brisk" : "Rapid",
  },

  pairing: {
    title: "Quick pairing",
    detail: "Play whoever comes, by the standard rules. Games between accounts are rated.",
    waiting: (/** @type {number} */ n) => `${n} waiting`,
    seeking: "Looking for an opponent",
    nobody: "Nobody has come yet. Wait on, or play the computer.",
    computer: "Play the computer",
  },

  friend: {
    title: "Play a friend",
    detail: "Choose the rules and the clock, then send a link.",
    create: "Create a game",
    computers: "Seats for the computer",
    submit: "Create game",
  },

  code: {
    invited: "Or enter a game or class code",
    page: "Enter a code",
    label: "Code of a game or a class",
    submit: "Go",
    unknown: "No game or class has that code. Check it and try again.",
  },

  join: {
    title: "Invitation",
    invites: (/** @type {string[]} */ names) =>
      `${new Intl.ListFormat("en-GB").format(names)} ${names.length > 1 ? "invite" : "invites"} you to play`,
    rules: (/** @type {string} */ title) => `Rules: ${title}.`,
    seat: (/** @type {string} */ seat) => `You play ${seat}.`,
    byGuest: (/** @type {string} */ name) => `${name} plays as a guest, with no account.`,
    /** @type {(name: string, rating: string) => string} */
    byAccount: (name, rating) => `${name} plays with an account (rating ${rating}).`,
    submit: "Join the game",
    haveAccount: "Have an account?",
    watch: "Only watch",
    full: "Every seat is taken",
    over: "This game is over",
    fullDetail: "You can watch it, or start a game of your own.",
    toWatch: "Watch the game",
  },

  games: {
    title: "My games",
    none: "Games that you have begun wait here, for days if they have no clock.",
    yourMove: "Your move",
    theirMove: "Their move",
    asked: { draw: "Draw offered", takeback: "Takeback asked", rematch: "Rematch offered" },
    againstGuest: (/** @type {string} */ name) => `${name} (guest)`,
    open: "Waiting to start",
    won: "Won",
    lost: "Lost",
    drawn: "Drawn",
    left: "Left",
    calledOff: "Called off",
    invitation: "Your invitation",
    rated: "Rated",
    finished: "Finished games",
  },
};
