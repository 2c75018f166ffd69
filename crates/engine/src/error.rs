//! Why the engine refuses a request.

use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use crate::{Level, Limits, Options};

/// Why the engine refused a request.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EngineError {
    /// There is no move to find.
    GameOver,
    /// No move is legal until the dice are rolled.
    RollNeeded,
    /// The solver was given a game of chance.
    SolveDice,
    /// The solver was given a game whose boards are wiped.
    SolveWiped,
    /// The solver was given a game for three or more.
    SolvePlayers,
    /// The time is above [`Limits::MAX_TIME`].
    TimeLimit,
    /// No line was asked for.
    Lines,
    /// The hash size is out of range.
    HashSize(usize),
    /// The system does not grant the hash size.
    HashMemory(usize),
    /// The number of threads is out of range.
    Threads(usize),
    /// No level has this name.
    Level(String),
    /// No algorithm has this name.
    Algorithm(String),
}

impl Worded for EngineError {
    fn sentence(&self) -> Sentence {
        match self {
            Self::GameOver => sentence!("engine-game-over"),
            Self::RollNeeded => sentence!("engine-roll-needed"),
            Self::SolveDice => sentence!("engine-solve-dice"),
            Self::SolveWiped => sentence!("engine-solve-wiped"),
            Self::SolvePlayers => sentence!("engine-solve-players"),
            Self::TimeLimit => sentence!("engine-time", most = Limits::MAX_TIME.as_millis() as u64),
            Self::Lines => sentence!("engine-lines"),
            Self::HashSize(size) => {
                sentence!("engine-hash", most = Options::MAX_HASH_MB, size = size.to_string())
            }
            Self::HashMemory(size) => sentence!("engine-memory", size),
            Self::Threads(count) => {
                sentence!("engine-threads", most = Options::MAX_THREADS, count = count.to_string())
            }
            Self::Level(text) => {
                let (least, most) = (Level::MIN.number(), Level::MAX.number());
                sentence!("engine-level", least, most, text = format!("{text:?}"))
            }
            Self::Algorithm(text) => sentence!("engine-algorithm", text = format!("{text:?}")),
        }
    }
}
error_in_english!(EngineError);
