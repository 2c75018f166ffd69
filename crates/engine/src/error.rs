//! Why the engine refuses a request.

use crate::{Level, Limits, Options};

/// Why the engine refused a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// There is no move to find.
    #[error("the game is over, so there is no move to find")]
    GameOver,
    /// No move is legal until the dice are rolled.
    #[error("the dice must be rolled before a move can be found")]
    RollNeeded,
    /// The solver was given a game of chance.
    #[error("a game with dice (move=dice) has no exact result, so it cannot be solved")]
    SolveDice,
    /// The solver was given a game whose boards are wiped.
    #[error("a game in which tied boards are wiped (tied=clear) cannot be solved")]
    SolveWiped,
    /// The solver was given a game for three or more.
    #[error("only games for two players can be solved")]
    SolvePlayers,
    /// The time is above [`Limits::MAX_TIME`].
    #[error("the time to think must be at most {} ms (one hour)", Limits::MAX_TIME.as_millis())]
    TimeLimit,
    /// No line was asked for.
    #[error("the number of lines must be at least 1")]
    Lines,
    /// The hash size is out of range.
    #[error("the hash size must be from 1 to {} MB, not {}", Options::MAX_HASH_MB, .0)]
    HashSize(usize),
    /// The system does not grant the hash size.
    #[error("the system does not grant {0} MB of memory for the hash; ask for less")]
    HashMemory(usize),
    /// The number of threads is out of range.
    #[error("the number of threads must be from 1 to {}, not {}", Options::MAX_THREADS, .0)]
    Threads(usize),
    /// No level has this name.
    #[error("the level must be a number from {} to {}, not {:?}", Level::MIN, Level::MAX, .0)]
    Level(String),
    /// No algorithm has this name.
    #[error("the algorithm must be full, mcts or random, not {0:?}")]
    Algorithm(String),
}
