//! Small boards as the solver sees them: what one mark can do there.

use std::sync::LazyLock;

use ninefold_rules::{Square, Squares};

use super::guard::Guard;
use super::traits::shape;
use crate::net::{Pattern, Patterns};

/// The distance of a board that a player cannot win.
pub(super) const NEVER: u8 = 16;

/// Four sets of boards in one word: for the mover and then the opponent, a set that concerns marks
/// that win a board, and one that concerns marks that end the other player's hope of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Chances(u64);

impl Chances {
    #[inline(always)]
    pub(super) fn new([[a, b], [c, d]]: [[Squares; 2]; 2]) -> Self {
        let bits = |boards: Squares| u64::from(boards.bits());
        Self(bits(a) | bits(b) << 16 | bits(c) << 32 | bits(d) << 48)
    }

    /// The set for marks that win, of the mover at `seat` 0 or the opponent at 1.
    #[inline(always)]
    pub(super) fn winning(self, seat: usize) -> Squares {
        Squares::from_bits((self.0 >> (32 * seat)) as u16)
    }

    /// The boards that are in a set of one player both here and in `other`.
    #[inline(always)]
    pub(super) fn shared(self, other: Self, seat: usize) -> Squares {
        let both = self.0 & other.0;
        Self(both | both >> 16).winning(seat)
    }

    /// With `board` in the sets that hold the first board in `first`, and in no other.
    #[inline(always)]
    pub(super) fn with(self, board: Square, first: Self) -> Self {
        Self(self.0 & !(0x0001_0001_0001_0001 << board.index()) | first.0 << board.index())
    }

    /// With other sets for the mover.
    #[inline(always)]
    pub(super) fn with_movers(self, sets: [Squares; 2]) -> Self {
        Self(self.0 >> 32 << 32 | Self::new([sets, [Squares::NONE; 2]]).0)
    }

    /// From the opponent's side.
    #[inline(always)]
    pub(super) fn turned(self) -> Self {
        Self(self.0.rotate_left(32))
    }
}

/// One small board. Pairs hold the mover's value, then the opponent's.
#[derive(Clone, Copy)]
pub(super) struct Small {
    /// None if the board is closed.
    pub(super) empty: Squares,
    /// The cells that win it.
    pub(super) winning: [Squares; 2],
    /// What one mark can do, as if this were the first board.
    pub(super) chances: Chances,
    /// The fewest marks that win it, or [`NEVER`].
    pub(super) distance: [u8; 2],
    /// Its pattern after the mover's mark in each cell.
    pub(super) after: [Pattern; 9],
    /// The number of empty cells.
    pub(super) cells: u8,
    /// Its pattern from the mover's side.
    own: Pattern,
    /// Its [`shape`].
    pub(super) shape: u8,
}

/// Every small board, by its pattern from the attacker's side and by whether the attacker moves.
pub(super) struct Smalls {
    smalls: Vec<[Small; 2]>,
    guards: Vec<Guard>,
}

impl Smalls {
    pub(super) fn get() -> &'static Self {
        static ALL: LazyLock<Smalls> = LazyLock::new(|| {
            let both = |pattern| [false, true].map(|attacks| Small::new(pattern, attacks));
            let smalls = Patterns::get().all().map(both).collect();
            Smalls { smalls, guards: Guard::all() }
        });
        &ALL
    }

    #[inline(always)]
    pub(super) fn of(&self, pattern: Pattern, attacks: bool) -> &Small {
        &self.smalls[pattern.index()][usize::from(attacks)]
    }

    /// When the mover can guard `small`.
    #[inline(always)]
    pub(super) fn guard(&self, small: &Small) -> &Guard {
        &self.guards[small.own.index()]
    }
}

impl Small {
    fn new(pattern: Pattern, attacks: bool) -> Self {
        let tables = Patterns::get();
        let turned = |pattern| if attacks { tables.swapped(pattern) } else { pattern };
        let (theirs, ours) = tables.example(turned(pattern));
        let is_won = ours.has_line() || theirs.has_line();
        let empty = if is_won { Squares::NONE } else { !(ours | theirs) };
        let sides = [ours, theirs];
        let first_if = |holds: bool| Squares::from_bits(holds.into());
        let chances = |marks: Squares| {
            let spoils = |after: Squares| after.has_line() || !(!after).has_line();
            let can_spoil = empty.into_iter().any(|cell| spoils(marks.with(cell)));
            let can_win = !(marks.completions() & empty).is_empty();
            [first_if(can_win), first_if(can_spoil && (!marks).has_line())]
        };
        let distance = |marks: Squares| {
            (marks | empty).lines().map(|line| (line & empty).len() as u8).min().unwrap_or(NEVER)
        };
        Self {
            empty,
            winning: sides.map(|marks| marks.completions() & empty),
            chances: Chances::new(sides.map(chances)),
            shape: shape(sides.map(distance), empty.len() as u8),
            distance: sides.map(distance),
            after: tables.after_their_move(turned(pattern)).map(turned),
            own: tables.swapped(turned(pattern)),
            cells: empty.len() as u8,
        }
    }
}

/// The lines that lie within a set of boards.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    /// The boards on any of them.
    pub(super) any: Squares,
    /// The boards on every one of them: all nine if there is no line.
    pub(super) every: Squares,
    /// How many there are.
    pub(super) count: u8,
    /// How many pass through each board.
    pub(super) through: [u8; 9],
}

impl Lines {
    #[inline(always)]
    pub(super) fn within(boards: Squares) -> &'static Self {
        static ALL: [Lines; 512] = {
            let none = Lines { any: Squares::NONE, every: Squares::ALL, count: 0, through: [0; 9] };
            let mut all = [none; 512];
            let mut at = 0;
            while at < 512 * 8 {
                let (lines, line) = (&mut all[at / 8], Squares::LINES[at % 8].bits());
                if (at / 8) as u16 & line == line {
                    lines.any = Squares::from_bits(lines.any.bits() | line);
                    lines.every = Squares::from_bits(lines.every.bits() & line);
                    lines.count += 1;
                    let mut board = 0;
                    while board < 9 {
                        lines.through[board] += (line >> board & 1) as u8;
                        board += 1;
                    }
                }
                at += 1;
            }
            all
        };
        &ALL[usize::from(boards.bits())]
    }
}
