//! Analysis, review and openings, for Ultimate Tic-Tac-Toe.
//!
//! | Route | Body | Answer |
//! |---|---|---|
//! | `POST /api/analysis/evaluate` | [`EvaluationRequest`] | [`Evaluation`] |
//! | `POST /api/analysis/review` | [`GameSpec`] | lines of [`ReviewEvent`] |
//! | `POST /api/analysis/judge` | [`GameSpec`] | [`ReviewedMove`] |
//! | `POST /api/analysis/read?notation=&rules=` | a file's bytes | [`Reading`]s |
//! | `POST /api/analysis/write` | [`Study`] | [`WrittenStudy`] |
//! | `GET /api/openings?rules=&moves=` | | [`Openings`] |

use ninefold_words::Sentence;

use super::play::{GameRecord, GameSpec, Played};
use super::ultimate::Mark;
use super::wire;

wire! {
    /// Asks how a game stands after its last move. Abort the request to stop the search.
    #[serde(deny_unknown_fields)]
    pub struct EvaluationRequest {
        pub game: GameSpec,
        /// From 1 to 6. Each step searches four times as many nodes.
        pub effort: u8,
        /// How many of the best moves get a line: at least 1. There are never more than 90.
        pub lines: u8,
    }

    /// How a position stands.
    pub struct Evaluation {
        /// With best play.
        pub outlook: Outlook,
        /// The best first. None if the game is over.
        pub lines: Vec<BestLine>,
        /// How many moves ahead the search looked.
        pub depth: u32,
        /// The positions that it examined.
        pub nodes: u64,
        /// Whether all is proven, so that more effort would add nothing.
        pub complete: bool,
    }

    /// A move, the play expected to follow it, and how things stand if it is chosen.
    pub struct BestLine {
        pub moves: Vec<Played>,
        pub outlook: Outlook,
    }

    /// How a game is likely to end.
    pub struct Outlook {
        /// X's expected points, from 0 to 1, a draw being half a win.
        pub points: f64,
        /// The chance of a draw.
        pub draw: f64,
        /// The result of perfect play, where it is known.
        pub proof: Option<Proof>,
    }

    /// The result of perfect play.
    pub struct Proof {
        /// Null for a draw.
        pub winner: Option<Mark>,
        /// The most moves of their own that the winner needs: 0 if the game is over.
        pub within: Option<u32>,
    }

    /// One line of the answer to a review. The last is `done`.
    #[serde(tag = "type")]
    pub enum ReviewEvent {
        /// So many moves are judged.
        Progress { done: usize },
        Done(Review),
    }

    /// A game, judged move by move.
    pub struct Review {
        /// How things stood before the first move.
        pub start: Outlook,
        pub moves: Vec<ReviewedMove>,
        /// Of X and of O, from 0 to 1. Null for a side that never had a choice that mattered.
        pub accuracy: [Option<f64>; 2],
    }

    /// What a move cost.
    pub struct ReviewedMove {
        /// How things stood before it, with the best move to come.
        pub before: Outlook,
        /// How they stand after it, and before any roll of the dice.
        pub after: Outlook,
        /// The expected points that it threw away, from 0 to 1.
        pub loss: f64,
        /// The best line in its place. It starts with the move if nothing better was found.
        pub best: Vec<Played>,
        /// Null for a good move.
        pub severity: Option<Severity>,
        /// What is wrong with it, in plain words. Null for a good move.
        pub reason: Option<String>,
        /// The same as facts, with the lines that show it.
        pub explanation: Option<Explanation>,
    }

    /// Why a move is worse than the best one, and where to see it.
    pub struct Explanation {
        /// They name no move, nor the best move's board, cell or send.
        pub sentences: Vec<Sentence>,
        /// The move, and the expected play until the two lines differ.
        pub played: Vec<Played>,
        /// The best move, and the expected play for as long.
        pub better: Vec<Played>,
        /// Whether the difference is something good in `better`, and not something bad in `played`.
        pub missed: bool,
        /// The boards in which it shows, at the end of that line.
        pub boards: Vec<u8>,
    }

    /// How much a move threw away: at least 5, 10 or 20 points in 100.
    #[derive(Copy, Eq)]
    pub enum Severity {
        Inaccuracy,
        Mistake,
        Blunder,
    }

    /// A whole record. Its places are numbered: 0 is the start, then comes the place after each
    /// move of the main line, and then after each move of each variation in turn.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct Study {
        /// The main line, the tags and the result.
        pub record: GameRecord,
        pub variations: Vec<Variation>,
        pub notes: Vec<Annotation>,
    }

    /// Another way to go on.
    #[serde(deny_unknown_fields)]
    pub struct Variation {
        /// The place that it starts from, which comes earlier in the numbering.
        pub from: usize,
        /// As records write them: `53`, or with dice `7:53`, and a last `7:` for a roll that waits.
        pub moves: Vec<String>,
    }

    /// What is said at a place.
    #[serde(deny_unknown_fields)]
    pub struct Annotation {
        pub at: usize,
        /// Of the move that leads there: `!`, `?`, `!!`, `??`, `!?`, `?!` or nothing.
        pub glyph: String,
        pub comment: String,
    }

    /// How to read a text that does not say so itself.
    pub struct ReadingQuery {
        pub rules: Option<String>,
        pub notation: Option<String>,
    }

    /// One way to read a text. Nearly every text has just one.
    pub struct Reading {
        /// The notation's name: `ninefold`, `chess`.
        pub notation: String,
        /// What the notation is, in a few words.
        pub title: String,
        pub title_worded: Sentence,
        pub study: Study,
    }

    /// A study that was found legal.
    pub struct WrittenStudy {
        /// Its record.
        pub text: String,
        /// The seat that made the move to each place, from place 1.
        pub movers: Vec<u8>,
    }

    /// A place in the opening book.
    pub struct OpeningsQuery {
        pub rules: Option<String>,
        /// Joined by `-`.
        #[serde(default)]
        pub moves: String,
    }

    /// What the opening book knows of a position.
    pub struct Openings {
        /// The rule sets that the book covers.
        pub rules: Vec<String>,
        /// The nodes that were searched after each first move and reply.
        pub nodes: u64,
        /// The best first. None once the book ends.
        pub moves: Vec<OpeningMove>,
    }

    /// A move of the book.
    pub struct OpeningMove {
        /// The move, and after it all that are the same by symmetry.
        pub alike: Vec<String>,
        /// The move and the play expected to follow it.
        pub line: Vec<String>,
        pub outlook: Outlook,
        /// How far the search that valued it looked, from the position after two moves.
        pub depth: u32,
    }
}
