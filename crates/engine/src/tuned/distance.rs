//! How soon a proven result comes: a full search to a fixed number of plies.

use super::node::Node;
use super::score::{INFINITE, WIN};
use super::searcher::{Halted, Searcher};
use super::table::{Bound, Entry};

/// Keep these entries apart from the others, and the winner's from the loser's.
const SALTS: [u64; 2] = [0x2545_f491_4f6c_dd1d, 0xd134_2543_de82_ef95];

impl Searcher<'_> {
    /// Whether the player to move, if they are the one who `attacks`, or else the opponent, can
    /// force a win within `plies`.
    pub(super) fn ends_within(
        &mut self,
        node: &Node,
        attacks: bool,
        plies: i32,
        ply: i32,
    ) -> Result<bool, Halted> {
        let for_winner = |score: i32| if attacks { score } else { -score };
        let (floor, ceiling) = node.bounds();
        let (least, most) = if attacks { (floor, ceiling) } else { (-ceiling, -floor) };
        if least >= WIN - plies || most <= 0 || plies == 0 || node.is_over() {
            return Ok(least >= WIN - plies);
        }
        let key = node.key() ^ SALTS[usize::from(attacks)];
        let entry = self.table.get(key);
        match entry {
            Some(entry) if entry.bound == Bound::AtLeast && entry.depth <= plies => {
                return Ok(true);
            }
            Some(entry) if entry.bound == Bound::AtMost && entry.depth >= plies => {
                return Ok(false);
            }
            _ => {}
        }

        self.expand(node, ply, INFINITE)?;
        let mut step = None;
        while let Some(child) = self.stack[ply as usize].pop_best() {
            let ends = for_winner(child.score.into()) >= WIN - plies
                || self.ends_within(
                    &node.play(child.step, self.expander.tables),
                    !attacks,
                    plies - 1,
                    ply + 1,
                )?;
            if ends == attacks {
                step = Some(child.step);
                break;
            }
        }
        let ends = step.is_some() == attacks;
        let bound = if ends { Bound::AtLeast } else { Bound::AtMost };
        self.table.put(key, Entry { score: 0, bound, depth: plies, step });
        Ok(ends)
    }
}
