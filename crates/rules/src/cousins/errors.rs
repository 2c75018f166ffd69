//! Why a cousin refuses a text or a move.

use ninefold_words::{Sentence, Worded, error_in_english, sentence};

use crate::{Game, Player, Spot, excerpt};

/// Why the text of a move, a position or rules was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it")]
pub enum BadCousinText {
    Not { found: String, wanted: &'static str },
    Fields(&'static str),
    PartCount { part: &'static str, wanted: usize, found: usize },
    CellCount { part: &'static str, number: usize, wanted: usize, found: usize },
    Cell { part: &'static str, number: usize, found: char, marks: &'static str },
    TwoOwners(Spot),
    Floating { board: u8, column: u8 },
    TwoWinners,
}

impl BadCousinText {
    /// `wanted` is a variant of the message `cousin-wanted`.
    pub(super) fn not(found: &str, wanted: &str) -> Self {
        Self::Not {
            found: excerpt(found),
            wanted: sentence!("cousin-wanted", wanted).into_static(),
        }
    }
}

impl Worded for BadCousinText {
    fn sentence(&self) -> Sentence {
        match *self {
            Self::Not { ref found, wanted } => {
                let wanted = Sentence::from_static(wanted);
                sentence!("cousin-not", subject = "found", found, wanted)
            }
            Self::Fields(fields) => {
                sentence!("cousin-position", fields = Sentence::from_static(fields))
            }
            Self::PartCount { part, wanted, found } => {
                sentence!("cousin-parts", part, wanted, found)
            }
            Self::CellCount { part, number, wanted, found } => {
                sentence!("cousin-cells", part, number, wanted, found)
            }
            Self::Cell { part, number, found, marks } => {
                sentence!("cousin-cell", part, number, found = format!("{found:?}"), marks)
            }
            Self::TwoOwners(cube) => sentence!("cousin-two-owners", cube),
            Self::Floating { board, column } => sentence!("cousin-floating", board, column),
            Self::TwoWinners => sentence!("cousin-two-winners"),
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each name says it")]
pub enum IllegalCousinMove {
    GameOver,
    CellTaken { owner: Player },
    WrongCube { player: Player, required: Spot },
    CubeWon { cube: Spot, owner: Player },
    NoBoard { board: u8, players: u8 },
    NotHome { seat: &'static str, home: u8 },
    NotAway { seat: &'static str },
    ColumnFull { board: u8, column: u8 },
}

impl Worded for IllegalCousinMove {
    fn sentence(&self) -> Sentence {
        match *self {
            Self::GameOver => sentence!("illegal-over"),
            Self::CellTaken { owner } => sentence!("illegal-that-cell", owner),
            Self::WrongCube { player, required } => sentence!("illegal-cube", player, required),
            Self::CubeWon { cube, owner } => sentence!("illegal-cube-won", cube, owner),
            Self::NoBoard { board, players } => sentence!("illegal-no-board", board, players),
            Self::NotHome { seat, home } => sentence!("illegal-not-home", seat, home),
            Self::NotAway { seat } => sentence!("illegal-not-away", seat),
            Self::ColumnFull { board, column } => sentence!("illegal-column", board, column),
        }
    }
}
error_in_english!(BadCousinText, IllegalCousinMove);

impl IllegalCousinMove {
    pub(super) fn unless_over(game: &impl Game) -> Result<(), Self> {
        game.result().map_or(Ok(()), |_| Err(Self::GameOver))
    }

    pub(super) fn unless_taken(mark: Option<Player>) -> Result<(), Self> {
        mark.map_or(Ok(()), |owner| Err(Self::CellTaken { owner }))
    }
}
