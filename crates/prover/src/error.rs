//! Why a proof stops.

use std::io;
use std::path::{Path, PathBuf};

use ninefold_engine::EngineError;

/// Why a proof could not start or go on. The results in its folder are kept.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProofError {
    /// A file could not be read or written.
    #[error("cannot use {}", .0.display())]
    File(PathBuf, #[source] io::Error),
    /// A file of the folder is not what its name says.
    #[error("{} is not a {} of `ninefold prove`", .0.display(), .1)]
    Unreadable(PathBuf, &'static str),
    /// The folder was started for something else.
    #[error("{} holds another proof ({}); give the same flags, or a new folder", .0.display(), .1)]
    AnotherProof(PathBuf, String),
    /// The game has dice or more than two players.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// There is nothing to prove.
    #[error("the game is over, so there is nothing to prove")]
    GameOver,
    /// The jobs have refuted a win, a draw and a loss.
    #[error("the results in {} contradict each other; start again in a new folder", .0.display())]
    Contradiction(PathBuf),
    /// The stop was given.
    #[error("stopped; the same command goes on from here")]
    Stopped,
}

impl ProofError {
    pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::File(path.to_owned(), error)
    }
}
