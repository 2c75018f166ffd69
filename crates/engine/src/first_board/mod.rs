//! The solver of the rules under which the first small board wins.

pub(crate) mod inputs;
pub mod model;
pub(crate) mod moves;
pub(crate) mod search;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use ninefold_rules::{Game, Move, MoveRule, Player, Position, TiedRule, WinRule};

use self::model::Model;
use self::search::{Node, Search};
use crate::job::Job;
use crate::{Solution, Verdict};

/// The positions opened between two looks at the limits are at most so many.
const CLOCK_INTERVAL: u64 = 256;
/// Opening a position examines about so many.
const NODES_PER_OPENING: u64 = 9;

/// The model that `learn_costs` in the prover's examples has trained.
pub static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::from_bytes(crate::stored!("costs.bin")));

/// Whether this solver takes the position's rules. No board is owned before the end, so neither
/// the rule for won boards nor the tiebreak matters.
pub fn fits(position: &Position) -> bool {
    let rules = position.rules();
    (rules.win(), rules.tied(), rules.move_rule(), rules.free_moves())
        == (WinRule::First, TiedRule::Neither, MoveRule::Sent, 0)
}

pub(crate) fn solve(position: &Position, job: Job<'_>) -> Solution<Move> {
    let (grid, mover, mut nodes) = (position.grid(), position.turn(), 0);
    let any_move = moves::safe_moves(grid).chain(position.moves()).next();
    let mut best = any_move.unwrap_or(Node::root().mv);
    if let Some(best) = moves::winning_move(grid) {
        return Solution { verdict: Verdict::Win, best, nodes: 1, time: job.budget.elapsed() };
    }
    // Whether the mover succeeds, if a draw is enough for the `content` player.
    let mut succeeds = |content: Player| {
        let mut search = Search::new(&MODEL, content, None, job.options.room_for::<u8>());
        let mut root = Node::root();
        while root.wins().is_none() && !job.budget.is_spent(nodes + search.nodes) {
            let left = job.budget.node_limit() - nodes - search.nodes;
            search.grow(
                &mut root,
                grid,
                (left / NODES_PER_OPENING).clamp(1, CLOCK_INTERVAL) as u32,
            );
        }
        nodes += search.nodes;
        best = root.best().filter(|_| root.wins() != Some(false)).map_or(best, |child| child.mv);
        root.wins()
    };
    // Draws are rare, so ask first whether the likelier winner wins outright.
    let [win, loss] = MODEL.bits(grid);
    let outright = if win < loss { mover } else { !mover };
    let verdict = match (outright == mover, succeeds(!outright)) {
        (_, None) => Verdict::Unknown,
        (true, Some(true)) => Verdict::Win,
        (false, Some(false)) => Verdict::Loss,
        (is_mover, Some(_)) => match succeeds(outright) {
            None => Verdict::Unknown,
            Some(false) if is_mover => Verdict::Loss,
            Some(true) if !is_mover => Verdict::Win,
            Some(_) => Verdict::Draw,
        },
    };
    Solution { verdict, best, nodes, time: job.budget.elapsed() }
}
