//! What the engine hands to a search.

use crate::budget::Budget;
use crate::generic::KnownWins;
use crate::net::HouseNetworks;
use crate::{Limits, Options};

/// The engine's generator, which gives the same numbers on every machine.
pub(crate) type Random = rand_xoshiro::Xoshiro256PlusPlus;

/// What searches keep from move to move. It starts empty and costs nothing until it is used.
#[derive(Debug, Default)]
pub struct Memory {
    pub(crate) networks: HouseNetworks,
    pub(crate) wins: KnownWins,
    pub(crate) tuned: crate::tuned::Memory,
}

/// One search of a position that has a legal move. The limits have been checked.
pub struct Job<'a> {
    pub(crate) options: Options,
    /// For the depth and the lines; time and nodes are in `budget`.
    pub(crate) limits: Limits,
    pub(crate) budget: Budget,
    pub(crate) memory: &'a mut Memory,
    pub(crate) random: &'a mut Random,
    /// False for the lower levels, which must not know winning strategies by heart.
    pub(crate) full_strength: bool,
}
