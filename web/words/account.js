// The account page and the leaderboard.

export const words = {
  title: "Account",
  lead: "An account is optional. It gives you a rating, and your games on every device.",
  guestLead: (/** @type {string} */ name) =>
    `You are the guest “${name}”, in this browser only. An account keeps your games, works on every device and has a rating.`,
  way: "Sign in or sign up",
  signIn: { tab: "I have an account", submit: "Sign in" },
  signUp: { tab: "I am new", submit: "Create an account" },
  name: "Name",
  password: "Password",
  showPassword: (/** @type {number} */ count) => (count === 1 ? "Show password" : "Show passwords"),
  passwordAdvice: "At least 8 characters. No email is kept, so a lost password cannot be reset.",

  rating: {
    title: "Rating",
    from: (/** @type {number} */ games) =>
      games === 0
        ? "It starts to move with your first quick pairing against another account."
        : `From ${games} rated ${games === 1 ? "game" : "games"}.`,
    provisional: "The “?” goes once you have played enough to be sure of it.",
  },

  history: {
    title: "Finished games",
    none: "None yet.",
    play: "Play online",
    more: "Show more",
  },

  upkeep: "Your data",
  export: "Download my data",
  signOut: "Sign out",
  change: {
    title: "Change password",
    old: "Current password",
    fresh: "New password",
    detail: "Your other devices will be signed out.",
    submit: "Save password",
    done: "Your password has been changed.",
  },
  remove: {
    account: "Delete account",
    guest: "Delete my data",
    title: (/** @type {string} */ name) => `Delete “${name}”?`,
    detail:
      "This cannot be undone. You give up any game that is still going on, and any class that you teach is deleted. Opponents keep their games, without your name.",
    submit: "Delete for ever",
    done: "Your data has been deleted.",
  },

  leaders: {
    lead: "Ratings come from quick pairing between accounts. A “?” marks one that is not sure yet; those are listed last.",
    columns: ["Rank", "Player", "Rating", "Games"],
    none: "Nobody has played a rated game here yet.",
  },
};
