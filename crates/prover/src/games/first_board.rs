//! Jobs under the rules where the first board wins. The engine's search keeps its whole proof, so
//! that has only to be written down.

use ninefold_engine::proving::first_board::{MODEL, Node, Search, after, model};
use ninefold_engine::{Stop, Verdict};
use ninefold_rules::{Grid, Move, Position, Squares};

use crate::certificate::push_move;
use crate::job::{Finding, Job};

/// The nodes that a proof takes for each move that the model expects of it.
const NODES_PER_MOVE: f64 = 3.0;
/// The positions opened between two looks at the limits.
const STRIDE: u32 = 500;
/// A job that seems too large spends one part in so many of its effort on the choice of a move.
const CHOOSING: u64 = 100;
const MEMORY: usize = 1 << 30;

pub(super) fn guess(position: &Position) -> Verdict {
    let [win, loss] = MODEL.bits(position.grid());
    if win < loss { Verdict::Win } else { Verdict::Loss }
}

pub(super) fn attempt(job: &Job<Position>, nodes: &mut u64, stop: &Stop) -> Finding<Move> {
    let (grid, prover) = (job.position.grid(), job.position.turn());
    let content = if job.goal.or_draw { prover } else { !prover };
    let (mut search, mut root) = (Search::new(&MODEL, content, Some(prover), MEMORY), Node::root());
    let cost = |size: f32| f64::from(size) * NODES_PER_MOVE;
    let smaller = MODEL.bits(grid).into_iter().fold(f32::INFINITY, f32::min);
    let is_large = cost(model::from_bits(smaller)) > job.effort as f64 / 2.0;
    let effort = if is_large { job.effort / CHOOSING } else { job.effort };
    search.grow(&mut root, grid, 1);
    while root.wins().is_none() && search.nodes < effort && !stop.is_stopped() {
        search.grow(&mut root, grid, STRIDE);
    }
    *nodes = search.nodes;
    match root.wins() {
        Some(true) => {
            let mut bytes = Vec::new();
            write(&root, grid, &mut bytes);
            Finding::Proven(bytes)
        }
        Some(false) => Finding::Refuted,
        None => {
            let open = root.children.iter().filter(|child| child.wins().is_none());
            let mut moves: Vec<_> = open.map(|child| (child.mv, cost(child.left[1]))).collect();
            moves.sort_by(|a, b| a.1.total_cmp(&b.1));
            Finding::Split(moves)
        }
    }
}

/// The tree lacks just the replies that allow a win at once, which the checker finds by itself.
fn write(won: &Node, grid: &Grid, bytes: &mut Vec<u8>) {
    let Some(chosen) = won.children.first() else { return };
    let before = |set: Squares, limit: usize| set & Squares::from_bits((1 << limit) - 1);
    let Move { board, cell } = chosen.mv;
    let boards = before(grid.choices(), board.index()).into_iter();
    let cells = before(grid.empty(board), cell.map_or(0, |cell| cell.index()));
    push_move(bytes, boards.map(|board| grid.empty(board).len()).sum::<usize>() + cells.len());
    let next = after(grid, chosen.mv);
    chosen.children.iter().for_each(|reply| write(reply, &after(&next, reply.mv), bytes));
}
