//! Boards that a player can guard: deny to the opponent by answering each of their marks there.
//!
//! A mark can be answered in its own board if its cell points to that board or to a closed one.
//! Take the game on one board alone in which the opponent marks as often as they like, and the guard
//! only right after such a cell. If the opponent cannot win that game, they cannot win the board in
//! the real one. Closed boards stay closed, so no answer is ever lost. A mark that the guard has to
//! make there at another time only takes a cell from the opponent. And one mark needs one answer,
//! so a player can guard any number of boards at once.

use ninefold_rules::{Square, Squares};

use crate::net::{PATTERNS, Patterns};

/// For one small board, the sets of answerable cells with which it can be guarded: a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Guard([u64; 8]);

impl Guard {
    const NEVER: Self = Self([0; 8]);
    const ALWAYS: Self = Self([u64::MAX; 8]);

    /// For every pattern, from the guard's side.
    pub(super) fn all() -> Vec<Self> {
        let tables = Patterns::get();
        let with_cell = Square::ALL.map(|cell| {
            let bit = |set: usize| (set as u64 >> cell.index() & 1) << (set % 64);
            Self(std::array::from_fn(|word| (64 * word..64 * word + 64).map(bit).sum()))
        });
        let mut patterns: Vec<_> = tables.all().collect();
        let is_settled = |(ours, theirs): (Squares, Squares)| {
            ours.has_line() || theirs.has_line() || !(!ours).has_line()
        };
        // Each board comes after all that it can become.
        patterns.sort_by_cached_key(|&pattern| {
            let (ours, theirs) = tables.example(pattern);
            if is_settled((ours, theirs)) { 0 } else { (!(ours | theirs)).len() }
        });
        let mut guards = vec![Self::NEVER; PATTERNS];
        for pattern in patterns {
            let (ours, theirs) = tables.example(pattern);
            let empty = if is_settled((ours, theirs)) { Squares::NONE } else { !(ours | theirs) };
            let mut guard = if theirs.has_line() { Self::NEVER } else { Self::ALWAYS };
            for cell in empty {
                let marked = tables.after_their_move(pattern)[cell.index()];
                let answers = tables.after_their_move(tables.swapped(marked));
                let is_lost = theirs.with(cell).has_line();
                let mut kept = guards[marked.index()];
                for answer in if is_lost { Squares::NONE } else { empty.without(cell) } {
                    let answered = guards[tables.swapped(answers[answer.index()]).index()];
                    kept = kept.or(answered.and(with_cell[cell.index()]));
                }
                guard = guard.and(kept);
            }
            guards[pattern.index()] = guard;
        }
        guards
    }

    /// Whether it can be guarded as `board`, while these boards are `open`.
    #[inline(always)]
    pub(super) fn holds(&self, board: Square, open: Squares) -> bool {
        let answerable = usize::from((!open).with(board).bits());
        self.0[answerable / 64] >> (answerable % 64) & 1 == 1
    }

    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
