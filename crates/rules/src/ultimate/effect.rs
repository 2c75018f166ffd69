//! What a move does, for interfaces to preview, animate and announce.

use crate::{Game, Move, Player, Position, Square};

/// What a move did to its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoardEvent {
    /// This player won it with a line.
    Won(Player),
    /// It filled without a line, and nobody owns it.
    Tied,
    /// It filled without a line, and counts for both.
    Shared,
    /// It filled without a line, and went to this player for having more marks.
    Awarded(Player),
    /// It filled without a line, and is empty again.
    Wiped,
    /// This player claimed it.
    Claimed(Player),
}

impl BoardEvent {
    /// The player who came to own the board.
    #[inline]
    pub fn owner(self) -> Option<Player> {
        match self {
            Self::Won(owner) | Self::Awarded(owner) | Self::Claimed(owner) => Some(owner),
            Self::Tied | Self::Shared | Self::Wiped => None,
        }
    }
}

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Next {
    /// The opponent is sent to this board.
    Board(Square),
    /// The opponent may play in any open board.
    Anywhere,
    /// The same player moves again.
    Again,
    /// The opponent rolls the dice.
    Roll,
    /// The game is over.
    End,
}

/// All that a move does. `Display` says it in plain words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Effect {
    /// Who moves.
    pub player: Player,
    /// The move.
    pub mv: Move,
    /// Whether it ignores the send.
    pub costs_free_move: bool,
    /// What becomes of its board.
    pub event: Option<BoardEvent>,
    /// Where it sends.
    pub next: Next,
}

impl Position {
    /// What the legal move `mv` would do.
    pub fn effect(&self, mv: Move) -> Effect {
        let mut after = *self;
        let event = after.apply(mv);
        let next = match after.required() {
            Some(board) => Next::Board(board),
            None if after.result().is_some() => Next::End,
            None if after.awaits_roll() => Next::Roll,
            None if after.turn() == self.turn() => Next::Again,
            None => Next::Anywhere,
        };
        Effect { player: self.turn(), mv, costs_free_move: self.costs_free_move(mv), event, next }
    }
}
