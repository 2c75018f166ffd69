//! The search and the solver for every game that has none of its own.

mod estimator;
mod known_wins;
mod search;
mod solver;
mod tree;

use std::hash::BuildHasher;

use ninefold_rules::Game;

pub(crate) use estimator::Estimator;
pub(crate) use known_wins::KnownWins;
pub(crate) use search::{search, search_with};
pub(crate) use solver::solve;

/// Stands for a position, rules included, in tables.
#[inline]
fn key(position: &impl Game) -> u64 {
    foldhash::quality::FixedState::default().hash_one(position)
}
