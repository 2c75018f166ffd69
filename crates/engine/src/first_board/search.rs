//! Proof-number search, with first numbers from the [`Model`].
//!
//! The tree is kept whole and has no table, so no result rests on a hash. A position is decided
//! only by the rules: it is won if some safe move leads to a lost one, and lost if all lead to won
//! ones. A draw counts as a win for one chosen player.

use ninefold_rules::{Grid, Move, Player, Square};

use super::model::{Model, from_bits, to_bits};
use super::moves::{after, safe_moves};

const WON: [f32; 2] = [0.0, f32::INFINITY];
const LOST: [f32; 2] = [f32::INFINITY, 0.0];

/// A position in which the player to move cannot win at once.
#[derive(Debug)]
pub struct Node {
    /// The move that led here.
    pub mv: Move,
    /// The work that seems to be left in proving that the player to move wins, and loses.
    pub left: [f32; 2],
    /// The positions opened from here.
    work: u32,
    /// The safe moves; of a won position, only the one that wins.
    pub children: Box<[Node]>,
}

impl Node {
    fn new(mv: Move, left: [f32; 2]) -> Self {
        Self { mv, left, work: 0, children: Box::default() }
    }

    /// A position of which nothing is known.
    pub fn root() -> Self {
        Self::new(Move::new(Square::Centre, Square::Centre), [1.0; 2])
    }

    /// Whether the player to move wins, once that is proven.
    pub fn wins(&self) -> Option<bool> {
        self.left.contains(&0.0).then_some(self.left[0] == 0.0)
    }

    /// The move that seems best.
    pub fn best(&self) -> Option<&Self> {
        self.children.iter().max_by(|a, b| a.appeal().total_cmp(&b.appeal()))
    }

    /// How good the move to here looks to the player who made it, in bits.
    fn appeal(&self) -> f32 {
        to_bits(self.left[0]) - to_bits(self.left[1])
    }

    /// Lets go of the tree below, and counts its nodes.
    fn prune(&mut self) -> usize {
        std::mem::take(&mut self.children).iter_mut().map(|child| 1 + child.prune()).sum()
    }
}

/// One search.
#[derive(Debug)]
pub struct Search<'a> {
    model: &'a Model,
    /// The player for whom a draw is as good as a win.
    content: Player,
    /// The player whose proofs are kept.
    keeper: Option<Player>,
    /// The nodes that may still be added. Below zero, branches that wait are pruned.
    room: isize,
    /// The positions examined.
    pub nodes: u64,
}

impl<'a> Search<'a> {
    /// A search in about `bytes` of memory, besides the proofs of the `keeper`.
    pub fn new(model: &'a Model, content: Player, keeper: Option<Player>, bytes: usize) -> Self {
        Self { model, content, keeper, room: (bytes / size_of::<Node>()) as isize, nodes: 0 }
    }

    /// Opens up to `effort` positions below an unsolved `node`, and says how many.
    pub fn grow(&mut self, node: &mut Node, grid: &Grid, effort: u32) -> u32 {
        let mut done = 0;
        while done < effort && node.wins().is_none() {
            let mut step = 1;
            match Self::select(node) {
                None => self.open(node, grid),
                Some(chosen) => {
                    if self.room < 0 {
                        let others = node.children.iter_mut().enumerate();
                        let waiting =
                            others.filter(|(at, it)| *at != chosen && it.wins().is_none());
                        self.room += waiting.map(|(_, it)| it.prune()).sum::<usize>() as isize;
                    }
                    let child = &mut node.children[chosen];
                    // Work comes in growing shares, so that few walks start from the root.
                    let share = 1 + child.work / 2;
                    step = self.grow(child, &after(grid, child.mv), share.min(effort - done));
                }
            }
            done += step;
            node.work = node.work.saturating_add(step);
            self.back_up(node, grid);
        }
        done
    }

    /// The move to look at next: the likely winner's cheapest, or the other's most stubborn.
    fn select(node: &Node) -> Option<usize> {
        let is_winning = node.left[0] < node.left[1];
        let urge = |child: &Node| if is_winning { -child.left[1] } else { child.appeal() };
        let open = node.children.iter().enumerate().filter(|(_, it)| it.wins().is_none());
        open.max_by(|a, b| urge(a.1).total_cmp(&urge(b.1))).map(|(at, _)| at)
    }

    fn open(&mut self, node: &mut Node, grid: &Grid) {
        let mut children = Vec::with_capacity(grid.count_moves());
        for mv in safe_moves(grid) {
            self.nodes += 1;
            let left = self.ending(&after(grid, mv)).unwrap_or([1.0; 2]);
            if left == LOST {
                children = vec![Node::new(mv, LOST)];
                break;
            }
            children.push(Node::new(mv, left));
        }
        for child in children.iter_mut().filter(|child| child.wins().is_none()) {
            child.left = self.model.bits(&after(grid, child.mv)).map(from_bits);
        }
        self.room -= children.len() as isize;
        node.children = children.into();
    }

    /// The result if there is no safe move.
    #[inline]
    fn ending(&self, grid: &Grid) -> Option<[f32; 2]> {
        let is_content = grid.open().is_empty() && grid.turn() == self.content;
        safe_moves(grid).next().is_none().then_some(if is_content { WON } else { LOST })
    }

    fn back_up(&mut self, node: &mut Node, grid: &Grid) {
        let (win, loss) = node.children.iter().fold((f32::INFINITY, 0.0), |(win, loss), child| {
            (child.left[1].min(win), loss + child.left[0])
        });
        node.left = if win == 0.0 {
            WON
        } else if loss == 0.0 {
            LOST
        } else {
            [win + 1.0, loss + 1.0]
        };
        let Some(wins) = node.wins() else { return };
        let winner = if wins { grid.turn() } else { !grid.turn() };
        if wins {
            let mut others = std::mem::take(&mut node.children).into_vec();
            let winning = others.iter().position(|child| child.left == LOST);
            node.children = winning.map(|at| others.swap_remove(at)).into_iter().collect();
            self.room += others.iter_mut().map(|it| 1 + it.prune()).sum::<usize>() as isize;
        }
        if self.keeper != Some(winner) {
            self.room += node.children.iter_mut().map(Node::prune).sum::<usize>() as isize;
        }
    }
}
