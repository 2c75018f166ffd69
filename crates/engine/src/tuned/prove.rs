//! The solver: alpha-beta to the end of the game over win, draw and loss.
//!
//! The network only orders the moves, so it can make a proof slow but never wrong.

use super::node::{Node, Step};
use super::root::Root;
use super::score::INFINITE;
use super::searcher::{Halted, Searcher};
use super::table::{Bound, Entry, MAX_DEPTH};

/// A result for the player to move: -1, 0 or 1.
pub(super) type Value = i32;

/// What the solver has stored about a position.
#[derive(Clone, Copy)]
struct Known {
    least: Value,
    most: Value,
    step: Option<Step>,
}

/// Keeps the solver's entries apart from the search's.
const SALT: u64 = 0x5851_f42d_4c95_7f2d;

/// A value needs two bits of an entry's score. The other eleven hold more of the key, which makes
/// it 43 bits besides the table's index.
#[inline]
fn check(key: u64) -> i32 {
    (key >> 32) as i32 & 0x7ff
}

impl Searcher<'_> {
    /// The result of `node` with best play and a move that keeps it, unless `nodes` more run out.
    /// Its game must not be over.
    pub fn solve_within(&mut self, node: &Node, nodes: u64) -> Option<(Value, Step)> {
        let mut root = self.root(node);
        self.within(nodes, |searcher| searcher.solve_root(&mut root))?;
        Some((root.moves[0].least(), root.moves[0].child.step))
    }

    /// Settles the best move of `root`. A short search first finds the move and the result to try.
    pub(super) fn solve_root(&mut self, root: &mut Root) -> Result<(), Halted> {
        let scouting = 1 << (root.node.cells() / 2).saturating_sub(7).min(22);
        self.within(scouting, |searcher| {
            while !root.is_settled(1) && root.depth < MAX_DEPTH {
                searcher.deepen(root, 1)?;
            }
            Ok(())
        });
        root.sort_by_proofs();
        self.settle(root, 1)
    }

    /// Whether the player to move can force `goal` or better: 1 is a win and 0 a draw.
    pub(super) fn reaches(&mut self, node: &Node, goal: Value, ply: i32) -> Result<bool, Halted> {
        let (floor, ceiling) = node.bounds();
        if floor.signum() >= goal || ceiling.signum() < goal {
            return Ok(floor.signum() >= goal);
        }
        let key = node.key() ^ SALT;
        let mut known = self.known(key);
        if known.least >= goal || known.most < goal {
            self.nodes += 1;
            return Ok(known.least >= goal);
        }
        let before = self.nodes;
        let step = self.move_reaching(node, goal, ply, known.step)?;
        match step {
            Some(_) => (known.least, known.step) = (goal, step),
            None => known.most = goal - 1,
        }
        self.remember(key, known, self.nodes - before);
        Ok(step.is_some())
    }

    /// A move that forces `goal` or better.
    #[inline]
    fn move_reaching(
        &mut self,
        node: &Node,
        goal: Value,
        ply: i32,
        hint: Option<Step>,
    ) -> Result<Option<Step>, Halted> {
        self.expand(node, ply, INFINITE)?;
        let at = ply as usize;
        let reply_goal = 1 - goal;
        let mut keys = [0; 81];
        for (child, key) in self.stack[at].all().iter_mut().zip(&mut keys) {
            let score = i32::from(child.score);
            if child.settled {
                if score.signum() >= goal {
                    return Ok(Some(child.step));
                }
                continue;
            }
            let next = node.play(child.step, self.expander.tables);
            *key = next.key() ^ SALT;
            self.table.prefetch(*key);
            // Of two moves that work, the one that leaves less to prove is better.
            let replies = next
                .grid()
                .required()
                .map_or(next.cells().into(), |board| next.grid().empty(board).len());
            let size =
                self.p[21] * i32::from(next.cells()) + self.p[22] * super::pvs::log(replies as i32);
            child.order = if hint == Some(child.step) { i16::MAX } else { (score - size) as i16 };
        }
        for (index, key) in keys.into_iter().enumerate().take(self.stack[at].all().len()) {
            let child = self.stack[at].all()[index];
            if !child.settled && self.known(key).most < reply_goal {
                return Ok(Some(child.step));
            }
        }
        while let Some(child) = self.stack[at].pop_best() {
            if child.settled {
                continue;
            }
            if !self.reaches(&node.play(child.step, self.expander.tables), reply_goal, ply + 1)? {
                return Ok(Some(child.step));
            }
        }
        Ok(None)
    }

    #[inline]
    fn known(&self, key: u64) -> Known {
        let mut known = Known { least: -1, most: 1, step: None };
        if let Some(entry) = self.table.get(key).filter(|entry| entry.score >> 2 == check(key)) {
            let value = (entry.score & 3) - 1;
            known.least = if entry.is_floor() { value } else { -1 };
            known.most = if entry.is_ceiling() { value } else { 1 };
            known.step = entry.step;
        }
        known
    }

    #[inline]
    fn remember(&self, key: u64, known: Known, work: u64) {
        let (value, bound) = match (known.least, known.most) {
            (least, most) if least == most => (least, Bound::Exactly),
            (least, 1) => (least, Bound::AtLeast),
            (_, most) => (most, Bound::AtMost),
        };
        let depth = (work + 1).ilog2() as i32;
        self.table.put(
            key,
            Entry { score: check(key) << 2 | (value + 1), bound, depth, step: known.step },
        );
    }
}
