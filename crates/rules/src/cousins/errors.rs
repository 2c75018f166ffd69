//! Why a cousin refuses a text or a move.

use crate::{Game, Player, Spot, excerpt};

/// Why the text of a move, a position or rules was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum BadCousinText {
    #[error("`{found}` is not {wanted}")]
    Not { found: String, wanted: &'static str },
    #[error("a position is {0}, with spaces between")]
    Fields(&'static str),
    #[error("these rules have {wanted} {part}s with `/` between them, not {found}")]
    PartCount { part: &'static str, wanted: usize, found: usize },
    #[error("{part} {number} has {found} cells instead of {wanted}")]
    CellCount { part: &'static str, number: usize, wanted: usize, found: usize },
    #[error("{part} {number} holds {found:?}, but a cell is `.` or one of `{marks}`")]
    Cell { part: &'static str, number: usize, found: char, marks: &'static str },
    #[error("cube {0} has lines for both players")]
    TwoOwners(Spot),
    #[error("column {column} of board {board} has a gap under a disc")]
    Floating { board: u8, column: u8 },
    #[error("more than one player has won the game")]
    TwoWinners,
}

impl BadCousinText {
    pub(super) fn not(found: &str, wanted: &'static str) -> Self {
        Self::Not { found: excerpt(found), wanted }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum IllegalCousinMove {
    #[error("the game is over")]
    GameOver,
    #[error("that cell is taken by {owner}")]
    CellTaken { owner: Player },
    #[error("{player} was sent to cube {required}")]
    WrongCube { player: Player, required: Spot },
    #[error("cube {cube} is closed: {owner} has won it")]
    CubeWon { cube: Spot, owner: Player },
    #[error("there is no board {board} in a game for {players}")]
    NoBoard { board: u8, players: u8 },
    #[error("{seat}'s first disc goes in their home board, {home}")]
    NotHome { seat: &'static str, home: u8 },
    #[error("{seat}'s next disc goes in any board but their own")]
    NotAway { seat: &'static str },
    #[error("column {column} of board {board} is full")]
    ColumnFull { board: u8, column: u8 },
}

impl IllegalCousinMove {
    pub(super) fn unless_over(game: &impl Game) -> Result<(), Self> {
        game.result().map_or(Ok(()), |_| Err(Self::GameOver))
    }

    pub(super) fn unless_taken(mark: Option<Player>) -> Result<(), Self> {
        mark.map_or(Ok(()), |owner| Err(Self::CellTaken { owner }))
    }
}
