//! Why a record could not be read.

use crate::{MAX_NESTING, UnknownGame};

/// Why a record could not be read. Quoted text is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum RecordError {
    #[error("the record is larger than the limit of 1 MiB")]
    TooLarge,
    #[error(
        "this is not a text file, so it is not a game record; unpack it or save it as plain text"
    )]
    NotText,
    #[error("this is {format}, not a game record; {advice}")]
    OtherFormat { format: &'static str, advice: &'static str },
    #[error("the `{0}` of this link cannot be read")]
    Link(&'static str),
    #[error("line {line}: variations are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep { line: usize },
    #[error("line {line}: {problem}")]
    Syntax { line: usize, problem: String },
    /// `number` counts both players' moves from 1.
    #[error("line {line}, move {number}, `{text}`: {reason}")]
    Move { line: usize, number: usize, text: String, reason: String },
    #[error(transparent)]
    UnknownGame(#[from] UnknownGame),
    #[error("this is a record of {found}, not of {expected}")]
    OtherGame { found: &'static str, expected: &'static str },
    #[error("bad rules: {0}")]
    Rules(String),
    #[error("bad position: {0}")]
    Position(String),
    #[error("line {line}: the result is given as {given}, but on the board it is {actual}")]
    WrongResult { line: usize, given: &'static str, actual: &'static str },
    #[error("there is no notation `{name}`; the notations are {known}")]
    UnknownNotation { name: String, known: String },
    #[error("the text is not written as {title}")]
    NotInNotation { title: &'static str },
    #[error("the text has {} readings: {}", .0.len(), list(.0))]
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

fn list(readings: &[Reading]) -> String {
    let readings = readings.iter().map(|it| format!("`{}` ({})", it.notation, it.title));
    readings.collect::<Vec<_>>().join(" or ")
}

/// An error, and how many moves were recognised before it.
pub(super) struct Failure {
    pub(super) error: RecordError,
    pub(super) progress: usize,
}

impl From<RecordError> for Failure {
    fn from(error: RecordError) -> Self {
        Self { error, progress: 0 }
    }
}

pub(super) fn syntax(line: usize, problem: impl Into<String>) -> RecordError {
    RecordError::Syntax { line, problem: problem.into() }
}
