//! How each of the 3⁹ small boards is likely to end.
//!
//! The model is that either player is as likely to mark the board next, and chooses a cell half
//! for its worth there and half for reasons that lie elsewhere.

use std::sync::LazyLock;

use ninefold_rules::{ByPlayer, Grid, Player, Square, Squares};

const PATTERNS: usize = 3usize.pow(9);
/// The chance that the game lasts until the next mark in a board.
const LASTS: f32 = 0.94;

/// The chances of a board that nobody has won yet.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Odds {
    /// That a player makes a line first.
    pub(super) win: ByPlayer<f32>,
    /// That it fills without one, and the player has more marks in it.
    pub(super) tie: ByPlayer<f32>,
}

/// The odds of a board without a line.
#[inline]
pub(super) fn odds(grid: &Grid, board: Square) -> Odds {
    static TABLE: LazyLock<Vec<[f32; 4]>> = LazyLock::new(|| {
        let ending = |x: Squares, o: Squares| match (x.has_line(), o.has_line()) {
            (true, _) => Some([1.0, 0.0, 0.0, 0.0]),
            (_, true) => Some([0.0, 1.0, 0.0, 0.0]),
            _ if x | o != Squares::ALL => None,
            _ => Some([0.0, 0.0, f32::from(x.len() > 4), f32::from(o.len() > 4)]),
        };
        tabulate(LASTS, ending, |[x, o, ..]| x - o)
    });
    let [win_x, win_o, tie_x, tie_o] = TABLE[pattern_of(grid, board)];
    Odds { win: ByPlayer::new(win_x, win_o), tie: ByPlayer::new(tie_x, tie_o) }
}

/// How many more three-in-a-rows than O can X expect in a board, once it is full?
#[inline]
pub(super) fn lead_in_lines(grid: &Grid, board: Square) -> f32 {
    static TABLE: LazyLock<Vec<[f32; 1]>> = LazyLock::new(|| {
        let lines = |marks: Squares| marks.lines().count() as f32;
        let ending = |x, o| (x | o == Squares::ALL).then(|| [lines(x) - lines(o)]);
        tabulate(1.0, ending, |[lead]| lead)
    });
    TABLE[pattern_of(grid, board)][0]
}

/// The expected `ending` of each pattern, where X likes a high `worth` and O a low one.
fn tabulate<const N: usize>(
    lasts: f32,
    ending: impl Fn(Squares, Squares) -> Option<[f32; N]>,
    worth: impl Fn([f32; N]) -> f32,
) -> Vec<[f32; N]> {
    let mut table = vec![[0.0; N]; PATTERNS];
    // A further mark makes a higher pattern, so those that follow are always known.
    for at in (0..PATTERNS).rev() {
        let [x, o] = [1, 2].map(|digit| {
            let marked = |cell: &Square| at / ternary((*cell).into()) % 3 == digit;
            Square::ALL.into_iter().filter(marked).collect::<Squares>()
        });
        if let Some(values) = ending(x, o) {
            table[at] = values;
            continue;
        }
        let empty = !(x | o);
        for (digit, sign) in [(1, 1.0), (2, -1.0)] {
            let after = |cell: Square| at + digit * ternary(cell.into());
            let liking = |next: &usize| sign * worth(table[*next]);
            let best = empty.into_iter().map(after).max_by(|a, b| liking(a).total_cmp(&liking(b)));
            // Equally good cells share the choice, so that mirrored boards get the same odds.
            let least = best.as_ref().map_or(0.0, liking) - 1e-4;
            let good: Squares =
                empty.into_iter().filter(|&it| liking(&after(it)) >= least).collect();
            for cell in empty {
                let chosen = f32::from(good.contains(cell)) / good.len() as f32;
                let chance = lasts * (chosen + 1.0 / empty.len() as f32) / 4.0;
                let next = table[after(cell)];
                for (value, next) in table[at].iter_mut().zip(next) {
                    *value += chance * next;
                }
            }
        }
    }
    table
}

#[inline]
fn pattern_of(grid: &Grid, board: Square) -> usize {
    ternary(grid.marks(Player::X, board)) + 2 * ternary(grid.marks(Player::O, board))
}

/// The set's bits, read in base three.
#[inline]
fn ternary(cells: Squares) -> usize {
    static TABLE: [u16; 512] = {
        let mut table = [0; 512];
        let mut bits = 1;
        while bits < table.len() {
            table[bits] = 3 * table[bits / 2] + bits as u16 % 2;
            bits += 1;
        }
        table
    };
    TABLE[usize::from(cells.bits())].into()
}
