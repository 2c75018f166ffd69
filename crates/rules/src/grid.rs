//! The marks on the nine boards, and the standard move.

use crate::{ByPlayer, Player, Square, Squares};

/// The marks, who owns which board, and who plays where: all that the standard rules need.
///
/// It checks nothing, which is what a search wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(crate) marks: ByPlayer<[Squares; 9]>,
    pub(crate) owned: ByPlayer<Squares>,
    pub(crate) open: Squares,
    /// Always an open board.
    pub(crate) required: Option<Square>,
    pub(crate) turn: Player,
}

impl Grid {
    /// The empty grid, X to play anywhere.
    pub const START: Self = Self {
        marks: ByPlayer::new([Squares::NONE; 9], [Squares::NONE; 9]),
        owned: ByPlayer::new(Squares::NONE, Squares::NONE),
        open: Squares::ALL,
        required: None,
        turn: Player::X,
    };

    /// The player to move.
    #[inline]
    pub fn turn(&self) -> Player {
        self.turn
    }

    /// The board that the player to move was sent to; `None` is a free choice.
    #[inline]
    pub fn required(&self) -> Option<Square> {
        self.required
    }

    /// The cells of `board` that `player` has marked.
    #[inline]
    pub fn marks(&self, player: Player, board: Square) -> Squares {
        self.marks[player][board.index()]
    }

    /// The empty cells of `board`.
    #[inline]
    pub fn empty(&self, board: Square) -> Squares {
        !(self.marks(Player::X, board) | self.marks(Player::O, board))
    }

    /// The boards that `player` owns.
    #[inline]
    pub fn owned(&self, player: Player) -> Squares {
        self.owned[player]
    }

    /// The boards that can still be played in.
    #[inline]
    pub fn open(&self) -> Squares {
        self.open
    }

    /// The required board, or all open boards when the choice is free.
    #[inline]
    pub fn choices(&self) -> Squares {
        self.required.map_or(self.open, Squares::from)
    }

    /// The number of empty cells in open boards.
    #[inline]
    pub fn playable_cells(&self) -> usize {
        self.open.into_iter().map(|board| self.empty(board).len()).sum()
    }

    /// The empty cells of `board` that would give `player` three in a row there.
    #[inline]
    pub fn winning_cells(&self, player: Player, board: Square) -> Squares {
        self.marks(player, board).completions() & self.empty(board)
    }

    /// Plays by the standard rules: marks the cell, judges the board, then sends the opponent.
    /// The cell must be empty and the board one of the [`choices`](Self::choices).
    #[inline]
    pub fn play_unchecked(&mut self, board: Square, cell: Square) {
        let mover = self.turn;
        if self.mark(board, cell) {
            self.award(board, mover);
            self.close(board);
        } else if self.is_full(board) {
            self.close(board);
        }
        self.send(cell);
        self.turn = !mover;
    }

    /// Whether `player` owns three boards in a line.
    #[inline]
    pub fn has_won(&self, player: Player) -> bool {
        self.owned[player].has_line()
    }

    /// The number of empty cells among the [`choices`](Self::choices).
    #[inline]
    pub fn count_moves(&self) -> usize {
        match self.required {
            Some(board) => self.empty(board).len(),
            None => self.playable_cells(),
        }
    }

    /// Marks the cell for the player to move, and says whether they have a line in that board.
    #[inline]
    pub(crate) fn mark(&mut self, board: Square, cell: Square) -> bool {
        let marks = self.marks(self.turn, board).with(cell);
        self.marks[self.turn][board.index()] = marks;
        marks.has_line()
    }

    #[inline]
    pub(crate) fn is_full(&self, board: Square) -> bool {
        self.empty(board).is_empty()
    }

    #[inline]
    pub(crate) fn award(&mut self, board: Square, player: Player) {
        self.owned[player] = self.owned[player].with(board);
    }

    #[inline]
    pub(crate) fn close(&mut self, board: Square) {
        self.open = self.open.without(board);
    }

    pub(crate) fn wipe(&mut self, board: Square) {
        for player in Player::ALL {
            self.marks[player][board.index()] = Squares::NONE;
        }
    }

    /// Requires `board`, or gives a free choice if it is closed.
    #[inline]
    pub(crate) fn send(&mut self, board: Square) {
        self.required = self.open.contains(board).then_some(board);
    }
}
