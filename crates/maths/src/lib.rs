//! How many games there are, and the map of perfect play in classic tic-tac-toe.
//!
//! ```
//! use ninefold_maths::{Figure, count};
//!
//! let classic = count("classic".parse()?, "", 0)?;
//! assert_eq!(classic.games, Figure::Exact(255_168));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod count;
mod estimate;
mod figure;
mod first_board;
mod guide;
mod map;
mod merge;
mod traits;

pub use count::{Count, Length, Positions, UnknownRules, count, count_until};
pub use figure::Figure;
pub use first_board::{MOST_EXACT_MOVES, first_board_games};
pub use map::Map;
