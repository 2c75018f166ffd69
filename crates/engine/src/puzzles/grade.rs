//! How hard a puzzle is.

use std::fmt;
use std::str::FromStr;

use ninefold_rules::{Game, Move, Position, excerpt};
use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use super::{Puzzle, Theme};

/// A kind of puzzle, from the easiest to the hardest. Its text is its number, 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One move.
    WinIn1,
    /// Two moves.
    WinIn2,
    /// Three moves.
    WinIn3,
    /// Four moves.
    WinIn4,
    /// Five moves or more.
    LongWin,
    /// Five moves or more, of which the first is a [sacrifice](Puzzle::is_sacrifice).
    DeepSacrifice,
}

impl Grade {
    /// All six, the easiest first.
    pub const ALL: [Self; 6] = [
        Self::WinIn1,
        Self::WinIn2,
        Self::WinIn3,
        Self::WinIn4,
        Self::LongWin,
        Self::DeepSacrifice,
    ];

    /// The grade that players call `number`, from 1 to 6.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number).checked_sub(1)?).copied()
    }

    /// What players call it: 1 to 6.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Its name, as a heading.
    pub fn title(self) -> &'static str {
        self.sentence().into_static()
    }
}

/// Its title.
impl Worded for Grade {
    fn sentence(&self) -> Sentence {
        sentence!("grade-title", grade = self.number())
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// The text is not a grade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadGrade(String);

impl Worded for BadGrade {
    fn sentence(&self) -> Sentence {
        sentence!("grade-unknown", text = &self.0)
    }
}
error_in_english!(BadGrade);

impl FromStr for Grade {
    type Err = BadGrade;

    fn from_str(text: &str) -> Result<Self, BadGrade> {
        text.trim().parse().ok().and_then(Self::from_number).ok_or_else(|| BadGrade(excerpt(text)))
    }
}

impl Puzzle {
    /// Its kind. A hold has the grade of the win that it stops.
    pub fn grade(&self) -> Grade {
        match self.threat.unwrap_or(self.win_in()) {
            short @ 1..=4 => Grade::ALL[short - 1],
            _ if self.is_sacrifice() => Grade::DeepSacrifice,
            _ => Grade::LongWin,
        }
    }

    /// Whether the first move of a win gives up a board: the reply wins one, and another move would have
    /// left the opponent none to win.
    pub fn is_sacrifice(&self) -> bool {
        let (Theme::Win, &[first, reply, ..]) = (self.theme(), &self.solution[..]) else {
            return false;
        };
        let gives_nothing = |mv| {
            let next = self.position.after(mv);
            !next.moves().any(|reply| wins_board(&next, reply))
        };
        wins_board(&self.position.after(first), reply) && self.position.moves().any(gives_nothing)
    }

    /// Its difficulty on an Elo-like scale, estimated from its shape: its length, the choice at
    /// each step, a first move that looks wrong, and how far off a threat is.
    pub fn rating(&self) -> u16 {
        let step = |(position, _): (Position, _)| 100 + 50 * position.count_moves().ilog2();
        let takes = |mv| wins_board(&self.position, mv);
        let declines_a_board = !takes(self.solution[0]) && self.position.moves().any(takes);
        let surprise = 150 * u32::from(declines_a_board) + 200 * u32::from(self.is_sacrifice());
        let foresight = 175 * self.threat.unwrap_or(0) as u32;
        (400 + self.steps().map(step).sum::<u32>() + surprise + foresight) as u16
    }
}

/// Whether the legal move `mv` wins its small board.
pub(super) fn wins_board(position: &Position, mv: Move) -> bool {
    position.after(mv).owner(mv.board).is_some()
}
