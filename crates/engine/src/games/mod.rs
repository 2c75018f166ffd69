//! What the engine knows about each game beyond its rules.

mod classic;
mod compiled;
mod cube;
mod party_four;
pub(crate) mod qubic;
mod ultimate;

use ninefold_rules::Player;

pub(crate) use self::compiled::Compiled;
use crate::job::{Job, Memory, Random};
use crate::level::{self, Ladder};
use crate::playout::{Shares, playout};
use crate::{EngineError, Options, Report, Solution};

/// A game that the [`Engine`](crate::Engine) plays: every game of `ninefold_rules`.
pub trait Playable: Knowledge {}

impl<G: Knowledge> Playable for G {}

/// A game needs only to name its [`Shares`](Self::Shares); all else makes it stronger.
pub trait Knowledge: Compiled {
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

    /// A certain win for the seat to move, if a narrow search of the game's own finds one. It adds
    /// the positions that it looks at to `nodes`. Only the top level asks.
    fn forced_win(&self, _nodes: &mut u64) -> Option<Forced<Self::Move>> {
        None
    }

    /// The winning move of a checked proof that the engine carries.
    fn stored_move(&self) -> Option<Self::Move> {
        None
    }

    /// A move that is known to win, which the top level plays without a search.
    fn sure_move(&self) -> Option<Self::Move> {
        None
    }

    /// How the levels below the top are held back.
    fn ladder(&self) -> &'static Ladder {
        &level::GENERIC
    }

    /// Sets up what its search needs, so that this does not count against the search's time.
    fn prepare(&self, _: &mut Memory, _: Options) {}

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
        self.generic_search(job, on_report)
    }

    /// Runs the best solver there is for this position of a game for two without dice.
    fn solve(&self, job: Job<'_>) -> Solution<Self::Move> {
        self.generic_solve(job)
    }
}

/// A win that no defence prevents.
#[derive(Clone, Copy, Debug)]
pub struct Forced<M> {
    pub(crate) first: M,
    /// The most moves that it takes, those of all players and the first included.
    pub(crate) plies: u16,
}

/// The shares of X and O, from the log-odds of the player to move.
#[inline]
fn shares_of_two(mover: Player, log_odds: f32) -> [f32; 2] {
    let share = 1.0 / (1.0 + libm::expf(-log_odds));
    if mover == Player::X { [share, 1.0 - share] } else { [1.0 - share, share] }
}
