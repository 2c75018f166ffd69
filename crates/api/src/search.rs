//! Calls that need an engine, and what they are lent.

use std::time::Duration;

use ninefold_engine::{Engine, Level, Stop};

use crate::Replay;
use crate::error::Result;

/// A call that has been checked, and waits for an engine.
pub struct Search<T> {
    cost: Cost,
    game: Box<dyn Replay>,
    work: Box<Work<T>>,
}

type Work<T> = dyn FnOnce(&dyn Replay, Turn) -> Result<T> + Send;

/// What kind of work a [`Search`] is, for whoever shares out the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// The answer is known already.
    Nothing,
    /// A move of the computer's.
    Move(Level),
    /// A hint, or a first evaluation.
    Brief,
    /// A short search that is of no use unless it is finished.
    Verdict,
    /// A series of searches, such as a review, which fits its effort to [`Turn::share`].
    Series,
    /// A deep evaluation.
    Deep,
}

/// What a [`Search`] is lent.
pub struct Turn<'a> {
    /// It may be kept for the next search.
    pub engine: &'a mut Engine,
    /// Given when the asker has left, or when others have waited long enough.
    pub stop: &'a Stop,
    /// Decides the slips of the lower levels.
    pub seed: u64,
    /// Its share of the time as it begins, if others are waiting.
    pub share: Option<Duration>,
    /// Hears how many moves of a review are judged.
    pub progress: &'a dyn Fn(usize),
}

impl<'a> Turn<'a> {
    /// A turn that nobody waits for or watches.
    pub fn new(engine: &'a mut Engine, stop: &'a Stop, seed: u64) -> Self {
        Self { engine, stop, seed, share: None, progress: &|_| {} }
    }
}

impl<T> Search<T> {
    /// Work on `game`.
    pub fn new(
        cost: Cost,
        game: Box<dyn Replay>,
        work: impl FnOnce(&dyn Replay, Turn) -> Result<T> + Send + 'static,
    ) -> Self {
        Self { cost, game, work: Box::new(work) }
    }

    /// What kind of work it is.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// The game that it is about.
    pub fn game(&self) -> &dyn Replay {
        &*self.game
    }

    /// Does the work, on the calling thread.
    pub fn run(self, turn: Turn) -> Result<T> {
        (self.work)(&*self.game, turn)
    }
}
