//! The eight ways to turn and mirror a square.

use crate::{Square, Squares};

/// A turn or reflection, applied to the big board and to every small board alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// A quarter turn clockwise.
    TurnRight,
    /// A half turn.
    HalfTurn,
    /// A quarter turn anticlockwise.
    TurnLeft,
    /// Swaps left and right.
    Mirror,
    /// Swaps top and bottom.
    Flip,
    /// Reflects in the diagonal from the top left.
    Diagonal,
    /// Reflects in the diagonal from the top right.
    AntiDiagonal,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::TurnRight,
        Self::HalfTurn,
        Self::TurnLeft,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
    ];

    /// The symmetry that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::TurnRight => Self::TurnLeft,
            Self::TurnLeft => Self::TurnRight,
            own_inverse => own_inverse,
        }
    }

    /// Where `square` goes.
    #[inline]
    pub const fn square(self, square: Square) -> Square {
        let (row, column) = (square.index() / 3, square.index() % 3);
        let (row, column) = match self {
            Self::Identity => (row, column),
            Self::TurnRight => (column, 2 - row),
            Self::HalfTurn => (2 - row, 2 - column),
            Self::TurnLeft => (2 - column, row),
            Self::Mirror => (row, 2 - column),
            Self::Flip => (2 - row, column),
            Self::Diagonal => (column, row),
            Self::AntiDiagonal => (2 - column, 2 - row),
        };
        Square::ALL[row * 3 + column]
    }

    /// Where each of `squares` goes.
    #[inline]
    pub fn squares(self, squares: Squares) -> Squares {
        squares.into_iter().map(|square| self.square(square)).collect()
    }
}
