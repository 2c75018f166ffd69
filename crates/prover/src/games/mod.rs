//! How each game's jobs are answered. Nothing here is trusted: the checker plays it all again.

mod any;
mod first_board;
mod qubic;

use ninefold_engine::proving::first_board::fits;
use ninefold_engine::{Engine, Limits, Playable, Stop, Verdict};
use ninefold_rules::{Classic, Cube, PartyFour, Position, Qubic};

pub use self::qubic::quiet_moves;
use crate::check::Checkable;
use crate::job::{Finding, Job};

/// The nodes behind the first guess at the result.
const GUESSING: u64 = 100_000;

pub(crate) trait Provable: Checkable + Playable {
    /// The result to try first. A wrong guess costs time, until it is refuted.
    fn guess(&self) -> Verdict {
        guess(self)
    }

    /// Answers a job, unless `stop` is given, and counts its `nodes`.
    fn attempt(job: &Job<Self>, nodes: &mut u64, stop: &Stop) -> Finding<Self::Move> {
        any::attempt(job, nodes, stop)
    }
}

fn guess(position: &impl Playable) -> Verdict {
    let report = Engine::default().search(position, &Limits::nodes(GUESSING), &Stop::new(), |_| {});
    match report.map(|report| report.best().chances) {
        Ok(chances) if chances.win > chances.draw.max(chances.loss) => Verdict::Win,
        Ok(chances) if chances.loss > chances.draw => Verdict::Loss,
        _ => Verdict::Draw,
    }
}

impl Provable for Position {
    fn guess(&self) -> Verdict {
        if fits(self) { first_board::guess(self) } else { guess(self) }
    }

    fn attempt(job: &Job<Self>, nodes: &mut u64, stop: &Stop) -> Finding<Self::Move> {
        let attempt = if fits(&job.position) { first_board::attempt } else { any::attempt };
        attempt(job, nodes, stop)
    }
}

impl Provable for Qubic {
    fn attempt(job: &Job<Self>, nodes: &mut u64, stop: &Stop) -> Finding<Self::Move> {
        qubic::attempt(job, nodes, stop).unwrap_or_else(|| any::attempt(job, nodes, stop))
    }
}

impl Provable for Classic {}

impl Provable for Cube {}

impl Provable for PartyFour {}
