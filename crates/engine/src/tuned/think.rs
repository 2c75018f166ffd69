//! One whole search on one thread: deepening, proving, and knowing when to stop.

use super::root::Root;
use super::searcher::{Halted, Searcher};
use super::table::MAX_DEPTH;

/// What a search is asked for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Task {
    pub(super) lines: usize,
    /// With a depth, nothing is proven that lies beyond it.
    pub(super) depth: Option<u32>,
}

/// The nodes spent on a quicker win, a slower loss or a trickier draw, besides those that the proof
/// took.
const POLISHING: u64 = 150_000;

impl Searcher<'_> {
    /// Searches `root` until it is settled or halted, or `go_on` says no after a depth.
    pub(super) fn think(
        &mut self,
        root: &mut Root,
        Task { lines, depth }: Task,
        mut go_on: impl FnMut(&Root, u64) -> bool,
    ) -> Result<(), Halted> {
        if depth.is_none() {
            self.recall(root);
        }
        let mut next_proof = 0;
        while !root.is_settled(lines) {
            if depth.is_some_and(|depth| root.depth as u32 >= depth.min(MAX_DEPTH as u32))
                || !go_on(root, self.nodes)
            {
                return Ok(());
            }
            if root.depth == MAX_DEPTH {
                self.settle(root, lines)?;
                break;
            }
            self.deepen(root, lines)?;
            if depth.is_none() && self.nodes >= next_proof && self.nodes >= proof_cost(root) {
                self.within(self.nodes, |searcher| searcher.settle(root, lines));
                root.sort_by_proofs();
                next_proof = self.nodes * 3 / 2;
            }
        }
        if depth.is_some() {
            return Ok(());
        }
        let nodes = self.nodes / 2 + POLISHING;
        if lines == 1 && root.moves[0].least() == 0 {
            self.within(nodes, |searcher| searcher.set_trap(root));
        } else if root.moves[..lines].iter().any(|this| this.score != 0) {
            // The selective search finds a fairly short way soon; the full one finds the shortest.
            self.within(nodes, |searcher| {
                (root.depth..2 * i32::from(root.node.cells()))
                    .try_for_each(|_| searcher.deepen(root, lines))
            });
            root.sort_by_proofs();
            self.within(nodes, |searcher| searcher.shorten(root, lines));
        }
        Ok(())
    }
}

/// About the fewest nodes in which the solver has a chance: it grows with the cells left, and
/// shrinks when one side is far ahead.
fn proof_cost(root: &Root) -> u64 {
    let lead = root.moves[0].score.abs().min(1024) / 256;
    1 << (i32::from(root.node.cells()) / 2 - 3 - lead).max(0)
}
