//! A position as a network sees it.

use std::sync::LazyLock;

use ninefold_rules::{Game, Grid, Player, Position, RuleSet, Square, Squares, Tiebreak, WinRule};

use super::pattern::{Pattern, Patterns};
use super::weights::head_index;

/// More free moves than this count as this many.
const FREE_MOVES: u8 = 2;
/// A greater lead in small lines counts as this.
const LEAD: usize = 8;

/// All that a network is told about a position, from the side of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inputs {
    /// The nine boards.
    pub boards: [Pattern; 9],
    /// The board that the player was sent to.
    pub required: Option<Square>,
    /// Under rules with a count that the patterns do not show, which row stands for it.
    pub tally: Option<u8>,
    /// The head that judges it.
    pub head: u8,
}

impl Inputs {
    /// `position` for a network that is trained for `rules`.
    #[inline]
    pub fn of(position: &Position, rules: RuleSet) -> Self {
        let (grid, us) = (position.grid(), position.turn());
        let tally = if rules.win() == WinRule::Lines {
            Some((LEAD + lines(grid, us)).saturating_sub(lines(grid, !us)).min(2 * LEAD) as u8)
        } else if rules.free_moves() > 0 {
            let left = |player| position.free_moves_left()[player].min(FREE_MOVES);
            Some(left(us) * (FREE_MOVES + 1) + left(!us))
        } else {
            None
        };
        let boards_break_ties =
            rules.fits_grid() && position.rules().tiebreak() == Tiebreak::Boards;
        Self {
            boards: Patterns::of(rules).boards(grid, us),
            required: grid.required(),
            tally,
            head: head_index(boards_break_ties, grid.playable_cells() as u8) as u8,
        }
    }
}

/// The three-in-a-rows that `player` has inside the small boards.
#[inline]
fn lines(grid: &Grid, player: Player) -> usize {
    static COUNTS: LazyLock<[u8; 512]> = LazyLock::new(|| {
        std::array::from_fn(|bits| Squares::from_bits(bits as u16).lines().count() as u8)
    });
    let counts = &*COUNTS;
    let count = |&board| usize::from(counts[usize::from(grid.marks(player, board).bits())]);
    Square::ALL.iter().map(count).sum()
}
