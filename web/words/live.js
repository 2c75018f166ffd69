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
  reconnectingDetail: "The game carries on by itself when the line is back.",
  blocked: "This network, or the server’s proxy, seems to block WebSockets.",
  lowTime: (/** @type {number} */ seconds) => `You have ${seconds} seconds left.`,
  versus: (/** @type {string[]} */ names) => names.join(" – "),

  back: "Back",
  forward: "Forward",
  toTheGame: "To the game",
  takeback: "Takeback",
  draw: "Draw",
  abort: "Call off",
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
  /** @type {Record<OfferKind, { asked: (name: string) => string, made: string, declined: string }>} */
  offers: {
    draw: {
      asked: (name) => `${name} offers a draw.`,
      made: "You have offered a draw.",
      declined: "The draw was declined.",
    },
    takeback: {
      asked: (name) => `${name} asks to take back a move.`,
      made: "You have asked to take back your move.",
      declined: "The takeback was declined.",
    },
    rematch: {
      asked: (name) => `${name} wants a rematch.`,
      made: "You have asked for a rematch.",
      declined: "The rematch was declined.",
    },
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
