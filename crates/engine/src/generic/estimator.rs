//! What tells the search how a position stands.

use crate::games::Knowledge;
use crate::job::Random;

/// Judges unfinished positions. Its methods mean what those of [`Knowledge`] do.
pub(crate) trait Estimator<G: Knowledge> {
    /// Adds to `shares` those of each of `positions`, which are alike: they follow from one.
    fn estimate(&self, positions: &[G], random: &mut Random, shares: &mut Vec<G::Shares>);
    fn drawishness(&self, position: &G) -> f32;
    fn trust(&self) -> f32;
    fn exploration(&self) -> f32;
}

/// What the game knows without a network.
pub(super) struct RulesOfThumb;

impl<G: Knowledge> Estimator<G> for RulesOfThumb {
    fn estimate(&self, positions: &[G], random: &mut Random, shares: &mut Vec<G::Shares>) {
        shares.extend(positions.iter().map(|position| position.estimate(random)));
    }

    fn drawishness(&self, position: &G) -> f32 {
        position.drawishness()
    }

    fn trust(&self) -> f32 {
        G::TRUST
    }

    fn exploration(&self) -> f32 {
        G::EXPLORATION
    }
}
