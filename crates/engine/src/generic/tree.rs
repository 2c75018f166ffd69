//! A game tree that grows one leaf at a time, where the play looks best.
//!
//! Every new position gets an estimate of each seat's points. A position's value blends that of
//! the mover's best move with the mean of the moves tried; a roll is worth its average. Results
//! that are certain pass up the tree as proofs, and what is proven is not searched again.

use std::ops::Range;

use ninefold_rules::{GameResult, Roll, Seat};

use super::estimator::Estimator;
use super::known_wins::Win;
use crate::games::Knowledge;
use crate::job::Random;
use crate::playout::{Edge, Shares};

/// The index of the root.
pub(super) const ROOT: usize = 0;
/// Stands in for [`Knowledge::EXPLORATION`] where dice make any one deep line unlikely to be played.
const EXPLORATION_WITH_DICE: f32 = 0.5;

/// What is certain about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    /// There is more to find out.
    Open,
    Won(Win),
    Drawn,
    /// Nothing is proven, but there is no more to search: it lies at the depth limit, or its
    /// result hangs on the dice or on whom a beaten player lets win.
    Settled,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node<G: Knowledge> {
    pub(super) edge: Edge<G::Move>,
    pub(super) status: Status,
    pub(super) shares: G::Shares,
    pub(super) visits: u32,
    first_child: u32,
    child_count: u16,
}

impl<G: Knowledge> Node<G> {
    #[inline]
    pub(super) fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    /// How much `mover` likes it: their share, but more for a near win and less for a near loss.
    #[inline]
    pub(super) fn appeal(&self, mover: Seat) -> f32 {
        match self.status {
            Status::Won(win) if win.seat == mover => 1e5 - f32::from(win.plies),
            Status::Won(win) => f32::from(win.plies) - 1e5,
            _ => self.shares.get(mover),
        }
    }
}

/// Who decides the next edge: a seat, or the dice.
type Mover = Option<Seat>;

pub(super) struct Tree<'a, G: Knowledge> {
    pub(super) estimator: &'a dyn Estimator<G>,
    pub(super) root: G,
    pub(super) nodes: Vec<Node<G>>,
    /// The positions estimated so far.
    pub(super) examined: u64,
    /// No position is made more moves than this from the root.
    horizon: u32,
    room: usize,
    /// Whether it asks the game for [forced wins](Knowledge::forced_win).
    forcing: bool,
    path: Vec<(usize, Mover)>,
    /// The positions of the new leaves that need an estimate, and room for the estimates.
    unjudged: Vec<G>,
    shares: Vec<G::Shares>,
}

impl<'a, G: Knowledge> Tree<'a, G> {
    /// The root and its moves. The tree will never take the memory of more than `room` nodes.
    pub(super) fn new(
        estimator: &'a dyn Estimator<G>,
        root: G,
        horizon: u32,
        room: usize,
        forcing: bool,
        random: &mut Random,
    ) -> Self {
        // Pruning holds a full tree and a half-full one at once.
        let room = room / 3 * 2;
        let (nodes, path, unjudged, shares) = Default::default();
        let mut tree = Self {
            estimator,
            root,
            nodes,
            examined: 0,
            horizon,
            room,
            forcing,
            path,
            unjudged,
            shares,
        };
        tree.add_leaf(Edge::Root, root, Status::Open);
        tree.judge(ROOT, random);
        tree.expand(ROOT, &root, 0, random);
        tree.update(ROOT, Some(root.seat()));
        tree
    }

    pub(super) fn children(&self, at: usize) -> &[Node<G>] {
        &self.nodes[self.nodes[at].children()]
    }

    /// Takes a win that was proven elsewhere for a move of the root.
    pub(super) fn adopt(&mut self, at: usize, win: Win) {
        self.prove(at, win);
        self.update(ROOT, Some(self.root.seat()));
    }

    fn prove(&mut self, at: usize, win: Win) {
        self.nodes[at].status = Status::Won(win);
        self.nodes[at].shares = Shares::of(GameResult::Win(win.seat), self.root.players());
    }

