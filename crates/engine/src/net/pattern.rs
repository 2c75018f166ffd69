//! Small boards as the network sees them.

use std::collections::HashMap;
use std::sync::LazyLock;

use ninefold_rules::{Grid, Player, Square, Squares};

/// What matters about one small board, from one player's side: its empty cells, and the sets of
/// them that would win it for each player. Boards that play alike share a pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pattern(u16);

/// The number of patterns: 8,626 of open boards, and won, lost and tied.
pub const PATTERNS: usize = 8629;

/// The number of yes-or-no facts that describe a pattern to the network.
pub const FEATURES: usize = 96;

/// A player's needs are described by one fact for each cell, each pair of cells in a line and
/// each line, and one for "cannot win here".
const NEED_FEATURES: usize = 9 + 24 + 8 + 1;

impl Pattern {
    const WON: Self = Self(0);
    const LOST: Self = Self(1);
    const TIED: Self = Self(2);

    /// The pattern numbered `index`, which is below [`PATTERNS`].
    pub fn from_index(index: usize) -> Self {
        debug_assert!(index < PATTERNS);
        Self(index as u16)
    }

    /// Its number, below [`PATTERNS`].
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The nine boards of `grid` from `player`'s side.
    pub fn of_grid(grid: &Grid, player: Player) -> [Self; 9] {
        let tables = Patterns::get();
        Square::ALL.map(|board| tables.find(grid.marks(player, board), grid.marks(!player, board)))
    }

    /// The same board with every cell moved as `map` says, which is a turn or a reflection.
    #[must_use]
    pub fn mapped(self, map: impl Fn(Square) -> Square) -> Self {
        let tables = Patterns::get();
        let (mine, theirs) = tables.examples[self.index()];
        tables.find(mine.into_iter().map(&map).collect(), theirs.into_iter().map(&map).collect())
    }

    /// The facts that hold for it, as bits below [`FEATURES`].
    pub fn features(self) -> u128 {
        let (mine, theirs) = Patterns::get().examples[self.index()];
        features(mine, theirs)
    }
}

fn features(mine: Squares, theirs: Squares) -> u128 {
    let empty = !(mine | theirs);
    if mine.has_line() {
        1 << Pattern::WON.0
    } else if theirs.has_line() {
        1 << Pattern::LOST.0
    } else if empty.is_empty() {
        1 << Pattern::TIED.0
    } else {
        let needs = needs(mine, theirs) | needs(theirs, mine) << NEED_FEATURES;
        (needs << 9 | u128::from(empty.bits())) << 3
    }
}

/// The smallest sets of empty cells that would give `mine` a line.
fn needs(mine: Squares, theirs: Squares) -> u128 {
    let winning = mine.completions() & !theirs;
    let mut facts = u128::from(winning.bits());
    for (index, line) in Squares::LINES.into_iter().enumerate() {
        if (line & (theirs | winning)).is_empty() {
            facts |= match line.into_iter().position(|cell| mine.contains(cell)) {
                Some(held) => 1 << (9 + 3 * index + held),
                None => 1 << (9 + 24 + index),
            };
        }
    }
    if facts == 0 { 1 << (NEED_FEATURES - 1) } else { facts }
}

/// Lookup tables over all patterns.
pub(crate) struct Patterns {
    /// By the marks read as a number in base three.
    by_marks: Vec<Pattern>,
    /// One board, as my marks and theirs, for each pattern.
    examples: Vec<(Squares, Squares)>,
    after: Vec<[Pattern; 9]>,
    swapped: Vec<Pattern>,
}

impl Patterns {
    pub(crate) fn get() -> &'static Self {
        static TABLES: LazyLock<Patterns> = LazyLock::new(Patterns::new);
        &TABLES
    }

    /// What `pattern` becomes when the other player marks each of its empty cells.
    #[inline]
    pub(crate) fn after_their_move(&self, pattern: Pattern) -> &[Pattern; 9] {
        &self.after[pattern.index()]
    }

    /// The same board from the other player's side.
    #[inline]
    pub(crate) fn swapped(&self, pattern: Pattern) -> Pattern {
        self.swapped[pattern.index()]
    }

    fn find(&self, mine: Squares, theirs: Squares) -> Pattern {
        self.by_marks[ternary(mine) + 2 * ternary(theirs)]
    }

    fn new() -> Self {
        let (none, line, tie) = (Squares::NONE, Squares::LINES[0], Squares::from_bits(0o615));
        let mut examples = vec![(line, none), (none, line), (tie, !tie)];
        let mut known: HashMap<u128, Pattern> = [Pattern::WON, Pattern::LOST, Pattern::TIED]
            .map(|closed| (1 << closed.0, closed))
            .into();
        let mut by_marks = vec![Pattern::TIED; 3usize.pow(9)];
        let sets = || (0..512).map(Squares::from_bits);
        for mine in sets() {
            for theirs in sets().filter(|&theirs| (mine & theirs).is_empty()) {
                by_marks[ternary(mine) + 2 * ternary(theirs)] =
                    *known.entry(features(mine, theirs)).or_insert_with(|| {
                        examples.push((mine, theirs));
                        Pattern::from_index(examples.len() - 1)
                    });
            }
        }
        assert_eq!(examples.len(), PATTERNS);

        let mut tables = Self { by_marks, examples, after: Vec::new(), swapped: Vec::new() };
        for index in 0..PATTERNS {
            let (mine, theirs) = tables.examples[index];
            let after = Square::ALL.map(|cell| tables.find(mine, theirs.with(cell) & !mine));
            tables.after.push(after);
            tables.swapped.push(tables.find(theirs, mine));
        }
        tables
    }
}

fn ternary(set: Squares) -> usize {
    const POWERS: [usize; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
    set.into_iter().map(|square| POWERS[square.index()]).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_that_share_a_pattern_share_its_future() {
        let tables = Patterns::get();
        let sets = || (0..512).map(Squares::from_bits).filter(|set| !set.has_line());
        for mine in sets() {
            for theirs in sets().filter(|&theirs| (mine & theirs).is_empty()) {
                let pattern = tables.find(mine, theirs);
                assert!(pattern.features() < 1 << FEATURES);
                assert_eq!(tables.swapped(pattern), tables.find(theirs, mine));
                for cell in !(mine | theirs) {
                    let after = tables.after_their_move(pattern)[cell.index()];
                    assert_eq!(after, tables.find(mine, theirs.with(cell)));
                }
            }
        }
    }
}
