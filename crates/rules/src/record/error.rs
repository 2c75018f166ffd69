//! Why a record could not be read.

use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use super::notation::titled;
use crate::{MAX_NESTING, UnknownGame};

/// Why a record could not be read. Quoted text is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it")]
pub enum RecordError {
    TooLarge,
    NotText,
    OtherFormat {
        format: &'static str,
        advice: &'static str,
    },
    Link(&'static str),
    TooDeep {
        line: usize,
    },
    Syntax {
        line: usize,
        problem: String,
    },
    /// `number` counts both players' moves from 1.
    Move {
        line: usize,
        number: usize,
        text: String,
        reason: String,
    },
    UnknownGame(UnknownGame),
    OtherGame {
        found: &'static str,
        expected: &'static str,
    },
    Rules(String),
    Position(String),
    WrongResult {
        line: usize,
        given: &'static str,
        actual: &'static str,
    },
    UnknownNotation {
        name: String,
        known: String,
    },
    NotInNotation {
        title: &'static str,
    },
    Ambiguous(Vec<Reading>),
}

/// One way to read a text that has several.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The name to give as [`ReadOptions::notation`](crate::ReadOptions::notation).
    pub notation: &'static str,
    /// What the notation is, in a few words.
    pub title: &'static str,
    /// The position that this reading ends in.
    pub position: String,
}

/// A [`RecordError`] whose causes are sentences, not English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are those of `RecordError`")]
pub enum BadRecord {
    Syntax {
        line: usize,
        problem: Sentence,
    },
    Move {
        line: usize,
        number: usize,
        text: String,
        reason: Sentence,
    },
    Rules(Sentence),
    Position(Sentence),
    /// Any error that has no cause in words.
    Other(RecordError),
}

impl Worded for BadRecord {
    fn sentence(&self) -> Sentence {
        match self {
            Self::Syntax { line, problem } => sentence!("record-syntax", line, problem),
            Self::Move { line, number, text, reason } => {
                sentence!("record-move", line, number, text, reason)
            }
            Self::Rules(cause) => sentence!("record-rules", cause),
            Self::Position(cause) => sentence!("record-position", cause),
            Self::Other(error) => error.sentence(),
        }
    }
}

impl Worded for RecordError {
    fn sentence(&self) -> Sentence {
        let kept = Sentence::from_static;
        match self {
            Self::TooLarge => sentence!("record-too-large"),
            Self::NotText => sentence!("record-not-text"),
            Self::OtherFormat { format, advice } => {
                sentence!("record-other-format", format = kept(format), advice = kept(advice))
            }
            Self::Link(part) => sentence!("record-link", part),
            Self::TooDeep { line } => sentence!("record-too-deep", line, limit = MAX_NESTING),
            Self::Syntax { line, problem } => sentence!("record-syntax", line, problem),
            Self::Move { line, number, text, reason } => {
                sentence!("record-move", line, number, text, reason)
            }
            Self::UnknownGame(cause) => cause.sentence(),
            Self::OtherGame { found, expected } => sentence!("record-other-game", found, expected),
            Self::Rules(cause) => sentence!("record-rules", cause),
            Self::Position(cause) => sentence!("record-position", cause),
            Self::WrongResult { line, given, actual } => {
                sentence!("record-wrong-result", line, given, actual)
            }
            Self::UnknownNotation { name, known } => sentence!("record-notation", name, known),
            Self::NotInNotation { title } => sentence!("record-not-in", notation = titled(title)),
            Self::Ambiguous(readings) => {
                let each = readings.iter().map(|it| {
                    sentence!("record-reading", name = it.notation, notation = titled(it.title))
                });
                let list = each.reduce(|first, last| sentence!("list-or", first, last));
                sentence!("record-ambiguous", count = readings.len(), list = Vec::from_iter(list))
            }
        }
    }
}
error_in_english!(RecordError, BadRecord);

impl From<UnknownGame> for RecordError {
    fn from(cause: UnknownGame) -> Self {
        Self::UnknownGame(cause)
    }
}

impl From<RecordError> for BadRecord {
    fn from(error: RecordError) -> Self {
        Self::Other(error)
    }
}

impl From<BadRecord> for RecordError {
    fn from(error: BadRecord) -> Self {
        match error {
            BadRecord::Syntax { line, problem } => {
                Self::Syntax { line, problem: problem.to_string() }
            }
            BadRecord::Move { line, number, text, reason } => {
                Self::Move { line, number, text, reason: reason.to_string() }
            }
            BadRecord::Rules(cause) => Self::Rules(cause.to_string()),
            BadRecord::Position(cause) => Self::Position(cause.to_string()),
            BadRecord::Other(error) => error,
        }
    }
}

/// An error, and how many moves were recognised before it.
pub(super) struct Failure {
    pub(super) error: BadRecord,
    pub(super) progress: usize,
}

impl<E: Into<BadRecord>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self { error: error.into(), progress: 0 }
    }
}

pub(super) fn syntax(line: usize, problem: Sentence) -> BadRecord {
    BadRecord::Syntax { line, problem }
}
