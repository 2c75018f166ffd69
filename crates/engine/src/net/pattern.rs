//! Small boards as a network sees them.

use std::sync::OnceLock;

use foldhash::HashMap;
use ninefold_rules::{Grid, Player, RuleSet, Square, Squares};

use super::features::{LOST, Stake, TIED, WON};

/// What matters about one small board, from one player's side: its empty cells, and the sets of
/// them that would win it for each player. Boards that play alike share a pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pattern(u16);

/// The patterns of the standard rules: 8,626 of open boards, and won, lost and tied.
pub const PATTERNS: usize = 8629;

impl Pattern {
    /// The pattern numbered `index`.
    pub fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// Its number.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The nine boards of `grid` from `player`'s side, under the standard rules.
    pub fn of_grid(grid: &Grid, player: Player) -> [Self; 9] {
        Patterns::get().boards(grid, player)
    }
}

/// Lookup tables over all patterns of some rules.
pub struct Patterns {
    stake: Stake,
    /// By the marks read as a number in base three.
    by_marks: Vec<Pattern>,
    /// One board, as my marks and theirs, for each pattern.
    examples: Vec<(Squares, Squares)>,
    after: Vec<[Pattern; 9]>,
    swapped: Vec<Pattern>,
}

impl Patterns {
    /// Those of the standard rules.
    pub(crate) fn get() -> &'static Self {
        Self::of(RuleSet::STANDARD)
    }

    /// Those of `rules`, made when they are first asked for.
    #[inline]
    pub fn of(rules: RuleSet) -> &'static Self {
        static TABLES: [OnceLock<Patterns>; 4] = [const { OnceLock::new() }; _];
        let stake = Stake::of(rules);
        TABLES[stake as usize].get_or_init(|| Self::new(stake))
    }

    /// Every pattern, in order.
    pub fn all(&self) -> impl ExactSizeIterator<Item = Pattern> + use<> {
        (0..self.examples.len()).map(Pattern::from_index)
    }

    /// The facts that hold for `pattern`, as bits.
    pub fn features(&self, pattern: Pattern) -> u128 {
        let (mine, theirs) = self.examples[pattern.index()];
        self.stake.features(mine, theirs)
    }

    /// The same board with every cell moved as `map` says, which is a turn or a reflection.
    pub fn mapped(&self, pattern: Pattern, map: impl Fn(Square) -> Square) -> Pattern {
        let (mine, theirs) = self.examples[pattern.index()];
        self.find(mine.into_iter().map(&map).collect(), theirs.into_iter().map(&map).collect())
    }

    /// The nine boards of `grid` from `player`'s side.
    #[inline]
    pub(super) fn boards(&self, grid: &Grid, player: Player) -> [Pattern; 9] {
        let mut boards = [Pattern::default(); 9];
        // The marks need not show the owner: both may have a line, or neither.
        let owned =
            |it| if self.stake == Stake::EveryLine { Squares::NONE } else { grid.owned(it) };
        let (won, lost) = (owned(player), owned(!player));
        for board in Square::ALL {
            let (mine, theirs) = (grid.marks(player, board), grid.marks(!player, board));
            boards[board.index()] = match (won.contains(board), lost.contains(board)) {
                (true, _) => self.find(mine | theirs, Squares::NONE),
                (_, true) => self.find(Squares::NONE, mine | theirs),
                _ => self.find(mine, theirs),
            };
        }
        boards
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

    /// My marks and theirs on one board that has `pattern`.
    pub(crate) fn example(&self, pattern: Pattern) -> (Squares, Squares) {
        self.examples[pattern.index()]
    }

    #[inline]
    fn find(&self, mine: Squares, theirs: Squares) -> Pattern {
        self.by_marks[ternary(mine) + 2 * ternary(theirs)]
    }

    fn new(stake: Stake) -> Self {
        let tie = Squares::from_bits(0o615);
        let mut examples =
            vec![(Squares::ALL, Squares::NONE), (Squares::NONE, Squares::ALL), (tie, !tie)];
        let mut known: HashMap<u128, Pattern> =
            [WON, LOST, TIED].into_iter().zip((0..).map(Pattern)).collect();
        let mut by_marks = vec![Pattern::default(); 3usize.pow(9)];
        let sets = || (0..512).map(Squares::from_bits);
        for mine in sets() {
            for theirs in sets().filter(|&theirs| (mine & theirs).is_empty()) {
                by_marks[ternary(mine) + 2 * ternary(theirs)] =
                    *known.entry(stake.features(mine, theirs)).or_insert_with(|| {
                        examples.push((mine, theirs));
                        Pattern::from_index(examples.len() - 1)
                    });
            }
        }

        let mut tables = Self { stake, by_marks, examples, after: Vec::new(), swapped: Vec::new() };
        for index in 0..tables.examples.len() {
            let (mine, theirs) = tables.examples[index];
            let after = Square::ALL.map(|cell| tables.find(mine, theirs.with(cell) & !mine));
            tables.after.push(after);
            tables.swapped.push(tables.find(theirs, mine));
        }
        tables
    }
}

/// The number that has a one in base three wherever `set` has one in base two.
#[inline]
fn ternary(set: Squares) -> usize {
    static NUMBERS: [u16; 512] = {
        let (mut numbers, mut bits) = ([0; 512], 1);
        while bits < 512 {
            numbers[bits] = 3 * numbers[bits / 2] + bits as u16 % 2;
            bits += 1;
        }
        numbers
    };
    NUMBERS[usize::from(set.bits()) % 512].into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::weights::Shape;

    #[test]
    fn boards_that_share_a_pattern_share_its_future() {
        assert_eq!(Patterns::get().all().len(), PATTERNS);
        for rules in ["standard", "majority", "original", "most-lines"] {
            let rules: RuleSet = rules.parse().unwrap();
            let tables = Patterns::of(rules);
            let is_live = |set: &Squares| tables.stake == Stake::EveryLine || !set.has_line();
            let sets = || (0..512).map(Squares::from_bits).filter(is_live);
            for mine in sets() {
                for theirs in sets().filter(|&theirs| (mine & theirs).is_empty()) {
                    let pattern = tables.find(mine, theirs);
                    assert!(tables.features(pattern) < 1 << Shape::of(rules).features);
                    assert_eq!(tables.swapped(pattern), tables.find(theirs, mine));
                    for cell in !(mine | theirs) {
                        let after = tables.after_their_move(pattern)[cell.index()];
                        assert_eq!(after, tables.find(mine, theirs.with(cell)), "{rules}");
                    }
                }
            }
        }
    }
}
