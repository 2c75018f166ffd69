// Generated from crates/server/src/api by `npm run types`. Do not edit.

/**
 * A game's own picture, told apart by `game`.
 */
export type Board = { "game": "ultimate" } & UltimateBoard;

/**
 * What a new game can be.
 */
export type Catalogue = {
/**
 * The named rule sets, standard first.
 */
presets: Array<Preset>,
/**
 * The computer's levels, weakest first.
 */
levels: Array<Level>, };

/**
 * Asks the computer for its move. Abort the request to stop it thinking.
 */
export type ComputerRequest = { game: GameSpec,
/**
 * From 1 to the number of levels in the catalogue.
 */
level: number, };

/**
 * A running count.
 */
export type Count = { of: Counted, x: number, o: number, };

/**
 * What is counted.
 */
export type Counted = "boards" | "lines";

/**
 * The name of one of the games: `ultimate`.
 */
export type GameName = string;

/**
 * A game with what its record says about it.
 */
export type GameRecord = { game: GameSpec,
/**
 * Name and value of the tags that `game` and `result` do not hold: `X`, `O`, `Date`,
 * `Termination` and any others.
 */
tags: Array<[string, string]>,
/**
 * The result, such as `0-1` after a resignation. Null leaves it to the board.
 */
result: string | null, };

/**
 * A whole game. To move, add to `moves`; to undo, take from it and leave the rest alone.
 */
export type GameSpec = {
/**
 * Which game.
 */
game: GameName,
/**
 * The rule set, such as `codingame` or `won=stay,free=2`. Empty means standard.
 */
rules: string,
/**
 * Position text of the start, or null for the empty board.
 */
start: string | null,
/**
 * The moves, without their dice: `53`.
 */
moves: Array<string>,
/**
 * Rolls that are already known, as from a record: the sum before each move.
 */
rolls: Array<number>,
/**
 * Fixes every later roll by its move number, so that undo cannot roll again. Pick it at
 * random for each new game.
 */
seed: number, };

/**
 * How a game stands.
 */
export type GameState = {
/**
 * Position text.
 */
position: string,
/**
 * The seat to move, or null when the game is over.
 */
turn: number | null,
/**
 * Every legal move.
 */
legal: Array<string>,
/**
 * How it ended on the board, if it has.
 */
outcome: Outcome | null,
/**
 * The part that each game draws in its own way.
 */
board: Board, };

/**
 * What the last move did.
 */
export type LastMove = { mark: Mark, board: number,
/**
 * 0 claimed the board.
 */
cell: number,
/**
 * Whom its board went to, if this move decided it.
 */
decided: Owner | null,
/**
 * The board's cells just before they were wiped, if this move tied and wiped it.
 */
wiped: string | null,
/**
 * Whether it spent a free move.
 */
spentFree: boolean,
/**
 * What followed.
 */
sends: Sends, };

/**
 * A strength of the computer.
 */
export type Level = { level: number, title: string, };

/**
 * Three in a row.
 */
export type Line = { mark: Mark,
/**
 * Its cells or boards, from one end to the other.
 */
squares: [number, number, number], };

/**
 * A player's mark.
 */
export type Mark = "X" | "O";

/**
 * The end of a game.
 */
export type Outcome = {
/**
 * The seat that won, or null for a draw.
 */
winner: number | null,
/**
 * The result as records write it: `1-0`, `0-1`, `1/2-1/2`.
 */
result: string,
/**
 * Why, in plain words.
 */
reason: string, };

/**
 * Whom a decided board counts for.
 */
export type Owner = "X" | "O" | "both" | "neither";

/**
 * One move that was made.
 */
export type Played = {
/**
 * Who made it.
 */
seat: number,
/**
 * The move as records write it, with its roll if it has one: `53`, `7:53`.
 */
text: string, };

/**
 * A named rule set.
 */
export type Preset = {
/**
 * Its text, for `GameSpec.rules`.
 */
rules: string, title: string,
/**
 * One sentence for its card.
 */
sentence: string, };

/**
 * The body of every response with a status of 400 or more.
 */
