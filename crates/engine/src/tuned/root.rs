//! Iterative deepening over the moves of the position asked about.

use super::expand::{Child, Children};
use super::node::{Node, Step};
use super::prove::Value;
use super::pvs::Window;
use super::score::{INFINITE, MAX_ESTIMATE, WIN, is_loss, is_win};
use super::searcher::{Halted, Searcher};
use super::table::MAX_DEPTH;

/// How far from its last score the next depth of an even position is expected to land.
const ASPIRATION: i32 = 57;

/// A legal move and what is known of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct RootMove {
    pub(super) child: Child,
    pub(super) score: i32,
    /// Proven: the true score is no lower.
    pub(super) floor: i32,
    /// Proven: the true score is no higher.
    pub(super) ceiling: i32,
    pub(super) nodes: u64,
}

impl RootMove {
    /// The worst result that it may have.
    pub(super) fn least(&self) -> Value {
        self.floor.signum()
    }

    /// The best result that it may have.
    pub(super) fn most(&self) -> Value {
        self.ceiling.signum()
    }

    /// Whether it is proven to win, draw or lose.
    pub(super) fn is_proven(&self) -> bool {
        self.least() == self.most()
    }
}

/// A position with its moves, best first.
pub(super) struct Root {
    pub(super) node: Node,
    pub(super) moves: Vec<RootMove>,
    /// The last depth that was searched in full.
    pub(super) depth: i32,
}

impl Searcher<'_> {
    /// Scores the moves of `node`, whose game is not over, to depth one.
    pub(super) fn root(&mut self, node: &Node) -> Root {
        let mut children = Children::NONE;
        self.expander.expand(node, node.grid().choices(), INFINITE, &mut children);
        self.nodes += children.all().len() as u64;
        let moves = std::iter::from_fn(|| children.pop_best()).map(|child| {
            let score = i32::from(child.score);
            let (floor, ceiling) = if child.settled { (score, score) } else { (-WIN, WIN) };
            RootMove { child, score, floor, ceiling, nodes: 0 }
        });
        Root { node: *node, moves: moves.collect(), depth: 1 }
    }

    /// Searches the best `lines` moves one ply deeper. If it is halted, they are still in order.
    pub(super) fn deepen(&mut self, root: &mut Root, lines: usize) -> Result<(), Halted> {
        let depth = (root.depth + 1).min(MAX_DEPTH);
        for line in 0..lines.min(root.moves.len()) {
            let found = self.aspire(&root.node, &mut root.moves[line..], depth);
            let place =
                root.moves[..line].partition_point(|other| other.score >= root.moves[line].score);
            root.moves[place..=line].rotate_right(1);
            found?;
        }
        root.depth = depth;
        Ok(())
    }

    /// Puts the best of `moves` first, with a window that starts narrow around the last score.
    fn aspire(&mut self, node: &Node, moves: &mut [RootMove], depth: i32) -> Result<(), Halted> {
        let guess = moves[0].score;
        let mut width = ASPIRATION + guess.abs() / 8;
        let widened =
            |bound: i32| if bound.abs() > MAX_ESTIMATE { INFINITE * bound.signum() } else { bound };
        let (mut alpha, mut beta) = match depth {
            ..4 => (-INFINITE, INFINITE),
            _ if guess.abs() > MAX_ESTIMATE => (guess - 1, INFINITE),
            _ => (widened(guess - width), widened(guess + width)),
        };
        loop {
            let score =
                self.search_root(node, moves, Window { alpha, beta, depth: depth - 1, ply: 1 })?;
            width *= 2;
            if score <= alpha {
                alpha = if is_win(score) { score - 1 } else { widened(score - width) };
            } else if score >= beta {
                beta = if is_loss(score) { INFINITE } else { widened(score + width) };
            } else {
                return Ok(());
            }
        }
    }

    fn search_root(
        &mut self,
        node: &Node,
        moves: &mut [RootMove],
        mut window: Window,
    ) -> Result<i32, Halted> {
        let mut best = -INFINITE;
        for index in 0..moves.len() {
            let before = self.nodes;
            let this = &mut moves[index];
            let score = if this.floor == this.ceiling || this.ceiling <= window.alpha {
                this.ceiling
            } else if index == 0 {
                self.search_child(node, this.child, window)?
            } else {
                let reduction = (index as i32 + 1).ilog2() as i32 * window.depth * 5 / 64;
                self.search_later_child(node, this.child, window, reduction)?
            };
            let score = score.clamp(this.floor, this.ceiling);
            this.nodes += self.nodes - before;
            if is_win(score) && score > window.alpha {
                this.floor = score;
            } else if is_loss(score) && score < window.beta {
                this.ceiling = score;
            }
            if index == 0 || score > window.alpha || is_loss(score) {
                this.score = score;
            }
            best = best.max(score);
            if score > window.alpha {
                moves[..=index].rotate_right(1);
                window.alpha = score;
                if score >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    /// The best move of `node`, whose game is not over, with its score, for self-play. It deepens
    /// until it has a proof or has used `nodes`, and gives up a depth at `most`.
    pub fn quick_search(&mut self, node: &Node, nodes: u64, most: u64) -> (Step, i32) {
        self.table.start_search();
        let enough = self.nodes + nodes;
        let mut root = self.root(node);
        self.within(most, |searcher| {
            while searcher.nodes < enough && root.depth < MAX_DEPTH && !root.is_settled(1) {
                searcher.deepen(&mut root, 1)?;
            }
            Ok(())
        });
        root.sort_by_proofs();
        (root.moves[0].child.step, root.moves[0].score)
    }
}
