//! What went wrong in a game of Ultimate Tic-Tac-Toe, and how a position stands.
//!
//! ```
//! use ninefold_engine::Stop;
//! use ninefold_engine::review::Review;
//!
//! let record = "[Rules \"first-board\"] 51 15 52 25 59".parse()?;
//! let review = Review::of(&record, Some(5_000), &Stop::new(), |_| {}).expect("nobody stops it");
//! let fault = review.moves[4].fault.as_ref().expect("53 would have won");
//! assert_eq!(fault.reason, "X could have won the game at once.");
//! # Ok::<(), ninefold_rules::RecordError>(())
//! ```

mod compare;
mod evaluation;
mod gain;
mod judge;
mod outlook;
mod reason;

use ninefold_rules::{ByPlayer, Game, Move, Player, Position, Record};

pub use self::evaluation::Evaluation;
use self::judge::Judge;
pub use self::outlook::{Outlook, Proof};
pub use self::reason::Explanation;
use crate::Stop;

/// A longer game gets fewer nodes for each move, and so takes no more time.
const FULL_LENGTH: usize = 81;
/// A move scores half as much for accuracy with each such loss of points.
const HALVING_LOSS: f32 = 0.1;

/// A game's main line, judged move by move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The most nodes of each search.
    pub nodes: u64,
    /// How things stood before the first move.
    pub start: Outlook,
    /// Every move, in order.
    pub moves: Vec<ReviewedMove>,
}

/// A move, and what it cost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The position in which it was made.
    pub position: Position,
    /// The move.
    pub mv: Move,
    /// How things stood before it, with the best move to come.
    pub before: Outlook,
    /// How they stand after it, and before any roll of the dice.
    pub after: Outlook,
    /// The expected points that it threw away, from 0 to 1.
    pub loss: f32,
    /// The best line from `position`. It starts with `mv` if nothing better was found.
    pub best: Vec<Move>,
    /// What is wrong with it, if it lost enough to tell.
    pub fault: Option<Fault>,
}

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// How wrong it is.
    pub severity: Severity,
    /// Why, as the sentences of `explanation` in English.
    pub reason: String,
    /// Why, as facts, with the lines that show it.
    pub explanation: Explanation,
}

/// How much a move threw away, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// At least 5 points in 100.
    Inaccuracy,
    /// At least 10.
    Mistake,
    /// At least 20, or any loss by missing or allowing a win in one.
    Blunder,
}

impl Severity {
    /// All three, the least first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    fn of(loss: f32) -> Option<Self> {
        let reached =
            Self::ALL.into_iter().zip([0.05, 0.1, 0.2]).rfind(|&(_, least)| loss >= least);
        reached.map(|(severity, _)| severity)
    }

    /// `inaccuracy`, `mistake` or `blunder`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

impl Review {
    /// Reviews the main line of `record`, or gives `None` if `stop` comes first. The same record
    /// and `nodes` always give the same review; without `nodes` it takes a second or two.
    /// `on_progress` hears how many moves are done.
    pub fn of(
        record: &Record<Position>,
        nodes: Option<u64>,
        stop: &Stop,
        mut on_progress: impl FnMut(usize),
    ) -> Option<Self> {
        let line: Vec<_> = record.positions().zip(record.moves()).collect();
        let usual = Judge::usual_nodes(&record.start());
        let nodes =
            nodes.unwrap_or(usual * FULL_LENGTH as u64 / line.len().max(FULL_LENGTH) as u64);
        let mut judge = Judge::new(nodes, stop);
        let mut moves = Vec::with_capacity(line.len());
        // From the end, so that each search knows what the later ones found.
        for (position, ply) in line.into_iter().rev() {
            moves.push(judge.weigh(position, ply.mv)?);
            on_progress(moves.len());
        }
        moves.reverse();
        Some(Self { nodes, start: judge.look(record.start())?.outlook, moves })
    }

    /// Each side's accuracy from 0 to 1, or `None` for a side that never had a choice that
    /// mattered. It is the mean score of such moves: 1 for the best, and half as much for each
    /// tenth of a point lost.
    pub fn accuracy(&self) -> ByPlayer<Option<f32>> {
        ByPlayer::from_fn(|player| {
            let own = self.moves.iter().filter(|it| it.player() == player && it.mattered());
            let scores: Vec<_> = own.map(|it| libm::exp2f(-it.loss / HALVING_LOSS)).collect();
            (!scores.is_empty()).then(|| scores.iter().sum::<f32>() / scores.len() as f32)
        })
    }
}

impl ReviewedMove {
    /// Judges the legal move `mv` by itself, or gives `None` if `stop` comes first.
    pub fn of(position: Position, mv: Move, stop: &Stop) -> Option<Self> {
        Judge::new(Judge::usual_nodes(&position), stop).weigh(position, mv)
    }

    /// Who made it.
    pub fn player(&self) -> Player {
        self.position.turn()
    }

    /// Whether there was a choice, in a game that was not lost already.
    fn mattered(&self) -> bool {
        self.position.count_moves() > 1 && self.before.forced_win(!self.player()).is_none()
    }
}
