//! A move, its text, and the reasons to refuse one.

use std::fmt;
use std::str::FromStr;

use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use crate::{Player, Square, excerpt};

/// A mark in a cell, or the claim of a tied board. Written as board, then cell: `53`, `50`.
///
/// ```
/// # use ninefold_rules::{Move, Square};
/// assert_eq!("5-3".parse(), Ok(Move::new(Square::Centre, Square::TopRight)));
/// assert_eq!(Move::claim(Square::Centre).to_string(), "50");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The small board.
    pub board: Square,
    /// The cell to mark; `None` claims the board.
    pub cell: Option<Square>,
}

impl Move {
    /// Marks `cell` of `board`.
    #[inline]
    pub const fn new(board: Square, cell: Square) -> Self {
        Self { board, cell: Some(cell) }
    }

    /// Claims the tied `board`.
    #[inline]
    pub const fn claim(board: Square) -> Self {
        Self { board, cell: None }
    }

    /// The move at `row` and `column` of the whole grid, each 0 to 8 from the top left.
    pub fn from_row_column(row: usize, column: usize) -> Option<Self> {
        let at = |row: usize, column: usize| Square::ALL[row * 3 + column];
        (row < 9 && column < 9).then(|| Self::new(at(row / 3, column / 3), at(row % 3, column % 3)))
    }

    /// The inverse of [`from_row_column`](Self::from_row_column); a claim has no place.
    pub fn row_column(self) -> Option<(usize, usize)> {
        let (board, cell) = (self.board.index(), self.cell?.index());
        Some((board / 3 * 3 + cell / 3, board % 3 * 3 + cell % 3))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.board.number() * 10 + self.cell.map_or(0, Square::number)).fmt(f)
    }
}

/// The text is not a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadMove(String);

impl Worded for BadMove {
    fn sentence(&self) -> Sentence {
        sentence!("bad-move", subject = "found", found = &self.0)
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let square = |digit: u8| Square::from_digit(digit.into());
        let mv = match *text.trim().as_bytes() {
            [board, b'0'] => square(board).map(Self::claim),
            [board, cell] | [board, b'-' | b'/' | b'.' | b',', cell] => {
                square(board).zip(square(cell)).map(|(board, cell)| Self::new(board, cell))
            }
            _ => None,
        };
        mv.ok_or_else(|| BadMove(excerpt(text)))
    }
}

/// Why a move was refused. It holds facts, so each interface can word or highlight them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it")]
pub enum IllegalMove {
    GameOver,
    NotRolled,
    WrongBoard { player: Player, required: Square },
    NoFreeMove { player: Player, required: Square },
    WrongBoardForRoll { player: Player, required: Square },
    BoardWon { board: Square, owner: Player },
    BoardFull { board: Square },
    CellTaken { board: Square, cell: Square, owner: Player },
    NoClaims,
    NotClaimable { board: Square },
}

impl Worded for IllegalMove {
    fn sentence(&self) -> Sentence {
        match *self {
            Self::GameOver => sentence!("illegal-over"),
            Self::NotRolled => sentence!("illegal-not-rolled"),
            Self::WrongBoard { player, required } => sentence!("illegal-board", player, required),
            Self::NoFreeMove { player, required } => sentence!("illegal-free", player, required),
            Self::WrongBoardForRoll { player, required } => {
                sentence!("illegal-dice", player, required)
            }
            Self::BoardWon { board, owner } => sentence!("illegal-won", board, owner),
            Self::BoardFull { board } => sentence!("illegal-full", board),
            Self::CellTaken { board, cell, owner } => {
                sentence!("illegal-taken", board, cell, owner)
            }
            Self::NoClaims => sentence!("illegal-no-claims"),
            Self::NotClaimable { board } => sentence!("illegal-claim", board),
        }
    }
}
error_in_english!(BadMove, IllegalMove);
