//! A throw of two dice.

use std::fmt;
use std::str::FromStr;

use ninefold_words::{Sentence, Worded, error_in_english, sentence};
use rand::{Rng, RngCore};
use sha2::{Digest, Sha256};

use crate::{Square, excerpt};

/// The sum of two dice, from 2 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Roll(u8);

/// Why a roll was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadRoll {
    /// The text is not a sum of two dice.
    NotASum(String),
    /// The game is played without dice.
    NoDice,
    /// The dice lie on the table already.
    AlreadyRolled(Roll),
    /// The game has ended.
    GameOver,
}

impl Worded for BadRoll {
    fn sentence(&self) -> Sentence {
        match self {
            Self::NotASum(text) => sentence!("bad-roll-sum", text),
            Self::NoDice => sentence!("bad-roll-no-dice"),
            Self::AlreadyRolled(roll) => sentence!("bad-roll-again", roll),
            Self::GameOver => sentence!("illegal-over"),
        }
    }
}
error_in_english!(BadRoll);

impl Roll {
    /// The eleven sums, lowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (2..=12).map(Self)
    }

    /// The roll with this sum, if two dice can give it.
    pub fn from_sum(sum: u8) -> Option<Self> {
        (2..=12).contains(&sum).then_some(Self(sum))
    }

    /// Throws two fair dice.
    pub fn random(rng: &mut impl RngCore) -> Self {
        Self(rng.random_range(1..=6u8) + rng.random_range(1..=6u8))
    }

    /// The roll of a game with this `seed`, after `ply` moves. Links hold the seed, so it must never
    /// change.
    pub fn seeded(seed: u32, ply: usize) -> Self {
        let hash = Sha256::digest(format!("{seed} {ply}"));
        let throw = (u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]]) % 36) as u8;
        Self(throw / 6 + throw % 6 + 2)
    }

    /// The roll that names `board`.
    pub fn naming(board: Square) -> Self {
        Self(board.number() + 2)
    }

    /// The sum, from 2 to 12.
    pub fn sum(self) -> u8 {
        self.0
    }

    /// How many of the 36 throws give this sum.
    pub fn ways(self) -> u8 {
        6 - self.0.abs_diff(7)
    }

    /// The board that it names: 3 to 11 name boards 1 to 9, and 2 and 12 name none.
    pub fn board(self) -> Option<Square> {
        Square::from_number(self.0 - 2)
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Roll {
    type Err = BadRoll;

    fn from_str(text: &str) -> Result<Self, BadRoll> {
        text.parse().ok().and_then(Self::from_sum).ok_or_else(|| BadRoll::NotASum(excerpt(text)))
    }
}
