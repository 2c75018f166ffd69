//! What the engine knows about each game beyond its rules.

mod ultimate;

use ninefold_rules::Game;

use crate::job::{Job, Random};
use crate::playout::{Shares, playout};
use crate::{EngineError, Report, Solution, generic};

/// A game that the [`Engine`](crate::Engine) plays: every game of `ninefold_rules`.
pub trait Playable: Knowledge {}

impl<G: Knowledge> Playable for G {}

/// A game needs only to name its [`Shares`](Self::Shares); all else makes it stronger.
pub trait Knowledge: Game {
    /// `[f32; N]`, for a game of at most `N` seats.
    type Shares: Shares;

    /// How far a position takes the value of its best move, and not the mean of the moves tried:
    /// from 0 for estimates as noisy as a playout, to 1 for exact ones.
    const TRUST: f32 = 0.0;
    /// How readily the search turns to moves that look worse.
    const EXPLORATION: f32 = 0.5;

    /// Each seat's expected points in an unfinished game, which may await a roll.
    fn estimate(&self, random: &mut Random) -> Self::Shares {
        Shares::of(playout(*self, random), self.players())
    }

    /// The chance of a draw from here, if neither side were ahead.
    fn drawishness(&self) -> f32 {
        0.0
    }

    /// The move of a strategy that may win for the first seat, which is to move. The search
    /// follows it only where it has beaten every defence, so it need not be right everywhere.
    fn strategy(&self) -> Option<Self::Move> {
        None
    }

    /// Refuses rules that the solver does not take.
    fn check_solvable(&self) -> Result<(), EngineError> {
        Ok(())
    }

    /// Runs the best search there is for this position. `on_report` is for progress only.
    fn search(
        &self,
        job: Job<'_>,
        on_report: &mut dyn FnMut(&Report<Self::Move>),
    ) -> Report<Self::Move> {
        generic::search(self, job, on_report)
    }

    /// Runs the best solver there is for this position of a game for two without dice.
    fn solve(&self, job: Job<'_>) -> Solution<Self::Move> {
        generic::solve(self, job)
    }
}
