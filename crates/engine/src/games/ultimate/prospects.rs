//! Who is likely to get each board, and what that adds up to if the boards are independent.

use std::sync::LazyLock;

use ninefold_rules::{BoardState, ByPlayer, Game, Player, Position, Square, Squares, TiedRule};

use super::small_board;

/// For each board, the chance that a player will own it, and that both will share it.
pub(super) struct Prospects {
    owns: ByPlayer<[f32; 9]>,
    shared: [f32; 9],
}

impl Prospects {
    #[inline]
    pub(super) fn of(position: &Position) -> Self {
        let (grid, tied) = (position.grid(), position.rules().tied());
        let mut this = Self { owns: ByPlayer::default(), shared: [0.0; 9] };
        for board in Square::ALL {
            let at = board.index();
            match position.board(board) {
                BoardState::Owned(owner) => this.owns[owner][at] = 1.0,
                BoardState::Claimable => this.owns[position.turn()][at] = 1.0,
                BoardState::Shared => this.shared[at] = 1.0,
                BoardState::Tied => {}
                BoardState::Undecided => {
                    let odds = small_board::odds(grid, board);
                    let tie = odds.tie[Player::X] + odds.tie[Player::O];
                    this.shared[at] = if tied == TiedRule::Both { tie } else { 0.0 };
                    for player in Player::ALL {
                        let from_tie = match tied {
                            TiedRule::Neither | TiedRule::Both => 0.0,
                            TiedRule::Majority => odds.tie[player],
                            TiedRule::Clear => 0.3 * tie,
                            TiedRule::Claim => 0.5 * tie,
                        };
                        this.owns[player][at] = odds.win[player] + from_tie;
                    }
                }
            }
        }
        this
    }

    /// Moves `board` this `part` of the way to being `player`'s.
    #[inline]
    pub(super) fn lean(&mut self, board: Square, player: Player, part: f32) {
        let at = board.index();
        self.owns[player][at] += part * (1.0 - self.owns[player][at]);
        self.owns[!player][at] *= 1.0 - part;
        self.shared[at] *= 1.0 - part;
    }

    /// The one of `boards` that `player` gains most by taking now.
    #[inline]
    pub(super) fn least_sure(&self, boards: Squares, player: Player) -> Option<Square> {
        let hold = |board: &Square| self.owns[player][board.index()];
        boards.into_iter().min_by(|a, b| hold(a).total_cmp(&hold(b)))
    }

    /// The expected number of `player`'s boards.
    #[inline]
    pub(super) fn boards(&self, player: Player) -> f32 {
        self.owns[player].iter().sum()
    }

    /// The chance that `player` ends with a line of boards, or else with any five if `or_five`.
    /// Shared boards count towards the five, which overrates a player who needs them for it.
    #[inline]
    pub(super) fn goal(&self, player: Player, or_five: bool) -> f32 {
        // Which sets of boards win: a row for each set of the last four, a column for the rest.
        static WINS: LazyLock<[[[f32; 32]; 16]; 2]> = LazyLock::new(|| {
            let mut wins = [[[0.0; 32]; 16]; 2];
            for bits in 0..512 {
                let set = Squares::from_bits(bits as u16);
                wins[0][bits / 32][bits % 32] = set.has_line().into();
                wins[1][bits / 32][bits % 32] = (set.has_line() || set.len() >= 5).into();
            }
            wins
        });
        let chance = |at: usize| self.owns[player][at] + self.shared[at];
        let mut rows = [1.0; 16];
        for bit in 0..4 {
            for set in 0..1 << bit {
                rows[set | 1 << bit] = rows[set] * chance(5 + bit);
                rows[set] *= 1.0 - chance(5 + bit);
            }
        }
        let mut columns = [0.0; 32];
        for (weight, row) in rows.into_iter().zip(&WINS[usize::from(or_five)]) {
            columns.iter_mut().zip(row).for_each(|(sum, wins)| *sum += weight * wins);
        }
        for bit in (0..5).rev() {
            for set in 0..1 << bit {
                columns[set] += (columns[set | 1 << bit] - columns[set]) * chance(bit);
            }
        }
        columns[0]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_of_a_goal_is_the_share_of_the_sets_of_boards_that_reach_it() {
        let chances = |owns| Prospects { owns: ByPlayer::new(owns, [0.0; 9]), shared: [0.0; 9] };
        // Of the 512 sets, 282 hold a line, and 30 more hold five boards.
        let even = chances([0.5; 9]);
        assert_eq!(even.goal(Player::X, false), 282.0 / 512.0);
        assert_eq!(even.goal(Player::X, true), 312.0 / 512.0);
        assert_eq!(even.goal(Player::O, true), 0.0);
        let diagonal = chances([0.0, 0.0, 0.5, 0.0, 1.0, 0.0, 0.25, 0.0, 0.0]);
        assert_eq!(diagonal.goal(Player::X, false), 0.125);
    }
}
