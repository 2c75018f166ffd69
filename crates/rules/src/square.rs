//! The nine places of a 3×3 grid.

use std::fmt;

/// One of the nine places of a 3×3 grid: a board of the big board, or a cell of a small one.
///
/// Boards and cells share a type because a cell names the board that it sends to.
///
/// ```
/// # use ninefold_rules::Square;
/// assert_eq!(Square::from_number(5), Some(Square::Centre));
/// assert_eq!(Square::from_number(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Square {
    TopLeft,
    Top,
    TopRight,
    Left,
    Centre,
    Right,
    BottomLeft,
    Bottom,
    BottomRight,
}

impl Square {
    /// All nine, in reading order.
    pub const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::Top,
        Self::TopRight,
        Self::Left,
        Self::Centre,
        Self::Right,
        Self::BottomLeft,
        Self::Bottom,
        Self::BottomRight,
    ];

    /// The square that players call `number`, from 1 to 9.
    #[inline]
    pub fn from_number(number: u8) -> Option<Self> {
        Self::from_index(usize::from(number).wrapping_sub(1))
    }

    /// The square at `index` in reading order, from 0 to 8.
    #[inline]
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// What players call it: 1 to 9.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Its place in reading order, from 0, to index arrays.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Where it is, in words: "top left", "centre".
    pub const fn name(self) -> &'static str {
        match self {
            Self::TopLeft => "top left",
            Self::Top => "top",
            Self::TopRight => "top right",
            Self::Left => "middle left",
            Self::Centre => "centre",
            Self::Right => "middle right",
            Self::BottomLeft => "bottom left",
            Self::Bottom => "bottom",
            Self::BottomRight => "bottom right",
        }
    }

    /// The square written as the digit `1` to `9`.
    pub fn from_digit(digit: char) -> Option<Self> {
        Self::from_number(digit.to_digit(10)? as u8)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
