//! Party Four's moves and its one option, as text.

use std::fmt;
use std::str::FromStr;

use super::{BadCousinText, text};
use crate::Seat;

/// A disc dropped in [`PartyFour`](crate::PartyFour). Written as board, then column: `24`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    pub(super) board: Seat,
    pub(super) column: u8,
}

impl Disc {
    /// The seat whose home board it goes in.
    pub fn board(self) -> Seat {
        self.board
    }

    /// Its column, from 0 at the left.
    pub fn column(self) -> usize {
        self.column.into()
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.board.index() + 1, self.column + 1))
    }
}

impl FromStr for Disc {
    type Err = BadCousinText;

    fn from_str(text: &str) -> Result<Self, BadCousinText> {
        let disc = text::signs(text).and_then(|[board, column]| {
            let board = Seat::from_index(text::offset(board, b'1', 8)?.into())?;
            Some(Self { board, column: text::offset(column, b'1', 7)? })
        });
        disc.ok_or_else(|| BadCousinText::not(text, "disc"))
    }
}

/// The rules of [`PartyFour`](crate::PartyFour): `players=2` to `players=8`, and 4 by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Players(pub(super) u8);

impl Default for Players {
    fn default() -> Self {
        Self(4)
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("players={}", self.0))
    }
}

impl FromStr for Players {
    type Err = BadCousinText;

    fn from_str(text: &str) -> Result<Self, BadCousinText> {
        if text::is_standard(text) {
            return Ok(Self::default());
        }
        let count = match text.split_once('=') {
            Some((key, count)) if key.trim().eq_ignore_ascii_case("players") => count,
            _ => text,
        };
        let count = count.trim().parse().ok().filter(|count| (2..=8).contains(count));
        count.map(Self).ok_or_else(|| BadCousinText::not(text, "players"))
    }
}
