//! How an engine is set up.

use std::fmt;
use std::str::FromStr;

use crate::EngineError;

/// How an [`Engine`](crate::Engine) is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The memory for tables and trees, in MB. It is taken when a search first needs it.
    pub hash_mb: usize,
    /// The threads of the tuned search and solver. The generic ones use one.
    pub threads: usize,
    /// What [`Engine::search`](crate::Engine::search) runs.
    pub algorithm: Algorithm,
    /// Seeds playouts and random play.
    pub seed: u64,
}

impl Options {
    /// The largest hash size, in MB.
    pub const MAX_HASH_MB: usize = 16_384;
    /// The most threads.
    pub const MAX_THREADS: usize = 256;

    pub(crate) fn check(&self) -> Result<(), EngineError> {
        if !(1..=Self::MAX_HASH_MB).contains(&self.hash_mb) {
            return Err(EngineError::HashSize(self.hash_mb));
        }
        if !(1..=Self::MAX_THREADS).contains(&self.threads) {
            return Err(EngineError::Threads(self.threads));
        }
        // Asking now costs nothing, while a refusal in the middle of a search ends the process.
        let mut room = Vec::<u8>::new();
        let granted = room.try_reserve_exact(self.room_for::<u8>());
        std::hint::black_box(room);
        granted.map_err(|_| EngineError::HashMemory(self.hash_mb))?;
        Ok(())
    }

    /// How many values of `T` fit in the hash size.
    pub(crate) fn room_for<T>(&self) -> usize {
        self.hash_mb.saturating_mul(1 << 20) / size_of::<T>()
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { hash_mb: 32, threads: 1, algorithm: Algorithm::Full, seed: 0 }
    }
}

/// The real engine, or one of the baselines that it is measured against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// The strongest search there is for the game.
    #[default]
    Full,
    /// Monte Carlo tree search with random playouts and no knowledge. A node is a playout.
    PlainMcts,
    /// Any legal move.
    Random,
}

impl Algorithm {
    /// All of them, the default first.
    pub const ALL: &[Self] = &[Self::Full, Self::PlainMcts, Self::Random];
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Full => "full",
            Self::PlainMcts => "mcts",
            Self::Random => "random",
        })
    }
}

impl FromStr for Algorithm {
    type Err = EngineError;

    fn from_str(text: &str) -> Result<Self, EngineError> {
        let named = |algorithm: &Self| algorithm.to_string().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or_else(|| EngineError::Algorithm(text.into()))
    }
}
