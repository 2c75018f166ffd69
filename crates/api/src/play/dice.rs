//! Rolls that follow from a game's seed. Links hold the seed, so these must never change.

use ninefold_rules::Roll;
use sha2::{Digest, Sha256};

/// The dice of one move.
#[derive(Clone, Copy)]
pub(crate) struct Dice {
    pub seed: u32,
    /// How many moves came before.
    pub ply: usize,
}

impl Dice {
    fn luck(self) -> u32 {
        let hash = Sha256::digest(format!("{} {}", self.seed, self.ply));
        u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]])
    }

    pub(super) fn roll(self) -> Roll {
        Roll::seeded(self.seed, self.ply)
    }

    /// Two faces that make `roll`.
    pub(super) fn faces(self, roll: Roll) -> [u8; 2] {
        let lowest = roll.sum().saturating_sub(6).max(1);
        let first = lowest + (self.luck() / 36 % u32::from(roll.ways())) as u8;
        [first, roll.sum() - first]
    }
}
