// A game that the server keeps: its controls, offers, reactions and invitation.

/** @import { OfferKind, Reaction } from "../api-types.js" */

export const words = {
  openSeat: "Open seat",
  left: "Left · the computer plays on",
  waiting: "Waiting",
  waitingFor: (/** @type {number} */ seats) =>
    seats === 1 ? "One seat is open." : `${seats} seats are open.`,
  begun: "The game has begun.",
  firstMove: "Move within 30 seconds, or the game is called off.",
  calledOff: "No result",
  reconnecting: "Reconnecting…",
  moveWaits: "Your move is waiting.",
  /** What a lost line means for the game. */
  cutOff: {
    untimed: "The game carries on when the line is back.",
    running: "Your clock is running, unless the server is down.",
    later: "Your clock runs on your turn, unless the server is down.",
    firstMove: "A first move that takes 30 seconds calls the game off.",
    pupil: "Your clock waits until you are back.",
  },
  unknownTime: "–:––",
  unsureClock: "This time is a guess, until the server is heard again.",
  offline: "Cut off",
  offlineDetail: (/** @type {string} */ name) => `${name} is cut off, so their clock waits.`,
  signedOut: "You were signed out. Sign in to play on.",
  blocked: "This network, or the server’s proxy, seems to block WebSockets.",
  lowTime: (/** @type {number} */ seconds) => `You have ${seconds} seconds left.`,
  versus: (/** @type {string[]} */ names) => names.join(" – "),

  back: "Back",
  forward: "Forward",
  toTheGame: "To the game",
  takeback: "Takeback",
  draw: "Draw",
  abort: "Call off",
  leave: "Leave",
  resignDetail: "Your opponent will win.",
  resignAmongMany: "The others play on, and the computer takes your seat.",
  nextGame: "Next game",
  review: "Review",
  fill: "Add computer",
  fillTitle: (/** @type {number} */ seats) =>
    seats === 1 ? "Give the seat to the computer" : `Give ${seats} seats to the computer`,
  fillSubmit: "Start game",

  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  awaitingOthers: "You have agreed. The others have yet to.",
  takenBack: "The move was taken back.",
  /** @type {Record<OfferKind, { asked: (name: string) => string, made: string, declined: string, withdrawn: (name: string) => string }>} */
  offers: {
    draw: {
      asked: (name) => `${name} offers a draw.`,
      made: "You have offered a draw.",
      declined: "The draw was declined.",
      withdrawn: (name) => `${name} has withdrawn the offer of a draw.`,
    },
    takeback: {
      asked: (name) => `${name} asks to take back a move.`,
      made: "You have asked to take back your move.",
      declined: "The takeback was declined.",
      withdrawn: (name) => `${name} has withdrawn the request for a takeback.`,
    },
    rematch: {
      asked: (name) => `${name} wants a rematch.`,
      made: "You have asked for a rematch.",
      declined: "The rematch was declined.",
      withdrawn: (name) => `${name} has withdrawn the offer of a rematch.`,
    },
  },

  /** What is said on other pages. */
  elsewhere: {
    invitation: "Your online game has begun.",
    rematch: "The rematch has begun.",
    yourMove: "It is your move in a timed game.",
    signedOut: "You were signed out, and your online game goes on.",
  },

  react: "React",
  reactTitle: "Say something",
  /** @type {(name: string, text: string) => string} */
  says: (name, text) => `${name} says: ${text}`,
  /** @type {Record<Reaction, string>} */
  reactions: {
    hello: "Hello!",
    goodLuck: "Good luck!",
    niceMove: "Nice move!",
    thinking: "Let me think…",
    oops: "Oops!",
    wow: "Wow!",
    goodGame: "Good game!",
    thanks: "Thanks!",
  },

  watchLink: "Link to watch",
  watchOnly: "Whoever opens it sees the game live. It never gives a seat.",
  saveRecord: "Save the record",

  invitation: {
    title: "Invite a friend",
    qr: "The invitation’s link as a QR code",
    enter: (/** @type {string} */ address) => `Scan this, or go to ${address} and enter`,
    link: "Invitation link",
    local: "Only this computer can open it. For others, run “ninefold serve --host 0.0.0.0”.",
  },
};
