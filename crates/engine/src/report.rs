//! What a search or the solver found.

use std::cmp::Ordering;
use std::fmt;
use std::time::Duration;

/// What a search has found so far. `M` is the game's move.
#[derive(Clone, Debug, PartialEq)]
pub struct Report<M> {
    /// How many moves ahead it looked.
    pub depth: u32,
    /// The positions examined.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
    /// The best first, each with a different first move. The engine gives at least one.
    pub lines: Vec<Line<M>>,
}

impl<M: Copy> Report<M> {
    /// The best line.
    ///
    /// # Panics
    /// If there is none, which is never so in a report from the engine.
    pub fn best(&self) -> &Line<M> {
        &self.lines[0]
    }

    /// The first move of the [best line](Self::best).
    pub fn best_move(&self) -> M {
        self.best().moves[0]
    }
}

/// A move, the play expected to follow it, and what it is worth to the player who makes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<M> {
    /// At least one move. With dice, the line ends before the next roll.
    pub moves: Vec<M>,
    /// Its value.
    pub score: Score,
    /// How the game is likely to end.
    pub chances: Chances,
}

/// What a position is worth to the player to move. Scores are ordered, a better one being greater.
///
/// ```
/// # use ninefold_engine::Score;
/// assert!(Score::Win(3) > Score::Win(5));
/// assert!(Score::Loss(8) > Score::Loss(2));
/// assert!(Score::Estimate(40) > Score::Draw);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// Nothing is proven. The log-odds of the expected points, in hundredths: 0 is even, 100 is
    /// 73%, 200 is 88%.
    Estimate(i32),
    /// A proven win within this many moves of all players, the line's first included.
    Win(u32),
    /// A proven loss within this many moves of all players.
    Loss(u32),
    /// A proven draw.
    Draw,
}

impl Score {
    /// The estimate for these expected points, from 0 to 1.
    pub(crate) fn from_points(points: f32) -> Self {
        let points = points.clamp(1e-5, 1.0 - 1e-5);
        Self::Estimate((100.0 * libm::logf(points / (1.0 - points))).round() as i32)
    }

    /// Whether it is a fact and not an estimate.
    pub fn is_proven(self) -> bool {
        !matches!(self, Self::Estimate(_))
    }

    fn rank(self) -> (i8, i64, bool) {
        match self {
            Self::Loss(plies) => (-1, plies.into(), true),
            Self::Estimate(value) => (0, value.into(), false),
            Self::Draw => (0, 0, true),
            Self::Win(plies) => (1, -i64::from(plies), true),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Estimate(value) => format!("{:+.2}", f64::from(value) / 100.0),
            Self::Win(plies) => format!("win in {plies}"),
            Self::Loss(plies) => format!("loss in {plies}"),
            Self::Draw => "draw".into(),
        })
    }
}

/// The chances of the player to move. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// That this player wins.
    pub win: f32,
    /// That nobody does.
    pub draw: f32,
    /// That another player does.
    pub loss: f32,
}

impl Chances {
    /// The chances that go with `score`. For an estimate, `drawish` is the chance of a draw if
    /// the position were even; it shrinks as either side pulls ahead.
    pub(crate) fn of(score: Score, drawish: f32) -> Self {
        let (points, draw) = match score {
            Score::Win(_) => (1.0, 0.0),
            Score::Loss(_) => (0.0, 0.0),
            Score::Draw => (0.5, 1.0),
            Score::Estimate(value) => {
                let points = 1.0 / (1.0 + libm::expf(-value as f32 / 100.0));
                let most = 2.0 * points.min(1.0 - points);
                (points, (drawish * 4.0 * points * (1.0 - points)).min(most))
            }
        };
        let win = (points - draw / 2.0).max(0.0);
        Self { win, draw, loss: (1.0 - win - draw).max(0.0) }
    }

    /// The expected points, a draw being half a win.
    pub fn points(self) -> f32 {
        self.win + self.draw / 2.0
    }
}

/// What the solver found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    /// The result of perfect play, for the player to move.
    pub verdict: Verdict,
    /// A move that keeps the verdict, or the most promising one if that is unknown.
    pub best: M,
    /// The positions examined.
    pub nodes: u64,
    /// The time taken.
    pub time: Duration,
}

impl<M: Copy> Solution<M> {
    /// What the checked proofs that the engine carries say of `position`: a win, or a loss if every
    /// move leads to one. [`Engine::solve`](crate::Engine::solve) asks here first.
    pub fn stored<G: crate::Playable<Move = M>>(position: &G) -> Option<Self> {
        let loses = |mv| {
            let next = position.after(mv);
            next.seat() != position.seat() && next.stored_move().is_some()
        };
        let (verdict, best) = match position.stored_move() {
            Some(mv) => (Verdict::Win, mv),
            None if position.moves().all(loses) => (Verdict::Loss, position.moves().next()?),
            None => return None,
        };
        Some(Self { verdict, best, nodes: 0, time: Duration::ZERO })
    }
}

/// The result of perfect play, for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The player can force a win.
    Win,
    /// The opponent can.
    Loss,
    /// Neither can.
    Draw,
    /// A limit was reached first.
    Unknown,
}

impl From<Score> for Verdict {
    fn from(score: Score) -> Self {
        match score {
            Score::Win(_) => Self::Win,
            Score::Loss(_) => Self::Loss,
            Score::Draw => Self::Draw,
            Score::Estimate(_) => Self::Unknown,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
        })
    }
}
