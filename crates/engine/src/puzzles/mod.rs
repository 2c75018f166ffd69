//! Positions in which one line of play wins, or alone holds the draw, under the standard rules.
//!
//! ```
//! use ninefold_engine::puzzles::{Grade, Puzzle};
//!
//! let puzzle = Puzzle::all().iter().find(|it| it.grade() == Grade::WinIn2).unwrap();
//! assert_eq!(puzzle.solution().len(), 3); // A move, the reply, and the win.
//! assert!(puzzle.is_solved_by(puzzle.solution()));
//! assert_eq!(Puzzle::numbered(puzzle.number()), Some(puzzle));
//! ```

mod distance;
mod file;
mod grade;
mod hold;
mod proof;
mod puzzle;
#[cfg(test)]
mod tests;
mod theme;

pub use file::{BadPuzzleFile, Source, read};
pub use grade::{BadGrade, Grade};
pub use proof::{Flaw, Prover};
pub use puzzle::Puzzle;
pub use theme::{BadTheme, Theme};
