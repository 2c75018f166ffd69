//! What ends a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::EngineError;

/// How far to search. The first limit that is reached ends the search; with none, it runs until
/// it is stopped or the result is proven. However tight the limits, a search finds a legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The time for this move, at most [`Limits::MAX_TIME`].
    pub time: Option<Duration>,
    /// The number of moves to look ahead.
    pub depth: Option<u32>,
    /// The number of positions to examine.
    pub nodes: Option<u64>,
    /// The mover's clock, from which the engine takes what it sees fit.
    pub clock: Option<Clock>,
    /// How many of the best moves get a line of their own. There are never more than legal moves.
    pub lines: usize,
}

impl Limits {
    /// The longest that the engine may be asked to think.
    pub const MAX_TIME: Duration = Duration::from_secs(3600);

    /// One line, for this long.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// One line, for this many nodes: the same result on any machine.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Refuses a time above the maximum, or no lines.
    pub fn check(&self) -> Result<(), EngineError> {
        if self.time.is_some_and(|time| time > Self::MAX_TIME) {
            return Err(EngineError::TimeLimit);
        }
        if self.lines == 0 {
            return Err(EngineError::Lines);
        }
        Ok(())
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: None, depth: None, nodes: None, clock: None, lines: 1 }
    }
}

/// A player's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// The time left for the rest of the game.
    pub remaining: Duration,
    /// The time added after each move.
    pub increment: Duration,
}

/// Ends a search from another thread. Clones share one signal, and it is never taken back.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl From<Arc<AtomicBool>> for Stop {
    /// A signal that is given by setting `flag`, as a handler of Ctrl+C can.
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

impl Stop {
    /// A signal that has not been given.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every search that holds this signal answer with what it has.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the signal has been given.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
