//! Sets of squares as nine bits, with tables for their lines.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::Square;

/// A set of the nine squares: cells of a small board, or boards of the big one.
///
/// ```
/// # use ninefold_rules::{Square, Squares};
/// let two = Squares::from(Square::TopLeft).with(Square::Centre);
/// assert_eq!(two.completions(), Square::BottomRight.into());
/// assert!(two.with(Square::BottomRight).has_line());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(u16);

const MASK: u16 = 0o777;

/// For each set: its completions in the low nine bits, [`HAS_LINE`], and its size in the top four.
/// The size is looked up because a portable build may not use the processor's bit count.
static FACTS: [u16; 512] = {
    let mut facts = [0; 512];
    let mut set = 0;
    while set <= MASK {
        let mut fact = (set.count_ones() as u16) << 12;
        let mut line = 0;
        while line < Squares::LINES.len() {
            let missing = Squares::LINES[line].0 & !set;
            match missing.count_ones() {
                0 => fact |= HAS_LINE,
                1 => fact |= missing,
                _ => {}
            }
            line += 1;
        }
        facts[set as usize] = fact;
        set += 1;
    }
    facts
};
const HAS_LINE: u16 = 1 << 9;

/// For each set: its members in reading order, then padding.
static MEMBERS: [[Square; 9]; 512] = {
    let mut members = [[Square::TopLeft; 9]; 512];
    let mut set = 0;
    while set < members.len() {
        let (mut rest, mut rank) = (set, 0);
        while rest != 0 {
            members[set][rank] = Square::ALL[rest.trailing_zeros() as usize];
            rest &= rest - 1;
            rank += 1;
        }
        set += 1;
    }
    members
};

impl Squares {
    /// No square.
    pub const NONE: Self = Self(0);
    /// All nine squares.
    pub const ALL: Self = Self(MASK);
    /// The three rows, three columns and two diagonals.
    pub const LINES: [Self; 8] = [
        Self(0o007),
        Self(0o070),
        Self(0o700),
        Self(0o111),
        Self(0o222),
        Self(0o444),
        Self(0o421),
        Self(0o124),
    ];

    /// The set whose members are the low nine bits, bit 0 being the top left.
    #[inline]
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & MASK)
    }

    /// The set as a number below 512.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0 & MASK
    }

    /// Whether `square` is a member.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & (1 << square.index()) != 0
    }

    /// The set with `square` added.
    #[inline]
    #[must_use]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | 1 << square.index())
    }

    /// The set with `square` taken out.
    #[inline]
    #[must_use]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !(1 << square.index()))
    }

    /// Whether it has no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of members.
    #[inline]
    pub fn len(self) -> usize {
        usize::from(self.facts() >> 12)
    }

    /// Whether it holds a row, column or diagonal.
    #[inline]
    pub fn has_line(self) -> bool {
        self.facts() & HAS_LINE != 0
    }

    /// The squares outside the set that would each complete a line.
    #[inline]
    #[must_use]
    pub fn completions(self) -> Self {
        Self::from_bits(self.facts())
    }

    /// The rows, columns and diagonals that it holds.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        Self::LINES.into_iter().filter(move |&line| self & line == line)
    }

    /// The member with `rank` members before it in reading order.
    #[inline]
    pub(crate) fn nth(self, rank: usize) -> Square {
        MEMBERS[usize::from(self.bits())][rank]
    }

    #[inline]
    fn facts(self) -> u16 {
        FACTS[usize::from(self.bits())]
    }
}

impl From<Square> for Squares {
    #[inline]
    fn from(square: Square) -> Self {
        Self::NONE.with(square)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NONE, Self::with)
    }
}

impl IntoIterator for Squares {
    type Item = Square;
    type IntoIter = SquaresIter;

    #[inline]
    fn into_iter(self) -> SquaresIter {
        SquaresIter(self.0)
    }
}

/// The members of a [`Squares`], in reading order.
#[derive(Clone, Debug)]
pub struct SquaresIter(u16);

impl Iterator for SquaresIter {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = Square::from_index(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl BitAnd for Squares {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Squares {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Squares {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ MASK)
    }
}
