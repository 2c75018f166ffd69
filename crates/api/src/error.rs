//! Why a call has no answer.

use ninefold_words::{Sentence, Worded};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a call has no answer. Each sentence names the cause to the person who asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request holds a value that is not allowed.
    #[error("{0}")]
    Invalid(Sentence),
    /// The rules do not allow a move.
    #[error("{0}")]
    IllegalMove(Sentence),
    /// There is no such thing.
    #[error("{0}")]
    NotFound(Sentence),
    /// The asker stopped work that is of no use unless it is finished.
    #[error("the work was stopped")]
    Stopped,
    /// A fault of ours, in words for a log.
    #[error("{0}")]
    Internal(String),
}

impl Error {
    /// Bad input, for the reason that `why` gives.
    pub(crate) fn invalid(why: impl Worded) -> Self {
        Self::Invalid(why.sentence())
    }

    pub(crate) fn internal(why: impl ToString) -> Self {
        Self::Internal(why.to_string())
    }
}