    /// Expands one leaf, below one of the root's open moves. Those worth more than `ceiling` count
    /// as equal, so that several lines can be followed at once.
    pub(super) fn grow(&mut self, ceiling: f32, random: &mut Random) {
        if self.nodes.len() + G::MOVES > self.room {
            self.prune();
        }
        let (mut at, mut position, mut depth) = (ROOT, self.root, 0);
        loop {
            let mover = (!position.awaits_roll()).then(|| position.seat());
            self.path.push((at, mover));
            if self.nodes[at].child_count == 0 {
                break;
            }
            at = match mover {
                Some(seat) => self.select_move(at, seat, if at == ROOT { ceiling } else { 1.0 }),
                None => self.select_roll(at),
            };
            self.nodes[at].edge.take(&mut position);
            depth += u32::from(mover.is_some());
        }
        self.expand(at, &position, depth, random);
        while let Some((at, mover)) = self.path.pop() {
            self.nodes[at].visits = self.nodes[at].visits.saturating_add(1);
            self.update(at, mover);
        }
    }

    #[inline]
    fn select_move(&self, at: usize, mover: Seat, ceiling: f32) -> usize {
        let parent = &self.nodes[at];
        // Where the game looks decided all values lie close together, and so must the bonuses.
        let share = parent.shares.get(mover);
        let doubt = 0.1 + 3.6 * share * (1.0 - share);
        let exploration =
            if self.root.has_dice() { EXPLORATION_WITH_DICE } else { self.estimator.exploration() };
        let spread = exploration * (doubt * libm::logf(parent.visits as f32)).sqrt();
        self.most_urgent(at, |child| {
            child.shares.get(mover).min(ceiling) + spread / (child.visits as f32).sqrt()
        })
    }

    fn select_roll(&self, at: usize) -> usize {
        self.most_urgent(at, |child| ways(child.edge) / child.visits as f32)
    }

    #[inline]
    fn most_urgent(&self, at: usize, urgency: impl Fn(&Node<G>) -> f32) -> usize {
        let mut best = (f32::MIN, 0);
        for (index, child) in self.children(at).iter().enumerate() {
            let urgency = if child.status == Status::Open { urgency(child) } else { f32::MIN };
            if urgency > best.0 {
                best = (urgency, index);
            }
        }
        self.nodes[at].children().start + best.1
    }

    fn expand(&mut self, at: usize, position: &G, depth: u32, random: &mut Random) {
        let first = self.nodes.len();
        if position.awaits_roll() {
            self.add_rolls(position);
        } else {
            let status = if depth + 1 < self.horizon { Status::Open } else { Status::Settled };
            let forced = self.forcing.then(|| position.forced_win(&mut self.examined)).flatten();
            position.moves().for_each(|mv| {
                let win = forced.filter(|forced| forced.first == mv);
                // Beside a win the other moves matter only at the root, which reports on them.
                if win.is_some() || forced.is_none() || at == ROOT {
                    let won = win.map(|win| Win { seat: position.seat(), plies: win.plies - 1 });
                    self.add_leaf(
                        Edge::Move(mv),
                        position.after(mv),
                        won.map_or(status, Status::Won),
                    );
                }
            });
        }
        self.judge(first, random);
        let count = self.nodes.len() - first;
        self.examined += count as u64;
        self.nodes[at].first_child = first as u32;
        self.nodes[at].child_count = count as u16;
    }

    /// Adds a node that has `status` unless its game is over. It is yet to be [judged](Self::judge).
    #[inline]
    fn add_leaf(&mut self, edge: Edge<G::Move>, position: G, status: Status) {
        let status = position.result().map_or(status, |result| {
            result.winner().map_or(Status::Drawn, |seat| Status::Won(Win { seat, plies: 0 }))
        });
        if matches!(status, Status::Open | Status::Settled) {
            self.unjudged.push(position);
        }
        let shares = Default::default();
        self.nodes.push(Node { edge, status, shares, visits: 1, first_child: 0, child_count: 0 });
    }

    /// Gives the leaves from `first` on their shares. A network is quicker at many than at one.
    fn judge(&mut self, first: usize, random: &mut Random) {
        self.estimator.estimate(&self.unjudged, random, &mut self.shares);
        self.unjudged.clear();
        let (mut estimates, players) = (self.shares.drain(..), self.root.players());
        for leaf in &mut self.nodes[first..] {
            leaf.shares = match leaf.status {
                Status::Won(win) => Shares::of(GameResult::Win(win.seat), players),
                Status::Drawn => Shares::of(GameResult::Draw, players),
                Status::Open | Status::Settled => estimates.next().expect("one for each position"),
            };
        }
    }

