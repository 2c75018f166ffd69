//! Exact results for any game of two players without dice.
//!
//! The best-first search goes first, because it finds a short win in a position of any size.
//! Then alpha-beta plays every line to its end, in the order of the game's estimates.

use ninefold_rules::{GameResult, Seat};

use super::{key, search};
use crate::budget::Budget;
use crate::games::Knowledge;
use crate::job::{Job, Random};
use crate::playout::Shares;
use crate::{Solution, Verdict};

/// The best-first search gets one part in this many of the budget, and at most so many nodes.
const FIRST_TRY: (u32, u64) = (4, 500_000);
/// Nodes between two looks at the clock.
const CLOCK_INTERVAL: u64 = 1024;

/// A result for the player to move.
type Value = i8;
const LOSS: Value = -1;
const WIN: Value = 1;

pub(crate) fn solve<G: Knowledge>(position: &G, job: Job<'_>) -> Solution<G::Move> {
    let Job { options, limits, budget, memory, random, full_strength } = job;
    let part = budget.part(FIRST_TRY.0, FIRST_TRY.1);
    let first_try = Job { options, limits, budget: part, memory, random, full_strength };
    let report = search(position, first_try, &mut |_| {});
    let (mut verdict, mut best) = (report.best().score.into(), report.best_move());
    let mut nodes = report.nodes;
    if verdict == Verdict::Unknown && !budget.is_spent(nodes) {
        let table = vec![[0; 2]; options.room_for::<Bucket>()];
        let mut solver =
            Solver::<G> { table, moves: Vec::new(), nodes, next_look: 0, budget: &budget, random };
        if let Some((value, mv)) = solver.best_of(position, LOSS, WIN, Some(G::move_index(best))) {
            verdict = [Verdict::Loss, Verdict::Draw, Verdict::Win][(value - LOSS) as usize];
            best = mv;
        }
        nodes = solver.nodes;
    }
    Solution { verdict, best, nodes, time: budget.elapsed() }
}

/// What is known of a position.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    at_least: Value,
    at_most: Value,
    best: u16,
    /// The nodes that it took.
    work: u32,
}

impl Entry {
    fn pack(self) -> u128 {
        let bounds = u16::from_le_bytes([self.at_least as u8, self.at_most as u8]);
        let data = u64::from(self.work) << 32 | u64::from(self.best) << 16 | u64::from(bounds);
        u128::from(self.key) << 64 | u128::from(data)
    }

    fn unpack(bits: u128) -> Self {
        Self {
            key: (bits >> 64) as u64,
            work: (bits >> 32) as u32,
            best: (bits >> 16) as u16,
            at_most: (bits >> 8) as Value,
            at_least: bits as Value,
        }
    }
}

/// The entry that took the most work, and the latest. They are plain numbers so that a new table
/// is zeroed pages, which cost nothing until they are used.
type Bucket = [u128; 2];

struct Solver<'a, G: Knowledge> {
    table: Vec<Bucket>,
    /// The moves still to try at every depth, each with its rank; the next is on top.
    moves: Vec<(f32, G::Move)>,
    nodes: u64,
    next_look: u64,
    budget: &'a Budget,
    random: &'a mut Random,
}

impl<G: Knowledge> Solver<'_, G> {
    /// The value of an unfinished game: exact between `alpha` and `beta`, else a bound.
    /// `None` means that the budget ran out.
    fn value(&mut self, position: &G, mut alpha: Value, mut beta: Value) -> Option<Value> {
        let key = key(position);
        let slot = ((u128::from(key) * self.table.len() as u128) >> 64) as usize;
        let known = self.table[slot].map(Entry::unpack).into_iter().find(|entry| entry.key == key);
        let mut entry =
            known.unwrap_or(Entry { key, at_least: LOSS, at_most: WIN, best: 0, work: 0 });
        if entry.at_least >= beta || entry.at_least == entry.at_most {
            return Some(entry.at_least);
        }
        if entry.at_most <= alpha {
            return Some(entry.at_most);
        }
        (alpha, beta) = (alpha.max(entry.at_least), beta.min(entry.at_most));

        let nodes_before = self.nodes;
        let (value, best) = self.best_of(position, alpha, beta, known.map(|it| it.best.into()))?;
        if value > alpha {
            entry.at_least = value;
        }
        if value < beta {
            entry.at_most = value;
        }
        entry.best = G::move_index(best) as u16;
        entry.work = u32::try_from(self.nodes - nodes_before).unwrap_or(u32::MAX).max(entry.work);
        let costliest = Entry::unpack(self.table[slot][0]);
        let is_latest = costliest.key != key && costliest.work > entry.work;
        self.table[slot][usize::from(is_latest)] = entry.pack();
        Some(value)
    }

    /// Tries the moves, beginning with the one whose index is `first`.
    fn best_of(
        &mut self,
        position: &G,
        alpha: Value,
        beta: Value,
        first: Option<usize>,
    ) -> Option<(Value, G::Move)> {
        if self.nodes >= self.next_look {
            self.next_look = self.nodes + CLOCK_INTERVAL;
            if self.budget.is_spent(self.nodes) {
                return None;
            }
        }
        let (mover, base) = (position.seat(), self.moves.len());
        for mv in position.moves() {
            self.nodes += 1;
            let next = position.after(mv);
            let rank = match next.result().map(|result| value_of(result, mover)) {
                Some(value) if value >= beta => {
                    self.moves.truncate(base);
                    return Some((value, mv));
                }
                _ if first == Some(G::move_index(mv)) => 2.0,
                Some(_) => 1.0,
                None => next.estimate(self.random).get(mover),
            };
            self.moves.push((rank, mv));
        }
        self.moves[base..].sort_unstable_by(|a, b| a.0.total_cmp(&b.0));

        let mut best = (LOSS, self.moves.last()?.1);
        while self.moves.len() > base && best.0 < beta {
            let (_, mv) = self.moves.pop()?;
            let (next, alpha) = (position.after(mv), alpha.max(best.0));
            let value = match next.result() {
                Some(result) => value_of(result, mover),
                None if next.seat() == mover => self.value(&next, alpha, beta)?,
                None => -self.value(&next, -beta, -alpha)?,
            };
            if value > best.0 {
                best = (value, mv);
            }
        }
        self.moves.truncate(base);
        Some(best)
    }
}

fn value_of(result: GameResult, mover: Seat) -> Value {
    result.winner().map_or(0, |winner| if winner == mover { WIN } else { LOSS })
}
