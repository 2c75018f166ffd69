//! The facts about a small board that a network is told. They differ with the rules.

use ninefold_rules::{RuleSet, Squares, TiedRule, WinRule, WonRule};

/// The first three facts: the board is won, lost or tied. The empty cells follow.
pub(super) const WON: u128 = 1;
pub(super) const LOST: u128 = 2;
pub(super) const TIED: u128 = 4;
/// A player's needs are one fact for each cell, each pair of cells in a line and each line, and
/// one for "cannot win here".
const NEEDS: usize = 9 + 24 + 8 + 1;
/// Where the facts start that only some rules have.
const SPECIAL: usize = 3 + 9 + 2 * NEEDS;

/// What matters about a small board under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stake {
    /// Who makes the first line in it.
    FirstLine,
    /// That, or else who has more marks.
    Majority,
    /// That, and afterwards the cells that are left, since they still send.
    Sends,
    /// Every line.
    EveryLine,
}

impl Stake {
    pub(super) fn of(rules: RuleSet) -> Self {
        match (rules.win(), rules.won(), rules.tied()) {
            (WinRule::Lines, ..) => Self::EveryLine,
            (_, WonRule::Stay, _) => Self::Sends,
            (.., TiedRule::Majority) => Self::Majority,
            _ => Self::FirstLine,
        }
    }

    /// The facts that hold for a board, as bits. Boards with the same facts play alike.
    pub(super) fn features(self, mine: Squares, theirs: Squares) -> u128 {
        let empty = !(mine | theirs);
        let cells = u128::from(empty.bits()) << 3;
        if self != Self::EveryLine && (mine.has_line() || theirs.has_line()) {
            let owner = if mine.has_line() { WON } else { LOST };
            return if self == Self::Sends { owner | cells } else { owner };
        }
        if empty.is_empty() {
            return TIED;
        }
        let special = match self {
            Self::Majority => 1 << (mine.len() + 8 - theirs.len()),
            Self::EveryLine => doubles(mine, empty) | doubles(theirs, empty) << 9,
            Self::FirstLine | Self::Sends => 0,
        };
        let needs = self.needs(mine, theirs) | self.needs(theirs, mine) << NEEDS;
        special << SPECIAL | needs << 12 | cells
    }

    /// The sets of empty cells that would give `mine` a line: where one line is enough, only the
    /// smallest.
    fn needs(self, mine: Squares, theirs: Squares) -> u128 {
        let last_cells = || last_cells(mine, !(mine | theirs));
        let winning = last_cells().fold(Squares::NONE, |all, cell| all | cell);
        let spoiling = if self == Self::EveryLine { theirs } else { theirs | winning };
        let mut facts = u128::from(winning.bits());
        for (index, line) in Squares::LINES.into_iter().enumerate() {
            if (line & spoiling).is_empty() && (line & mine).len() < 2 {
                facts |= match line.into_iter().position(|cell| mine.contains(cell)) {
                    Some(held) => 1 << (9 + 3 * index + held),
                    None => 1 << (9 + 24 + index),
                };
            }
        }
        if facts == 0 { 1 << (NEEDS - 1) } else { facts }
    }
}

/// For each line that `marks` lack one `empty` cell of, that cell.
fn last_cells(marks: Squares, empty: Squares) -> impl Iterator<Item = Squares> {
    let missing = Squares::LINES.into_iter().map(move |line| line & !marks);
    missing.filter(move |&cells| cells.len() == 1 && cells & empty == cells)
}

/// The `empty` cells that would complete two lines or more for `marks`.
fn doubles(marks: Squares, empty: Squares) -> u128 {
    let (mut once, mut twice) = (Squares::NONE, Squares::NONE);
    for cell in last_cells(marks, empty) {
        twice |= once & cell;
        once |= cell;
    }
    twice.bits().into()
}
