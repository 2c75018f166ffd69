//! Boards, rule sets, notation and records of Ninefold's games.

#![forbid(unsafe_code)]

mod grid;
mod player;
mod square;
mod squares;

pub use grid::Grid;
pub use player::{ByPlayer, Player};
pub use square::Square;
pub use squares::{Squares, SquaresIter};
