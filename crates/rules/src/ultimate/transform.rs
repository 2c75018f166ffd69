//! Moves and positions under the eight symmetries.

use crate::{ByPlayer, Grid, Move, Player, Position, Roll, Square, Symmetry};

impl Move {
    /// The same move on a turned or mirrored board.
    #[must_use]
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self { board: symmetry.square(self.board), cell: self.cell.map(|it| symmetry.square(it)) }
    }
}

impl Grid {
    /// The grid turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let source = |board| symmetry.inverse().square(board);
        Self {
            marks: ByPlayer::from_fn(|player| {
                Square::ALL.map(|board| symmetry.squares(self.marks(player, source(board))))
            }),
            owned: ByPlayer::from_fn(|player| symmetry.squares(self.owned[player])),
            open: symmetry.squares(self.open),
            required: self.required.map(|board| symmetry.square(board)),
            turn: self.turn,
        }
    }
}

impl Position {
    /// The position turned or mirrored. A roll changes with the board that it names.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let follow = |roll: Roll| roll.board().map_or(roll, |it| Roll::naming(symmetry.square(it)));
        Self { grid: self.grid.transformed(symmetry), roll: self.roll.map(follow), ..*self }
    }

    /// The one position that stands for all eight images of this one, and the way to it.
    pub fn canonical(&self) -> (Self, Symmetry) {
        let images = Symmetry::ALL.map(|symmetry| (self.transformed(symmetry), symmetry));
        let order = |(Self { grid, roll, .. }, _): &(Self, Symmetry)| {
            let side = |player| (grid.marks[player].map(|it| it.bits()), grid.owned[player].bits());
            (Player::ALL.map(side), grid.required, *roll)
        };
        images.into_iter().min_by_key(order).unwrap_or(images[0])
    }
}
