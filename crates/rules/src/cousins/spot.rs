//! The 27 places of a 3×3×3 cube.

use std::fmt;

use super::lines::{bits, cube_lines};
use super::text::offset;

/// For each two spots: the one that makes a line with them, as a set, if there is one.
static THIRD: [[u32; 27]; 27] = {
    let mut third = [[0; 27]; 27];
    let mut at = 0;
    while at < Spot::LINES.len() {
        let line = Spot::LINES[at];
        let (a, c) = (line.trailing_zeros() as usize, line.ilog2() as usize);
        let b = (a + c) / 2;
        (third[a][b], third[a][c], third[b][c]) = (1 << c, 1 << b, 1 << a);
        at += 1;
    }
    third
};

/// A small cube of the big one, or a cell of a small one. Written as its layer, `a` to `c`, and
/// its square in that layer: `b5`. A set of spots is 27 bits in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot(u8);

impl Spot {
    /// The set of all 27.
    pub const ALL: u32 = (1 << 27) - 1;
    /// The lines of three.
    pub const LINES: [u32; 49] = {
        let (wide, mut lines, mut at) = (cube_lines::<49>(3), [0; 49], 0);
        while at < lines.len() {
            lines[at] = wide[at] as u32;
            at += 1;
        }
        lines
    };

    /// The members of a set.
    #[inline]
    pub fn all_in(set: u32) -> impl Iterator<Item = Self> {
        bits((set & Self::ALL).into()).map(Self)
    }

    /// The spots, in the set or not, that make a line with two members of `set`.
    #[inline]
    pub fn completions(set: u32) -> u32 {
        let mut found = 0;
        for low in Self::all_in(set) {
            for high in Self::all_in(set & !1 << low.0) {
                found |= THIRD[low.index()][high.index()];
            }
        }
        found
    }

    /// The set that holds this spot alone.
    #[inline]
    pub const fn bit(self) -> u32 {
        1 << self.0
    }

    /// Its place from 0, to index arrays.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(super) fn has_line(set: u32) -> bool {
        Self::completions(set) & set != 0
    }

    pub(super) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    pub(super) fn from_signs([layer, square]: [u8; 2]) -> Option<Self> {
        Some(Self(offset(layer, b'a', 3)? * 9 + offset(square, b'1', 9)?))
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.0 / 9), self.0 % 9 + 1))
    }
}