    /// Rolls that allow the same moves share one node.
    fn add_rolls(&mut self, position: &G) {
        let first = self.nodes.len();
        let rolled = |roll| {
            let mut next = *position;
            next.roll_unchecked(roll);
            next
        };
        for roll in Roll::all() {
            let next = rolled(roll);
            let alike = self.nodes[first..].iter_mut().find_map(|node| match &mut node.edge {
                Edge::Roll(other, ways) if rolled(*other).moves().eq(next.moves()) => Some(ways),
                _ => None,
            });
            match alike {
                Some(ways) => *ways += roll.ways(),
                None => self.add_leaf(Edge::Roll(roll, roll.ways()), next, Status::Open),
            }
        }
    }

    /// Works out a node's value and status from its children's.
    #[inline]
    fn update(&mut self, at: usize, mover: Mover) {
        let children = self.children(at);
        (self.nodes[at].status, self.nodes[at].shares) = match mover {
            Some(seat) => after_choice(children, seat, self.root.players(), self.estimator.trust()),
            None => after_roll(children),
        };
    }

    /// Frees at least half of the room by turning the least visited nodes back into leaves.
    #[cold]
    fn prune(&mut self) {
        let mut children_by_visits = [0; u32::BITS as usize];
        for node in &self.nodes {
            children_by_visits[node.visits.ilog2() as usize] += usize::from(node.child_count);
        }
        let mut kept = 0;
        let too_many = children_by_visits.iter().rposition(|count| {
            kept += count;
            kept > self.room / 2
        });
        let mut nodes = vec![self.nodes[ROOT]];
        let mut at = ROOT;
        while at < nodes.len() {
            let node = nodes[at];
            if at == ROOT || Some(node.visits.ilog2() as usize) > too_many {
                nodes[at].first_child = nodes.len() as u32;
                nodes.extend_from_slice(&self.nodes[node.children()]);
            } else {
                nodes[at] = Node { first_child: 0, child_count: 0, ..node };
            }
            at += 1;
        }
        self.nodes = nodes;
    }
}

#[inline]
fn after_choice<G: Knowledge>(
    children: &[Node<G>],
    mover: Seat,
    players: usize,
    trust: f32,
) -> (Status, G::Shares) {
    let (mut best, mut best_appeal) = (&children[0], f32::MIN);
    let (mut total, mut visits) = (G::Shares::default(), 0.0);
    for child in children {
        let appeal = child.appeal(mover);
        if appeal > best_appeal {
            (best, best_appeal) = (child, appeal);
        }
        if child.status == Status::Open {
            total.add(&child.shares, child.visits as f32);
            visits += child.visits as f32;
        }
    }
    let status = match best.status {
        Status::Won(win) if win.seat == mover => Status::Won(Win { plies: win.plies + 1, ..win }),
        Status::Open => {
            let mut shares = G::Shares::default();
            shares.add(&best.shares, trust);
            shares.add(&total, (1.0 - trust) / visits);
            return (Status::Open, shares);
        }
        _ if visits > 0.0 => Status::Open,
        // Between two players a draw is as certain when the other moves lose.
        Status::Drawn if players == 2 && children.iter().all(|it| it.status != Status::Settled) => {
            Status::Drawn
        }
        _ => common_result(children, 1),
    };
    (status, best.shares)
}

fn after_roll<G: Knowledge>(children: &[Node<G>]) -> (Status, G::Shares) {
    let mut shares = G::Shares::default();
    for child in children {
        shares.add(&child.shares, ways(child.edge) / 36.0);
    }
    let open = children.iter().any(|child| child.status == Status::Open);
    (if open { Status::Open } else { common_result(children, 0) }, shares)
}

/// The result that all of `children` lead to, `plies` moves sooner, if they agree.
fn common_result<G: Knowledge>(children: &[Node<G>], plies: u16) -> Status {
    let statuses = children.iter().map(|child| child.status);
    let common = statuses.reduce(|one, other| match (one, other) {
        (Status::Won(a), Status::Won(b)) if a.seat == b.seat => {
            Status::Won(Win { plies: a.plies.max(b.plies), ..a })
        }
        (Status::Drawn, Status::Drawn) => Status::Drawn,
        _ => Status::Settled,
    });
    match common {
        Some(Status::Won(win)) => Status::Won(Win { plies: win.plies + plies, ..win }),
        other => other.unwrap_or(Status::Settled),
    }
}

fn ways<M>(edge: Edge<M>) -> f32 {
    if let Edge::Roll(_, ways) = edge { ways.into() } else { 0.0 }
}
