//! Qubic: what a position is worth, and wins by threat after threat.

pub(crate) mod forcing;
pub(crate) mod strategy;

use ninefold_rules::{Game, Qubic, QubicCell};

use super::{Forced, Knowledge, shares_of_two};
use crate::job::Random;

/// What a line that only one player has marked is worth to the mover, and to the other, in
/// log-odds by its number of marks.
const MOVERS_LINE: [f32; 4] = [0.0, 0.05, 0.22, 0.0];
const OTHERS_LINE: [f32; 4] = [0.0, 0.05, 0.17, 0.0];
/// What having the move is worth.
const TEMPO: f32 = 0.15;
/// The log-odds of a win that is only a move or two away.
const AS_GOOD_AS_WON: f32 = 7.0;

impl Knowledge for Qubic {
    type Shares = [f32; 2];

    const TRUST: f32 = 0.95;
    const EXPLORATION: f32 = 0.15;

    #[inline]
    fn estimate(&self, _: &mut Random) -> [f32; 2] {
        shares_of_two(self.turn(), log_odds(self.marks(self.turn()), self.marks(!self.turn())))
    }

    fn forced_win(&self, nodes: &mut u64) -> Option<Forced<QubicCell>> {
        let moves = forcing::threats_to_win(self, forcing::WIDE, nodes)?;
        let is_won = self.after(moves[0]).result().is_some();
        Some(Forced { first: moves[0], plies: if is_won { 1 } else { 2 * moves.len() as u16 + 1 } })
    }

    fn stored_move(&self) -> Option<QubicCell> {
        strategy::find(self)
    }

    fn sure_move(&self) -> Option<QubicCell> {
        self.stored_move()
            .or_else(|| Some(forcing::threats_to_win(self, forcing::LONG_LOOK, &mut 0)?[0]))
    }
}

/// For the player to move, once the blocks that are forced have been made.
pub fn log_odds(mover: u64, other: u64) -> f32 {
    let (mut worth, mut wins, mut threats) = (TEMPO, 0, 0);
    for line in Qubic::LINES {
        match (line & mover, line & other) {
            (own, 0) => {
                let marks = count(own);
                worth += MOVERS_LINE[marks];
                wins |= if marks == 3 { line & !own } else { 0 };
            }
            (0, theirs) => {
                let marks = count(theirs);
                worth -= OTHERS_LINE[marks];
                threats |= if marks == 3 { line & !theirs } else { 0 };
            }
            _ => {}
        }
    }
    match count(threats) {
        _ if wins != 0 => AS_GOOD_AS_WON,
        0 => worth,
        1 => -log_odds(other, mover | threats),
        _ => -AS_GOOD_AS_WON,
    }
}

/// The number of cells in a set, up to three. A portable build has no instruction for it.
#[inline]
fn count(cells: u64) -> usize {
    let but_one = cells & cells.wrapping_sub(1);
    let but_two = but_one & but_one.wrapping_sub(1);
    usize::from(cells != 0) + usize::from(but_one != 0) + usize::from(but_two != 0)
}
