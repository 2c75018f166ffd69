//! Grows a [`Tree`] within the limits, and reads its lines.

use std::cmp::Ordering;
use std::collections::VecDeque;

use ninefold_rules::Seat;

use super::estimator::{Estimator, RulesOfThumb};
use super::known_wins::KnownWins;
use super::tree::{Node, ROOT, Status, Tree};
use crate::games::Knowledge;
use crate::job::Job;
use crate::playout::Shares;
use crate::{Chances, Line, Report, Score};

/// Nodes between two looks at the clock.
const CLOCK_INTERVAL: u64 = 256;
/// The nodes before the first report of progress. Each later one waits for half as many again.
const FIRST_REPORT: u64 = 4096;

/// Best-first search, for any number of seats, dice and repeated turns.
pub(crate) fn search<G: Knowledge>(
    position: &G,
    job: Job<'_>,
    on_report: &mut dyn FnMut(&Report<G::Move>),
) -> Report<G::Move> {
    search_with(&RulesOfThumb, position, job, on_report)
}

/// The same, judging positions by `estimator`.
pub(crate) fn search_with<G: Knowledge>(
    estimator: &dyn Estimator<G>,
    position: &G,
    mut job: Job<'_>,
    on_report: &mut dyn FnMut(&Report<G::Move>),
) -> Report<G::Move> {
    let horizon = job.limits.depth.unwrap_or(u32::MAX);
    // The tree has no cut-offs, so a depth gets about the nodes that alpha-beta would need.
    job.budget = job.budget.part(1, 3u64.saturating_pow(horizon).saturating_mul(100));
    let room = job.options.room_for::<Node<G>>();
    let mut tree = Tree::new(estimator, *position, horizon, room, job.full_strength, job.random);
    if job.full_strength {
        recall_wins(&mut tree, &mut job.memory.wins);
    }
    let (mut next_look, mut next_report, mut ceiling, mut depth) = (0, FIRST_REPORT, 1.0, 1);
    while !is_decided(&tree, job.limits.lines) && !job.budget.is_out_of_nodes(tree.examined) {
        if tree.examined >= next_look {
            if job.budget.is_spent(tree.examined) {
                break;
            }
            next_look = tree.examined + CLOCK_INTERVAL;
            if job.limits.lines > 1 {
                let last = ranked(&tree)[job.limits.lines - 1];
                ceiling = tree.nodes[last].shares.get(position.seat());
            }
        }
        if tree.examined >= next_report {
            next_report += next_report / 2;
            on_report(&report(&tree, &job, &mut depth));
        }
        tree.grow(ceiling, job.random);
    }
    if job.full_strength {
        keep_wins(&tree, &mut job.memory.wins);
    }
    report(&tree, &job, &mut depth)
}

/// Whether no more search could change the first `lines` lines, but for making a win shorter.
fn is_decided<G: Knowledge>(tree: &Tree<G>, lines: usize) -> bool {
    if tree.nodes[ROOT].status == Status::Open {
        return false;
    }
    let moves = tree.children(ROOT);
    let wins = |node: &&Node<G>| matches!(score(node, tree.root.seat()), Score::Win(_));
    moves.iter().filter(wins).count() >= lines || moves.iter().all(|it| it.status != Status::Open)
}

/// Marks the root's moves that an earlier search or the game's strategy decides.
fn recall_wins<G: Knowledge>(tree: &mut Tree<G>, wins: &mut KnownWins) {
    wins.tidy(&tree.root);
    wins.try_strategy(&tree.root);
    for at in tree.nodes[ROOT].children() {
        if let Some(win) = wins.get(&after(tree.root, &tree.nodes[at])) {
            tree.adopt(at, win);
        }
    }
}

/// Keeps the proof of the root, the nearest positions first.
fn keep_wins<G: Knowledge>(tree: &Tree<G>, wins: &mut KnownWins) {
    let mut queue = VecDeque::from([(ROOT, tree.root)]);
    while let Some((at, position)) = queue.pop_front() {
        let Status::Won(win) = tree.nodes[at].status else { continue };
        if !wins.insert(&position, win) {
            return;
        }
        for child in tree.nodes[at].children() {
            let node = &tree.nodes[child];
            if matches!(node.status, Status::Won(next) if next.seat == win.seat && next.plies > 0) {
                queue.push_back((child, after(position, node)));
            }
        }
    }
}

/// `depth` is the longest that the best line has been.
fn report<G: Knowledge>(tree: &Tree<G>, job: &Job<'_>, depth: &mut u32) -> Report<G::Move> {
    let best = ranked(tree).into_iter().take(job.limits.lines);
    let lines: Vec<_> = best.map(|at| line(tree, at, &job.memory.wins)).collect();
    *depth = (*depth).max(lines[0].moves.len() as u32).min(job.limits.depth.unwrap_or(u32::MAX));
    Report { depth: *depth, nodes: tree.examined, time: job.budget.elapsed(), lines }
}

/// The root's moves, the best first.
fn ranked<G: Knowledge>(tree: &Tree<G>) -> Vec<usize> {
    let mover = tree.root.seat();
    let mut moves: Vec<_> = tree.nodes[ROOT].children().collect();
    // A proven draw comes before an estimate of exactly as much.
    let rank = |at: usize| (tree.nodes[at].appeal(mover), tree.nodes[at].status == Status::Drawn);
    moves.sort_by(|&a, &b| rank(b).partial_cmp(&rank(a)).unwrap_or(Ordering::Equal));
    moves
}

fn line<G: Knowledge>(tree: &Tree<G>, first: usize, wins: &KnownWins) -> Line<G::Move> {
    let (mut position, mut moves) = (tree.root, Vec::new());
    let mut next = Some(&tree.nodes[first]);
    while let Some((node, mv)) = next.and_then(|node| Some((node, node.edge.as_move()?))) {
        moves.push(mv);
        position.play_unchecked(mv);
        let appeal = |node: &Node<G>| node.appeal(position.seat());
        next = tree.nodes[node.children()].iter().max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
    }
    let score = score(&tree.nodes[first], tree.root.seat());
    while let (Score::Win(_) | Score::Loss(_), Some(mv)) = (score, wins.next_move(&position)) {
        moves.push(mv);
        position.play_unchecked(mv);
    }
    let last = if position.result().is_some() { tree.root } else { position };
    let drawish = tree.estimator.drawishness(&last);
    Line { moves, score, chances: Chances::of(score, drawish) }
}

/// What the move to `node` is worth to the `mover` who makes it.
fn score<G: Knowledge>(node: &Node<G>, mover: Seat) -> Score {
    match node.status {
        Status::Won(win) if win.seat == mover => Score::Win(u32::from(win.plies) + 1),
        Status::Won(win) => Score::Loss(u32::from(win.plies) + 1),
        Status::Drawn => Score::Draw,
        Status::Open | Status::Settled => Score::from_points(node.shares.get(mover)),
    }
}

fn after<G: Knowledge>(mut position: G, node: &Node<G>) -> G {
    node.edge.take(&mut position);
    position
}
