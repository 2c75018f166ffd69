//! Puzzles.
//!
//! | Route | Body | Answer |
//! |---|---|---|
//! | `GET /api/puzzles` | | [`PuzzleGrades`] |
//! | `GET /api/puzzles/NUMBER` | | [`Puzzle`] |
//! | `GET /api/puzzles/daily?day=N` | | [`Puzzle`] |
//! | `POST /api/puzzles/draw` | [`PuzzleDraw`] | [`PuzzleList`] |
//! | `POST /api/puzzles/NUMBER/refute` | [`WrongMove`] | [`Refutation`] |

use ninefold_words::Sentence;

use super::play::View;
use super::wire;

wire! {
    /// The kinds of puzzle.
    pub struct PuzzleGrades {
        /// Of the wins, the easiest first.
        pub grades: Vec<PuzzleGrade>,
        /// Of the holds, the easiest first.
        pub holds: Vec<PuzzleGrade>,
    }

    /// What a puzzle asks for: the one way to win, or the only move that holds the draw.
    #[derive(Copy)]
    pub enum PuzzleTheme {
        Win,
        Hold,
    }

    /// One kind of puzzle.
    pub struct PuzzleGrade {
        /// From 1.
        pub grade: u8,
        pub title: String,
        pub title_worded: Sentence,
        /// How many puzzles it has.
        pub count: u32,
    }

    /// A position with one way to win or to hold the draw, under the standard rules.
    pub struct Puzzle {
        /// From 1. It never changes.
        pub number: u32,
        pub theme: PuzzleTheme,
        pub grade: u8,
        /// The grade's name.
        pub title: String,
        pub title_worded: Sentence,
        /// An estimate of its difficulty, on an Elo-like scale.
        pub rating: u16,
        /// How many moves the solver makes.
        pub win_in: u8,
        /// Whether the first move gives up a board.
        pub sacrifice: bool,
        /// Both sides' moves. Any last move that wins at once is as good.
        pub solution: Vec<String>,
        /// The game up to the puzzle. The solver is to move.
        pub view: View,
    }

    /// Asks for the puzzle of a day.
    pub struct DailyQuery {
        /// Days since 1970 by the asker's calendar, so that the puzzle changes at their midnight.
        pub day: Option<u32>,
    }

    /// Asks for puzzles at random.
    #[serde(deny_unknown_fields)]
    pub struct PuzzleDraw {
        /// Of any of these themes. With none, only wins.
        #[serde(default)]
        pub themes: Vec<PuzzleTheme>,
        /// Only of this grade.
        pub grade: Option<u8>,
        /// As near to this rating as there are.
        pub rating: Option<u16>,
        /// From 1, the default, to 50.
        pub count: Option<u8>,
        /// The numbers of puzzles to give only when no others are left.
        #[serde(default)]
        pub except: Vec<u32>,
    }

    /// Different puzzles, the easiest first.
    pub struct PuzzleList {
        pub puzzles: Vec<Puzzle>,
    }

    /// A move that is not the solution's, in a hold or before the last step of a win.
    #[serde(deny_unknown_fields)]
    pub struct WrongMove {
        /// How many moves of the solver's came before it.
        pub step: u8,
        #[serde(rename = "move")]
        pub choice: String,
    }

    /// Why a move does not solve a puzzle.
    pub struct Refutation {
        /// The opponent's best answer, or null if the move ended the game.
        pub reply: Option<String>,
        /// Whether best play then loses the game. Otherwise it draws.
        pub loses: bool,
    }
}
