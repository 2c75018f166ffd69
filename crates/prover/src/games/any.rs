//! Jobs of any game: every defence is played out, and the engine picks the prover's moves.

use foldhash::HashMap;
use ninefold_engine::{Engine, Limits, Options, Stop, Verdict};
use ninefold_rules::Seat;

use super::Provable;
use crate::certificate::{Choice, write_strategy};
use crate::check::Goal;
use crate::job::{Finding, Job};

/// A position that plain search settles in so many nodes is not worth a question to the engine.
const PLAIN: u64 = 500;
/// The most nodes that go into putting moves in order.
const RANKING: u64 = 30_000;
const HASH_MB: usize = 32;

pub(super) fn attempt<G: Provable>(job: &Job<G>, nodes: &mut u64, stop: &Stop) -> Finding<G::Move> {
    let Job { goal, position, effort } = *job;
    let by_heart = write_strategy(goal, &position, |position| {
        *nodes += 1;
        let known = (goal.seat == Seat::FIRST && *nodes < effort).then(|| position.strategy());
        known.flatten().map_or(Choice::None, Choice::Play)
    });
    if let Some(bytes) = by_heart {
        return Finding::Proven(bytes);
    }
    let engine =
        Engine::new(Options { hash_mb: HASH_MB, ..Options::default() }).unwrap_or_default();
    let mut search = Search { goal, engine, moves: HashMap::default(), nodes, stop, good: None };
    match search.reaches(&position, effort, true) {
        Some(true) => {
            let strategy =
                |it: &G| search.moves.get(it).copied().flatten().map_or(Choice::None, Choice::Play);
            write_strategy(goal, &position, strategy).map_or(Finding::Refuted, Finding::Proven)
        }
        Some(false) => Finding::Refuted,
        None => {
            let mut moves = search.ranked(&position, RANKING.min(effort));
            moves.sort_by_key(|&mv| Some(mv) != search.good);
            Finding::Split(moves.into_iter().map(|mv| (mv, 0.0)).collect())
        }
    }
}

struct Search<'a, G: Provable> {
    goal: Goal,
    engine: Engine,
    /// The move that reaches the goal, or `None` if no move does.
    moves: HashMap<G, Option<G::Move>>,
    nodes: &'a mut u64,
    stop: &'a Stop,
    /// The first move that the engine's solver gave, which is the one for the job's position.
    good: Option<G::Move>,
}

impl<G: Provable> Search<'_, G> {
    /// Whether the goal is reached, unless the nodes reach `limit` first.
    fn reaches(&mut self, position: &G, limit: u64, ask: bool) -> Option<bool> {
        *self.nodes += 1;
        if let Some(result) = position.result() {
            return Some(self.goal.is_met_by(result));
        }
        if *self.nodes >= limit || self.stop.is_stopped() {
            return None;
        }
        if position.seat() != self.goal.seat {
            for reply in position.moves() {
                if !self.reaches(&position.after(reply), limit, ask)? {
                    return Some(false);
                }
            }
            return Some(true);
        }
        if position.wins_at_once() {
            return Some(true);
        }
        if let Some(known) = self.moves.get(position) {
            return Some(known.is_some());
        }
        if !ask {
            return self.try_moves(position, position.moves(), limit, false);
        }
        self.reaches(position, limit.min(*self.nodes + PLAIN), false).or_else(|| {
            let moves = self.advice(position, limit.checked_sub(*self.nodes)?)?;
            self.try_moves(position, moves.into_iter(), limit, true)
        })
    }

    fn try_moves(
        &mut self,
        position: &G,
        moves: impl Iterator<Item = G::Move>,
        limit: u64,
        ask: bool,
    ) -> Option<bool> {
        let mut found = None;
        for mv in moves {
            if self.reaches(&position.after(mv), limit, ask)? {
                found = Some(mv);
                break;
            }
        }
        self.moves.insert(*position, found);
        Some(found.is_some())
    }

    /// The moves to try, unless the solver needs more than these `nodes`.
    fn advice(&mut self, position: &G, nodes: u64) -> Option<Vec<G::Move>> {
        let Ok(solution) = self.engine.solve(position, &Limits::nodes(nodes), self.stop) else {
            // The solver does not take these rules.
            return Some(self.ranked(position, PLAIN));
        };
        *self.nodes += solution.nodes;
        match solution.verdict {
            Verdict::Unknown => return None,
            Verdict::Loss => return Some(Vec::new()),
            Verdict::Draw if !self.goal.or_draw => return Some(Vec::new()),
            Verdict::Win | Verdict::Draw => self.good.get_or_insert(solution.best),
        };
        Some(vec![solution.best])
    }

    /// All legal moves, the best first.
    fn ranked(&mut self, position: &G, nodes: u64) -> Vec<G::Move> {
        let limits = Limits { lines: 3, ..Limits::nodes(nodes) };
        let mut moves: Vec<_> = position.moves().collect();
        if let Ok(report) = self.engine.search(position, &limits, self.stop, |_| {}) {
            *self.nodes += report.nodes;
            let rank = |mv| report.lines.iter().position(|line| line.moves[0] == mv);
            moves.sort_by_key(|&mv| rank(mv).unwrap_or(usize::MAX));
        }
        moves
    }
}
