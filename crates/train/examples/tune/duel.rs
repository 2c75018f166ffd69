//! Quick games between two versions of the tuned search, counted in nodes so that load does not matter.

use ninefold_engine::training::{LOGIT, Margins, Network, Node, Searcher, Table};
use ninefold_rules::{Grid, Player};
use rand::Rng;
use rand::seq::IteratorRandom;

const OPENING_MOVES: usize = 4;
/// An opening is kept if a search of so many nodes finds neither side further ahead than this.
const BALANCE: (u64, i32) = (2000, LOGIT * 3 / 4);
/// From this many playable cells down, the solver may end a game early.
const SOLVABLE: u8 = 36;

/// One side of a duel.
#[derive(Clone, Copy)]
pub(crate) struct Version<'a> {
    pub(crate) network: &'a Network,
    pub(crate) margins: Margins,
    pub(crate) nodes: u64,
}

/// The half points, from 0 to 4, that the first version takes from both sides of a random opening.
pub(crate) fn pair(versions: [Version; 2], boards_break_ties: bool, rng: &mut impl Rng) -> usize {
    let table = Table::new(1 << 20);
    let mut referee = Searcher::new(versions[1].network, &table, &|_| false);
    let opening = loop {
        let mut node = Node::new(Grid::START, boards_break_ties);
        for _ in 0..OPENING_MOVES {
            node = node.after(node.steps().choose(rng).expect("the game has only begun"));
        }
        if referee.quick_search(&node, BALANCE.0, 2 * BALANCE.0).1.abs() <= BALANCE.1 {
            break node;
        }
    };
    let [first, second] = versions;
    let mut play = |sides| result_for_x(opening, sides, &mut referee);
    (2 + play([first, second]) - play([second, first])) as usize
}

/// Plays X's version against O's: 1 if X wins, 0 for a draw and -1 if O does.
fn result_for_x(mut node: Node, sides: [Version; 2], referee: &mut Searcher) -> i32 {
    let tables = sides.map(|side| Table::new((32 * side.nodes as usize).min(32 << 20)));
    let mut searchers = [0, 1].map(|side| {
        let mut searcher = Searcher::new(sides[side].network, &tables[side], &|_| false);
        searcher.margins = sides[side].margins;
        searcher
    });
    loop {
        let (side, sign) = if node.grid().turn() == Player::X { (0, 1) } else { (1, -1) };
        if node.cells() <= SOLVABLE
            && let Some((value, _)) = referee.solve_within(&node, sides[1].nodes)
        {
            return sign * value;
        }
        let nodes = sides[side].nodes;
        let (step, score) = searchers[side].quick_search(&node, nodes, nodes);
        node = node.after(step);
        if Node::is_proof(score) || node.is_over() {
            return sign * score.signum();
        }
    }
}
