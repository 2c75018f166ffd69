//! Ultimate Tic-Tac-Toe: which search a rule set gets, and what the generic one is told.

mod estimate;
mod gambit;
mod learned;
mod prospects;
mod small_board;

use ninefold_rules::{Game, Move, MoveRule, Position, TiedRule, WinRule};

use super::Knowledge;
use crate::job::{Job, Memory, Random};
use crate::level::{self, Ladder};
use crate::net::Embedded;
use crate::{EngineError, Options, Report, Solution, first_board, generic, tuned};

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

    fn prepare(&self, memory: &mut Memory, options: Options) {
        if self.rules().fits_grid() {
            memory.tuned.ready(options);
        } else {
            memory.networks.for_rules(self.rules());
        }
    }

    fn ladder(&self) -> &'static Ladder {
        match Embedded::for_rules(self.rules()) {
            Some(Embedded::MAIN) => &level::TUNED,
            Some(_) if self.rules().win() == WinRule::Lines => &level::LINES,
            Some(_) if self.rules().move_rule() == MoveRule::Again => &level::AGAIN,
            Some(_) => &level::LEARNED,
            None => &level::GENERIC,
        }
    }

    fn check_solvable(&self) -> Result<(), EngineError> {
        if self.rules().tied() == TiedRule::Clear { Err(EngineError::SolveWiped) } else { Ok(()) }
    }

    fn search(&self, job: Job<'_>, on_report: &mut dyn FnMut(&Report<Move>)) -> Report<Move> {
        if self.rules().fits_grid() {
            return tuned::search(self, job, on_report);
        }
        match job.memory.networks.for_rules(self.rules()) {
            Some(network) => generic::search_with(&*network, self, job, on_report),
            None => generic::search(self, job, on_report),
        }
    }

    fn solve(&self, mut job: Job<'_>) -> Solution<Move> {
        if first_board::fits(self) {
            return first_board::solve(self, job);
        }
        if !self.rules().fits_grid() {
            return generic::solve(self, job);
        }
        self.prepare(job.memory, job.options);
        job.budget.restart();
        tuned::solve(self, job)
    }
}