export type Problem = {
/**
 * The kind of problem, for programs.
 */
code: ProblemCode,
/**
 * A sentence that names the cause, for people.
 */
message: string, };

/**
 * The kinds of problem.
 */
export type ProblemCode = "invalid" | "illegalMove" | "noSession" | "forbidden" | "notFound" | "conflict" | "tooLarge" | "tooMany" | "busy" | "storage" | "internal";

/**
 * A record to save.
 */
export type RecordText = { text: string, };

/**
 * Why a board cannot be played in.
 */
export type Refusal = "gameOver" | "won" | "full" | "sent" | "dice";

/**
 * One option of a rule set.
 */
export type RuleOption = {
/**
 * Its name in rule text: `tied`.
 */
key: string, title: string, values: Array<RuleValue>, };

/**
 * One value of an option. Exactly one of `rules` and `refusal` is set.
 */
export type RuleValue = {
/**
 * Its name in rule text: `claim`.
 */
value: string,
/**
 * A few words for a menu.
 */
label: string,
/**
 * What it means, in plain words.
 */
sentence: string,
/**
 * Whether it is the value in force.
 */
chosen: boolean,
/**
 * The rule set that choosing it gives.
 */
rules: string | null,
/**
 * Why it cannot be chosen beside the other options.
 */
refusal: string | null, };

/**
 * A rule set, and every change of one option that can be made to it.
 */
export type RulesForm = { rules: RulesView, options: Array<RuleOption>, };

/**
 * Asks for the "make your own" form, filled in with a rule set.
 */
export type RulesRequest = { rules: string, };

/**
 * A rule set, described.
 */
export type RulesView = {
/**
 * Its canonical text.
 */
text: string,
/**
 * A short name to show.
 */
title: string,
/**
 * The rules in plain words, a sentence each.
 */
sentences: Array<string>,
/**
 * Those of the sentences that differ from the standard game.
 */
differences: Array<string>,
/**
 * What each seat is called, in turn order.
 */
seats: Array<string>, };

/**
 * What follows a move.
 */
export type Sends = "anywhere" | "again" | "dice" | "end" | number;

/**
 * One small board.
 */
export type SmallBoard = {
/**
 * Nine of `X`, `O` and `.`, in reading order.
 */
cells: string,
/**
 * Who has it, or null while it is undecided.
 */
owner: Owner | null,
/**
 * Its three-in-a-rows of cells.
 */
lines: Array<Line>,
/**
 * Why its empty cells cannot be marked now, or null if they can. A marked cell is
 * always refused as taken.
 */
refusal: Refusal | null, };

/**
 * The computer's move, or its hint.
 */
export type Suggestion = {
/**
 * One of `legal`.
 */
move: string, };

/**
 * The big board.
 */
export type UltimateBoard = {
/**
 * The nine small boards, in reading order.
 */
boards: Array<SmallBoard>,
/**
 * The board that the player to move must play in, or null for a free choice.
 */
required: number | null,
/**
 * What each legal move would do.
 */
moves: Array<UltimateMove>,
/**
 * What the last move did.
 */
last: LastMove | null,
/**
 * The two dice that were rolled for this move, under dice rules.
 */
dice: [number, number] | null,
/**
 * Free moves left to X and to O, under rules that give any.
 */
freeMoves: [number, number] | null,
/**
 * The running count, under rules in which a count can decide the game.
 */
count: Count | null,
/**
 * The lines of boards that ended the game.
 */
lines: Array<Line>, };

/**
 * A legal move. Its text is the board's digit, then the cell's.
 */
export type UltimateMove = { board: number,
/**
 * 0 claims the board.
 */
cell: number,
/**
 * The board that it sends the opponent to, or why it sends to none.
 */
sends: Sends,
/**
 * Whether it spends a free move: ask before playing it.
 */
spendsFree: boolean, };

/**
 * All that a page draws of a game.
 */
export type View = {
/**
 * The game as it was asked for, in canonical spelling.
 */
game: GameSpec,
/**
 * The rules in force.
 */
rules: RulesView,
/**
 * The moves so far.
 */
history: Array<Played>,
/**
 * How things stand after them.
 */
state: GameState, };
