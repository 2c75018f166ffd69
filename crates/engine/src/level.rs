//! The eight levels: how far each one looks, and how it errs.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use ninefold_rules::{Game, GameResult};
use rand::Rng;

use crate::job::Random;
use crate::{EngineError, Limits, Line, Score};

/// How well the computer plays, from 1 (a child beats it) to 8 (full strength).
///
/// ```
/// # use ninefold_engine::Level;
/// assert_eq!("8".parse(), Ok(Level::MAX));
/// assert!(Level::new(9).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The weakest.
    pub const MIN: Self = Self(1);
    /// Full strength.
    pub const MAX: Self = Self(8);
    /// How long the top level thinks. The others count positions, and take a few milliseconds.
    pub const MAX_TIME: Duration = Duration::from_millis(750);

    /// The level that players call `number`.
    pub fn new(number: u8) -> Result<Self, EngineError> {
        let known = (Self::MIN.0..=Self::MAX.0).contains(&number);
        known.then_some(Self(number)).ok_or_else(|| EngineError::Level(number.to_string()))
    }

    /// All eight, the weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// What players call it: 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    /// How it is held back; the top level is not.
    pub(crate) fn style(self, ladder: &Ladder) -> Option<Style> {
        ladder.get(usize::from(self.0 - 1)).copied()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self, EngineError> {
        Self::new(
            text.trim().parse().map_err(|_| EngineError::Level(ninefold_rules::excerpt(text)))?,
        )
    }
}

/// A player who looks only so far, and misjudges what they see.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Whether it keeps to the generic search and its rules of thumb, where there is a better one.
    pub(crate) plain: bool,
    depth: u32,
    nodes: u64,
    /// How many of the best moves are candidates.
    lines: usize,
    /// A move that looks worse by this much of a [`Score::Estimate`] is `e` times less likely.
    blur: f32,
    /// Whether a win in one can be overlooked.
    careless: bool,
}

/// The styles of all levels but the top one.
pub(crate) type Ladder = [Style; 7];

const EVERY_MOVE: usize = usize::MAX;

/// For the games and rules that have no network.
pub(crate) const GENERIC: Ladder = [
    Style::new(1, 1_000, EVERY_MOVE, 200.0).careless(),
    Style::new(1, 1_000, EVERY_MOVE, 60.0).careless(),
    Style::new(2, 1_000, EVERY_MOVE, 35.0),
    Style::new(3, 2_000, 6, 20.0),
    Style::new(4, 4_000, 4, 12.0),
    Style::new(6, 10_000, 3, 7.0),
    Style::new(12, 30_000, 2, 3.0),
];

/// For the rules that the main network plays. The lowest levels do without it: weakened enough, it
/// plays like nobody, whereas rules of thumb grab boards and overlook sends as beginners do.
pub(crate) const TUNED: Ladder = [
    Style::new(1, 1_000, EVERY_MOVE, 200.0).careless().plain(),
    Style::new(1, 1_000, EVERY_MOVE, 39.0).careless().plain(),
    Style::new(2, 1_000, EVERY_MOVE, 24.5).plain(),
    Style::new(4, 2_000, 4, 19.0).plain(),
    Style::new(3, 2_000, 4, 11.0),
    Style::new(6, 6_000, 3, 6.0),
    Style::new(40, 15_000, 2, 3.5),
];

/// For the house rules that have a network. Their search needs more nodes at the top.
pub(crate) const LEARNED: Ladder = {
    let mut ladder = TUNED;
    ladder[6] = Style::new(12, 20_000, 2, 3.0);
    ladder
};

/// For `move=again`, where the network is so far ahead of the formula that it has to err more.
pub(crate) const AGAIN: Ladder = {
    let mut ladder = LEARNED;
    ladder[4] = Style::new(3, 2_000, 8, 42.0);
    ladder[5] = Style::new(3, 2_000, 5, 19.0);
    ladder
};

/// For `win=lines`, where all 81 moves count, so that a little more care wins far more games. The
/// levels that would search deeply all win as X, and so cannot be told apart.
pub(crate) const LINES: Ladder = [
    TUNED[0],
    TUNED[1],
    Style::new(2, 1_000, EVERY_MOVE, 45.0).plain(),
    TUNED[2],
    Style::new(3, 2_000, 6, 24.0).plain(),
    TUNED[3],
    TUNED[4],
];

/// What a proven win is worth beside estimates.
const PROVEN: f32 = 1500.0;
/// What it loses for each move that it takes, so that a distant loss is preferred to a near one.
const PER_PLY: f32 = 10.0;

impl Style {
    const fn new(depth: u32, nodes: u64, lines: usize, blur: f32) -> Self {
        Self { plain: false, depth, nodes, lines, blur, careless: false }
    }

    const fn careless(self) -> Self {
        Self { careless: true, ..self }
    }

    const fn plain(self) -> Self {
        Self { plain: true, ..self }
    }

    pub(crate) fn limits(self) -> Limits {
        Limits { depth: Some(self.depth), lines: self.lines, ..Limits::nodes(self.nodes) }
    }

    /// Picks one of `lines`, which come best first: mostly a good one, seldom a dreadful one.
    pub(crate) fn pick<G: Game>(
        self,
        position: &G,
        lines: &[Line<G::Move>],
        random: &mut Random,
    ) -> G::Move {
        let best = &lines[0];
        if !self.careless {
            let win = Some(GameResult::Win(position.seat()));
            if let Some(mv) = position.moves().find(|&mv| position.after(mv).result() == win) {
                return mv;
            }
            if matches!(best.score, Score::Win(_) | Score::Loss(_)) {
                return best.moves[0];
            }
        }
        let weight =
            |line: &Line<_>| libm::expf((worth(line.score) - worth(best.score)) / self.blur);
        let mut left = random.random::<f32>() * lines.iter().map(weight).sum::<f32>();
        let drawn = lines.iter().find(|line| {
            left -= weight(line);
            left < 0.0
        });
        drawn.unwrap_or(best).moves[0]
    }
}

fn worth(score: Score) -> f32 {
    let proven = |plies: u32| PROVEN - PER_PLY * plies.min(30) as f32;
    match score {
        Score::Estimate(value) => (value as f32).clamp(-proven(u32::MAX), proven(u32::MAX)),
        Score::Win(plies) => proven(plies),
        Score::Loss(plies) => -proven(plies),
        Score::Draw => 0.0,
    }
}
