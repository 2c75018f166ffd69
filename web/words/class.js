// Classrooms: the way in, the teacher's console and the pupil's screen.

import { words as game } from "./game.js";

/** @type {(n: number, one: string, many?: string) => string} */
const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
const { half } = game;

export const words = {
  title: "Class",
  half,
  points: (/** @type {number} */ n) => `${half(n)} ${n > 0 && n <= 1 ? "point" : "points"}`,
  pupils: (/** @type {number} */ n) => count(n, "pupil"),
  round: (/** @type {number} */ n) => `Round ${n}`,
  print: "Print",
  gone: "This class is not here",
  goneDetail: "The teacher has deleted it, or the link is cut short.",
  toClasses: "Join another class",

  entrance: {
    heading: "Play as a class",
    lead: "The teacher opens a class and shows its code. Pupils join with a nickname. Nobody needs an account.",
    pupil: "I’m a pupil",
    code: "The code on the screen",
    teacher: "I’m the teacher",
    name: "Name of the class",
    defaultName: "My class",
    guestName: "Teacher",
    open: "Open a class",
    print: "No tablets? Print boards, rules and puzzles",
    yours: "Your classes",
    /** @type {(nickname: string) => string} */
    joinedAs: (nickname) => `you are ${nickname}`,
    keep: "This browser remembers the classes that you teach. With an account, any device does.",
  },

  join: {
    nickname: "Your first name or nickname",
    code: "The code on the screen",
    submit: "Join",
    guestName: "Pupil",
    /** @type {Record<import("../api-types.js").ClaimStage, { heading: string, detail: (name: string) => string, back: string }>} */
    claim: {
      unsure: {
        heading: "Is that you?",
        detail: (name) => `${name} is already in this class, on another device.`,
        back: "No, I’m somebody else",
      },
      waiting: {
        heading: "Wait for your teacher",
        detail: (name) => `When they let you in, you carry on here as ${name}.`,
        back: "Cancel",
      },
      refused: {
        heading: "Not this time",
        detail: (name) =>
          `This device was not let in as ${name}. If that is a mistake, tell your teacher.`,
        back: "Back",
      },
    },
    itIsMe: "Yes, that’s me",
    /** @type {(name: string) => string} */
    addLetter: (name) => `Add a letter, so that nobody takes you for ${name}.`,
    removed: "You are no longer in this class",
    removedDetail: "If that is a mistake, your teacher can let you back in.",
  },

  pupil: {
    welcome: (/** @type {string} */ name) => `You’re in, ${name}!`,
    welcomeDetail: "Your game will appear here when the teacher starts it.",
    nextRound: "You play in the next round",
    sittingOut: "You are sitting out",
    sittingOutDetail: "The teacher can put you in again.",
    paused: "Eyes on the teacher",
    pausedDetail: "Everything stays as you left it.",
    afterGame: "Wait for the next round.",
    news: {
      opponentOut: "Your opponent is not playing now, so here is a new game.",
      setAside: "Your opponent has left. If they come back, that game goes on.",
      classmate: "A classmate is free, so you play them and not the computer.",
      resumed: "Your game goes on from where it stopped.",
    },
    pastime: "Puzzles while you wait",
    pastimeHeading: "While you wait",
    stopPastime: "Back",
    skip: "Skip",
    leave: (/** @type {string} */ name) => `Not ${name}? Leave the class`,
    notYou: "Not you?",
    leaveQuestion: (/** @type {string} */ name) => ({
      title: `Not ${name}?`,
      detail: `Leave the class, and join it under your own name. ${name} keeps their points.`,
      yes: "Leave",
    }),
    ask: "What would you play?",
    answered: "Your answer is in",
    /** @type {(place: string) => string} */
    change: (place) => `Your move: ${place}. You can still change it.`,
    revealed: "The class’s answers",
    /** @type {(place: string, others: number) => string} */
    company: (place, others) =>
      `Your move: ${place}. ${others ? `${count(others, "other")} chose it too` : "Only you chose it"}.`,
    noAnswer: "Each number says how many chose that cell.",
    toPlay: "To play",
    waits: "Waits",
    /** @type {(n: number, of: number) => string} */
    puzzle: (n, of) => `Puzzle ${n} of ${of}`,
    puzzles: "Puzzles",
    /** @type {(n: number, solved: boolean) => string} */
    puzzleButton: (n, solved) => `Puzzle ${n}${solved ? ", solved" : ""}`,
    allSolved: "All solved. Well done!",
    next: "Next",
  },

  console: {
    view: "View",
    tabs: {
      join: "Join",
      games: "Games",
      question: "Question",
      puzzles: "Puzzles",
      standings: "Standings",
    },
    showCode: (/** @type {string} */ code) => `Code ${code}: show it large`,
    hints: "Hints",
    pause: "Pause",
    start: (/** @type {number} */ n) => `Start round ${n}`,
    activity: {
      pause: "Paused: the tablets say “Eyes on the teacher”.",
      question: "The tablets show the question.",
      puzzles: "The tablets show the puzzles.",
    },
    gamesWait: "Games and clocks wait.",
    toGames: "Back to the games",
    resume: "Carry on",
    /** @type {(n: number) => string} */
    unfinished: (n) => `${count(n, "game is", "games are")} still going`,
    verdict:
      "Whoever has won more small boards wins (more lines, where lines count), and equal is a draw. A game in which somebody has not moved is called off.",
    finishAndStart: "Finish them and start",
    finish: "Finish the round",
  },

  claims: {
    asks: (/** @type {string} */ name) => `${name} asks to join from another device.`,
    grant: "Let them in",
    refuse: "No",
  },

  invite: {
    goTo: "Go to",
    type: "and type",
    scan: "or scan this with the camera",
    link: "Link to send",
    local:
      "Only this computer can open that address. To let tablets in, stop Ninefold and run “ninefold serve --host 0.0.0.0”. The class will still be here.",
    nobody: "Names appear here as pupils join.",
    lock: "Closed to newcomers",
    joined: (/** @type {string} */ name) => `${name} has joined.`,
  },

  plan: {
    title: "How rounds are played",
    change: "Change rules",
    save: "Use these",
    pairing: "Pairing",
    systems: { swiss: "Swiss", random: "Random", roundRobin: "Round robin" },
    meanings: {
      swiss: "Pupils with like scores meet, so games stay even.",
      random: "Anyone can meet anyone, but not twice if that can be helped.",
      roundRobin: "Everybody meets everybody in turn.",
    },
    computer: "The computer plays whoever has no partner.",
    fromNext: "Games that are running keep their rules.",
  },

  wall: {
    empty: "Every board appears here, live, when you start a round.",
    roundLabel: "Round shown",
    /** @type {(over: number, all: number) => string} */
    progress: (over, all) => (over === all ? "All games are over" : `${over} of ${all} finished`),
    /** @type {(names: string[]) => string} */
    versus: (names) => names.join(" against "),
    toPlay: game.toPlay,
    wins: game.wins,
    draw: game.draw,
    calledOff: "Called off",
    callOff: "Call off",
    decide: "End this game",
    correct: "Correct the result",
    resume: "Let them play on",
    ask: "Ask the class",
    review: "Review",
  },

  question: {
    compose: "Set up a position",
    composeDetail:
      "Play moves for both sides, or open a record. On the Games view, any board can be sent as it stands.",
    undo: "Undo",
    clear: "Clear",
    open: "Open…",
    paste: "A record, a list of moves or a position",
    otherGame: "That is another game. A class plays Ultimate Tic-Tac-Toe.",
    send: "Send to the class",
    back: "Back to the answers",
    heading: (/** @type {string} */ mark) => `What should ${mark} play?`,
    /** @type {(n: number, of: number) => string} */
    answered: (n, of) => `${n} of ${of} answered`,
    waitingFor: "Still thinking:",
    hide: "Hide the answers",
    hidden: "The answers are hidden, so that nobody copies from this screen.",
    reveal: "Close and reveal",
    again: "Show it on the tablets",
    best: "Computer’s choice",
    bestIs: (/** @type {string} */ place) => `The computer’s move: ${place}.`,
    next: "New question",
    tally: "Answers",
  },

  puzzles: {
    none: "Set some puzzles, and see here who solves them.",
    set: "Set puzzles",
    setOthers: "Set other puzzles",
    again: "Show them on the tablets",
    print: "Print puzzles",
    earlier: "Earlier sets",
    setAgain: "Set again",
    /** @type {(numbers: number[]) => string} */
    list: (numbers) => `${numbers.length === 1 ? "Puzzle" : "Puzzles"} ${numbers.join(", ")}`,
    grade: "How hard",
    count: "How many",
    numbers: "Or the numbers of the puzzles that you want",
    badNumbers: "Type the numbers with spaces or commas between them: 12, 40, 7.",
    pupil: "Pupil",
    total: "Solved",
    number: (/** @type {number} */ n) => `Puzzle ${n}`,
    /** @type {(n: number, of: number) => string} */
    solvedBy: (n, of) => `${n} of ${of}`,
    solved: "Solved",
    mistakes: (/** @type {number} */ n) => count(n, "miss", "misses"),
  },

  standings: {
    columns: ["Place", "Name", "Points", "Won", "Drawn", "Lost", "Tie-break"],
    tiebreak: "The tie-break is the sum of the points of a pupil’s opponents.",
    download: "Download",
    files: {
      "standings.csv": "Standings (CSV)",
      "games.csv": "Games (CSV)",
      "records.zip": "Game records (zip)",
    },
    removed: "Removed pupils",
    delete: "Delete this class",
    deleteTitle: "Delete this class?",
    deleteDetail: "Its pupils’ names, games and standings are deleted for good.",
    deleteYes: "Delete",
  },

  roster: {
    attendance: { present: "", sittingOut: "sitting out", away: "no device", removed: "removed" },
    name: "Name",
    rename: "Rename",
    marks: {
      present: [
        "Put back in",
        "They are paired again. If they have no game in a round that is on, they get one, or their own back.",
      ],
      sittingOut: [
        "Sit out",
        "They are not paired until you put them back in. If they have not moved yet, their opponent gets another game.",
      ],
      away: ["Change device", "They join again under this name, and keep their game and points."],
      removed: [
        "Remove",
        "Their opponent gets another game. Undo this under Standings before that one ends, and their own game goes on.",
      ],
    },
  },
};
