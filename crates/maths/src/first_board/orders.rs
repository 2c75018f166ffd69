//! Transpositions: the words that reach one position, but for the names of their letters.

use std::cmp::Ordering;

use ninefold_rules::Square;

use super::Marks;

/// How many words reach the position of `word`, if it is alphabetically the first of them, else 0.
/// Every beginning of such a first word is a first word too, so a walk may drop all the others.
pub(super) fn stands_for(word: &[Square], marks: Marks) -> u64 {
    let mut search = Search { word, left: marks, names: [UNNAMED; 9], orders: 0, alike: 0 };
    search.names[0] = 0;
    if search.finds_earlier(0, word[0], 1, Ordering::Equal) {
        0
    } else {
        search.orders / search.alike
    }
}

const UNNAMED: u8 = u8::MAX;

/// Plays the marks of a position in every legal order.
struct Search<'a> {
    word: &'a [Square],
    left: Marks,
    /// What each letter is called in the order being tried.
    names: [u8; 9],
    orders: u64,
    /// The orders that spell `word` itself. Every other word is spelt equally often.
    alike: u64,
}

impl Search<'_> {
    fn finds_earlier(&mut self, played: usize, board: Square, named: u8, so_far: Ordering) -> bool {
        let Some(&letter) = self.word.get(played + 1) else {
            self.orders += 1;
            self.alike += u64::from(so_far.is_eq());
            return so_far.is_lt();
        };
        let cells = self.left[played % 2][board.index()];
        for cell in cells {
            let old = self.names[cell.index()];
            let name = old.min(named);
            self.names[cell.index()] = name;
            self.left[played % 2][board.index()] = cells.without(cell);
            let order = so_far.then(name.cmp(&(letter as u8)));
            if self.finds_earlier(played + 1, cell, named + u8::from(old == UNNAMED), order) {
                return true;
            }
            self.names[cell.index()] = old;
        }
        self.left[played % 2][board.index()] = cells;
        false
    }
}
