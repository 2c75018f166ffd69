//! Scores the moves of a position with the network, a board at a time.

use ninefold_rules::{Square, Squares};

use super::node::{Node, Step};
use super::score::{MAX_ESTIMATE, WIN, delayed};
use crate::cache::prefetch;
use crate::net::{Accumulator, BATCH, Network, Patterns, Query, Scratch};

/// A move with the score that it gives its player, proofs counting plies from before the move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Child {
    pub(super) step: Step,
    pub(super) score: i16,
    /// Whether the score is the last word, so that there is nothing to search.
    pub(super) settled: bool,
    /// Children are tried from the highest down.
    pub(super) order: i16,
}

/// The children of one position.
pub(super) struct Children {
    list: [Child; 81],
    len: usize,
}

impl Children {
    pub(super) const NONE: Self = Self {
        list: [Child {
            step: Step { board: Square::TopLeft, cell: Square::TopLeft },
            score: 0,
            settled: false,
            order: 0,
        }; 81],
        len: 0,
    };

    #[inline]
    pub(super) fn all(&mut self) -> &mut [Child] {
        &mut self.list[..self.len]
    }

    /// Takes out the child with the highest order.
    #[inline]
    pub(super) fn pop_best(&mut self) -> Option<Child> {
        let ranks = self
            .all()
            .iter()
            .enumerate()
            .map(|(at, child)| i32::from(child.order) << 8 | at as i32);
        let best = (ranks.max()? & 0xff) as usize;
        self.len -= 1;
        let last = self.list[self.len];
        Some(std::mem::replace(&mut self.list[best], last))
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub(super) fn push(&mut self, child: Child) {
        self.list[self.len] = child;
        self.len += 1;
    }

    /// Puts `child` back, to come after all others, unless that has been done once already.
    pub(super) fn put_off(&mut self, child: Child) -> bool {
        let is_new = child.order > i16::MIN;
        if is_new {
            self.push(Child { order: i16::MIN, ..child });
        }
        is_new
    }

    #[inline]
    fn push_scored(&mut self, step: Step, score: i32, settled: bool) {
        self.push(Child { step, score: score as i16, settled, order: score as i16 });
    }
}

/// One thread's use of the network.
pub(super) struct Expander<'a> {
    pub(super) network: &'a Network,
    pub(super) tables: &'static Patterns,
    all_boards: Accumulator,
    other_boards: Accumulator,
    scratch: Scratch,
}

impl<'a> Expander<'a> {
    pub(super) fn new(network: &'a Network) -> Self {
        let empty = Default::default();
        Self {
            network,
            tables: Patterns::get(),
            all_boards: empty,
            other_boards: empty,
            scratch: Scratch::NEW,
        }
    }

    /// Makes `children` the scored moves of `node` in `boards`. It stops after the first board
    /// that has a move which scores `enough`.
    pub(super) fn expand(
        &mut self,
        node: &Node,
        boards: Squares,
        enough: i32,
        children: &mut Children,
    ) {
        let grid = node.grid();
        let danger = node.decisive_boards(!grid.turn());
        children.clear();
        self.network.sum(node.patterns(!grid.turn()), &mut self.all_boards);
        for board in boards {
            if self.expand_board(node, board, danger, children) >= enough {
                break;
            }
        }
    }

    /// Every child differs from `node` in this board and in the send, so it costs two rows on top
    /// of the other boards' sum. The opponent wins at once if allowed into a board in `danger`.
    #[inline]
    fn expand_board(
        &mut self,
        node: &Node,
        board: Square,
        danger: Squares,
        children: &mut Children,
    ) -> i32 {
        let (network, grid) = (self.network, node.grid());
        let (mover, other) = (grid.turn(), !grid.turn());
        let patterns = node.patterns(other);
        let after = self.tables.after_their_move(patterns[board.index()]);
        let empty = grid.empty(board);
        let closing = if empty.len() == 1 { empty } else { grid.winning_cells(mover, board) };
        let threats = grid.winning_cells(other, board);
        let head = network.head(node.head_with(node.cells() - 1));

        let mut queries = [Query { rows: [network.send_row(None); 2], head }; BATCH];
        let mut cells = [board; BATCH];
        let mut asked = 0;
        let mut best = -WIN;
        let mut settle = |cell: Square, score: i32| {
            best = best.max(score);
            children.push_scored(Step { board, cell }, score, true);
        };
        let mut ask = |cell: Square, open: Squares, head| {
            let pattern = after[cell.index()];
            let target = if cell == board { pattern } else { patterns[cell.index()] };
            let send = network.send_row(open.contains(cell).then_some((cell, target)));
            let rows = [network.row(board, pattern), send];
            rows.into_iter().flatten().for_each(prefetch);
            queries[asked] = Query { rows, head };
            cells[asked] = cell;
            asked += 1;
        };

        for cell in closing {
            let child = node.play(Step { board, cell }, self.tables);
            match child.bounds() {
                (floor, ceiling) if floor == ceiling => settle(cell, delayed(-floor, 1)),
                _ => ask(cell, child.grid().open(), network.head(child.head())),
            }
        }
        for cell in empty & !closing {
            if !danger.is_empty() {
                let blocked = threats.without(cell).is_empty();
                let danger = if blocked { danger.without(board) } else { danger };
                let choices = if grid.open().contains(cell) { cell.into() } else { grid.open() };
                if !(danger & choices).is_empty() {
                    settle(cell, 2 - WIN);
                    continue;
                }
            }
            ask(cell, grid.open(), head);
        }

        let mut results = [0; BATCH];
        network.remove(&self.all_boards, board, patterns[board.index()], &mut self.other_boards);
        network.forward(&self.other_boards, &queries[..asked], 0, &mut self.scratch, &mut results);
        for (&cell, result) in cells[..asked].iter().zip(results) {
            let score = (-result).clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
            best = best.max(score);
            children.push_scored(Step { board, cell }, score, false);
        }
        best
    }
}
