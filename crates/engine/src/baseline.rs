//! The opponents that the engine is measured against. They know nothing but the rules.

use std::cmp::Reverse;
use std::f32::consts::SQRT_2;
use std::ops::Range;

use ninefold_rules::{Game, Roll, Seat};
use rand::seq::SliceRandom;

use crate::job::{Job, Random};
use crate::playout::{Edge, playout, points};
use crate::{Chances, Line, Report, Score};

/// Playouts between two looks at the clock.
const CLOCK_INTERVAL: u64 = 32;
/// What a depth limit is worth, since playouts have no depth.
const PLAYOUTS_PER_DEPTH: u64 = 1000;

/// Any legal move.
pub(crate) fn random_play<G: Game>(position: &G, job: Job<'_>) -> Report<G::Move> {
    let lines = position.random_move(job.random).map(|mv| line(mv, 0.5));
    Report { depth: 1, nodes: 1, time: job.budget.elapsed(), lines: lines.into_iter().collect() }
}

/// The textbook search: UCB1, one random playout for each visit, and the most visited move.
pub(crate) fn plain_mcts<G: Game>(position: &G, job: Job<'_>) -> Report<G::Move> {
    let mut tree = Tree {
        nodes: vec![Node::new(Edge::Root)],
        room: job.options.room_for::<Node<G::Move>>(),
        path: Vec::new(),
    };
    tree.expand(0, position, job.random);
    let most = job.limits.depth.map_or(u64::MAX, |depth| u64::from(depth) * PLAYOUTS_PER_DEPTH);
    let budget = job.budget.part(1, most.min(u32::MAX.into()));
    let (mut nodes, mut depth) = (0, 1);
    while !(budget.is_out_of_nodes(nodes) || nodes % CLOCK_INTERVAL == 0 && budget.is_spent(nodes))
    {
        tree.visit(*position, job.random);
        nodes += 1;
        depth = depth.max(tree.path.len() as u32);
    }
    let mut moves: Vec<_> = tree.nodes[tree.nodes[0].children()].iter().collect();
    moves.sort_by_key(|node| Reverse(node.visits));
    let mean = |node: &Node<_>| if node.visits == 0 { 0.5 } else { node.mean() };
    let lines = moves.into_iter().filter_map(|node| Some(line(node.edge.as_move()?, mean(node))));
    Report { depth, nodes, time: budget.elapsed(), lines: lines.take(job.limits.lines).collect() }
}

fn line<M>(mv: M, points: f32) -> Line<M> {
    let score = Score::from_points(points);
    Line { moves: vec![mv], score, chances: Chances::of(score, 0.0) }
}

struct Node<M> {
    edge: Edge<M>,
    children: Range<u32>,
    visits: u32,
    /// The total of the seat that took the edge.
    points: f64,
}

impl<M> Node<M> {
    fn new(edge: Edge<M>) -> Self {
        Self { edge, children: 0..0, visits: 0, points: 0.0 }
    }

    fn children(&self) -> Range<usize> {
        self.children.start as usize..self.children.end as usize
    }

    fn mean(&self) -> f32 {
        self.points as f32 / self.visits as f32
    }
}

struct Tree<M> {
    nodes: Vec<Node<M>>,
    /// With this many nodes the tree stops growing, and playouts start from its leaves.
    room: usize,
    path: Vec<(usize, Seat)>,
}

impl<M: Copy> Tree<M> {
    fn visit<G: Game<Move = M>>(&mut self, mut position: G, random: &mut Random) {
        self.path.clear();
        let mut at = 0;
        while position.result().is_none() {
            if self.nodes[at].children.is_empty() {
                if self.nodes[at].visits == 0 || self.nodes.len() >= self.room {
                    break;
                }
                self.expand(at, &position, random);
            }
            at = if position.awaits_roll() {
                self.nodes[at].children().start + usize::from(Roll::random(random).sum() - 2)
            } else {
                self.select(at)
            };
            self.path.push((at, position.seat()));
            self.nodes[at].edge.take(&mut position);
        }
        let result = playout(position, random);
        self.nodes[0].visits += 1;
        for &(at, seat) in &self.path {
            self.nodes[at].visits += 1;
            self.nodes[at].points += f64::from(points(result, seat, position.players()));
        }
    }

    fn expand<G: Game<Move = M>>(&mut self, at: usize, position: &G, random: &mut Random) {
        let first = self.nodes.len();
        if position.awaits_roll() {
            self.nodes.extend(Roll::all().map(|roll| Node::new(Edge::Roll(roll, roll.ways()))));
        } else {
            self.nodes.extend(position.moves().map(|mv| Node::new(Edge::Move(mv))));
            self.nodes[first..].shuffle(random);
        }
        self.nodes[at].children = first as u32..self.nodes.len() as u32;
    }

    fn select(&self, at: usize) -> usize {
        let spread = SQRT_2 * libm::logf(self.nodes[at].visits as f32).sqrt();
        let mut best = (f32::MIN, 0);
        for index in self.nodes[at].children() {
            let child = &self.nodes[index];
            if child.visits == 0 {
                return index;
            }
            let bound = child.mean() + spread / (child.visits as f32).sqrt();
            if bound > best.0 {
                best = (bound, index);
            }
        }
        best.1
    }
}
