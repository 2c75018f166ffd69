//! One search, read as the value of a position.

use ninefold_rules::{Game, Move, Position};

use super::{Outlook, Proof};
use crate::{Engine, EngineError, Limits, Report, Stop, Verdict};

/// How a position stands, and the search that says so.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// With best play. Its proof is of the position, not only of the best line.
    pub outlook: Outlook,
    /// The best lines.
    pub report: Report<Move>,
}

impl Evaluation {
    /// The nodes of a first look at `position`, which takes about as long under any rules.
    pub fn least_nodes(position: &Position) -> u64 {
        if position.rules().fits_grid() { 25_000 } else { 6_000 }
    }

    /// Searches `position`, as [`Engine::search`] does.
    pub fn of(
        position: &Position,
        engine: &mut Engine,
        limits: &Limits,
        stop: &Stop,
    ) -> Result<Self, EngineError> {
        let report = engine.search(position, limits, stop, |_| {})?;
        let mut outlook = Outlook::of_line(report.best(), position);
        if outlook.proof == Some(Proof::Draw) {
            // A move that is known to draw does not show that no other wins.
            let proven = report.lines.iter().filter(|line| line.score.is_proven()).count();
            let is_drawn = proven == position.count_moves()
                || engine.solve(position, limits, stop).is_ok_and(|it| it.verdict == Verdict::Draw);
            outlook.proof = is_drawn.then_some(Proof::Draw);
        }
        Ok(Self { outlook, report })
    }
}
