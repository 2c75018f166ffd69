//! The generic searches, compiled here once for each game. Left generic, each crate that calls the
//! engine would compile its own copies, with no more optimisation than that crate gets.

use ninefold_rules::{Classic, Cube, Game, PartyFour, Position, Qubic};

use crate::job::Job;
use crate::{Report, Solution, baseline, generic};

/// What [`generic`] and [`baseline`] do for any game.
pub trait Compiled: Game {
    /// [`generic::search`].
    fn generic_search(
        &self,
        job: Job<'_>,
        on_report: &mut dyn FnMut(&Report<Self::Move>),
    ) -> Report<Self::Move>;

    /// [`generic::solve`].
    fn generic_solve(&self, job: Job<'_>) -> Solution<Self::Move>;

    /// [`baseline::plain_mcts`].
    fn plain_mcts(&self, job: Job<'_>) -> Report<Self::Move>;
}

macro_rules! compile {
    ($($game:ty),+) => {$(
        impl Compiled for $game {
            #[inline(never)]
            fn generic_search(
                &self,
                job: Job<'_>,
                on_report: &mut dyn FnMut(&Report<Self::Move>),
            ) -> Report<Self::Move> {
                generic::search(self, job, on_report)
            }

            #[inline(never)]
            fn generic_solve(&self, job: Job<'_>) -> Solution<Self::Move> {
                generic::solve(self, job)
            }

            #[inline(never)]
            fn plain_mcts(&self, job: Job<'_>) -> Report<Self::Move> {
                baseline::plain_mcts(self, job)
            }
        }
    )+};
}

compile!(Position, Classic, Cube, PartyFour, Qubic);
