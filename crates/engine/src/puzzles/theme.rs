//! What a puzzle asks for.

use std::fmt;
use std::str::FromStr;

use ninefold_rules::excerpt;
use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use super::{Grade, Puzzle};

/// What a puzzle asks for. Its text is `win` or `hold`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// The one way to win.
    #[default]
    Win,
    /// The only move that does not lose.
    Hold,
}

impl Theme {
    /// Its built-in puzzles, in order of number.
    pub fn puzzles(self) -> &'static [Puzzle] {
        &super::puzzle::COLLECTION[self as usize]
    }

    /// The grades that it has. A hold has that of the win which it stops.
    pub fn grades(self) -> &'static [Grade] {
        match self {
            Self::Win => &Grade::ALL,
            Self::Hold => &Grade::ALL[..5],
        }
    }

    /// Refuses a grade that it does not have.
    pub fn check(self, grade: Option<Grade>) -> Result<(), BadTheme> {
        let lacking = grade.filter(|grade| !self.grades().contains(grade));
        lacking.map_or(Ok(()), |grade| Err(BadTheme::Grade(grade)))
    }

    /// The name of its puzzles of `grade`.
    pub fn title(self, grade: Grade) -> Sentence {
        match self {
            Self::Win => grade.sentence(),
            Self::Hold => sentence!("grade-hold-title", grade = grade.number()),
        }
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Hold => "hold",
        })
    }
}

impl FromStr for Theme {
    type Err = BadTheme;

    fn from_str(text: &str) -> Result<Self, BadTheme> {
        let is = |theme: &Self| theme.to_string().eq_ignore_ascii_case(text.trim());
        [Self::Win, Self::Hold].into_iter().find(is).ok_or_else(|| BadTheme::Name(excerpt(text)))
    }
}

/// Why a theme was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadTheme {
    /// None has this name.
    Name(String),
    /// It has no puzzles of this grade.
    Grade(Grade),
}

impl Worded for BadTheme {
    fn sentence(&self) -> Sentence {
        match self {
            Self::Name(text) => sentence!("grade-unknown-theme", text),
            Self::Grade(grade) => sentence!("grade-not-of-holds", grade = grade.number()),
        }
    }
}
error_in_english!(BadTheme);
