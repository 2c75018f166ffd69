//! Sheets for the printer, in black and white, as HTML files that need nothing else.
//!
//! ```
//! use ninefold_print::{Paper, rule_sheet};
//!
//! let html = rule_sheet("first-board".parse()?).html(Paper::Letter);
//! assert!(html.contains("The first player to own a small board wins"));
//! # Ok::<(), ninefold_rules::BadRules>(())
//! ```

#![forbid(unsafe_code)]

mod boards;
mod diagram;
mod document;
mod game;
mod rules;
mod worksheet;

pub use boards::{PerPage, blank_boards};
pub use document::{Document, Paper};
pub use game::game_sheet;
pub use rules::rule_sheet;
pub use worksheet::{PuzzleCount, worksheet};

/// Why a choice was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum BadChoice {
    #[error("the paper is `a4` or `letter`, not `{0}`")]
    Paper(String),
    #[error("a page holds 1, 2, 6 or 12 boards, not `{0}`")]
    PerPage(String),
    #[error("a worksheet has 1 to {most} puzzles, not `{0}`", most = PuzzleCount::MOST)]
    PuzzleCount(String),
    #[error("only games of Ultimate Tic-Tac-Toe can be printed, and this is {}", .0.title())]
    Game(ninefold_rules::GameKind),
}
