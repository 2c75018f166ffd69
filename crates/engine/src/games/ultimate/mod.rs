//! Ultimate Tic-Tac-Toe: which search a rule set gets, and what the generic one is told.

mod estimate;
mod gambit;
mod prospects;
mod small_board;

use ninefold_rules::{Game, Move, Position, TiedRule};

use super::Knowledge;
use crate::job::{Job, Random};
use crate::level::{self, Ladder};
use crate::{EngineError, Report, Solution, generic, tuned};

impl Knowledge for Position {
    type Shares = [f32; 2];

    const TRUST: f32 = 0.6;
    const EXPLORATION: f32 = 0.06;

    #[inline]
    fn estimate(&self, _: &mut Random) -> [f32; 2] {
        let x = estimate::points_for_x(self);
        [x, 1.0 - x]
    }

    fn drawishness(&self) -> f32 {
        estimate::drawishness(self)
    }

    fn strategy(&self) -> Option<Move> {
        gambit::next_move(self)
    }

    fn is_tuned(&self) -> bool {
        self.rules().fits_grid()
    }

    fn ladder(&self) -> &'static Ladder {
        if self.is_tuned() { &level::TUNED } else { &level::GENERIC }
    }

    fn check_solvable(&self) -> Result<(), EngineError> {
        if self.rules().tied() == TiedRule::Clear { Err(EngineError::SolveWiped) } else { Ok(()) }
    }

    fn search(&self, job: Job<'_>, on_report: &mut dyn FnMut(&Report<Move>)) -> Report<Move> {
        let search = if self.is_tuned() { tuned::search } else { generic::search };
        search(self, job, on_report)
    }

    fn solve(&self, job: Job<'_>) -> Solution<Move> {
        if self.is_tuned() { tuned::solve(self, job) } else { generic::solve(self, job) }
    }
}
