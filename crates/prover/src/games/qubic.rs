//! Wins in Qubic, after Allis (1992): a proof-number search over quiet moves, whose leaves are wins
//! by threat after threat.
//!
//! A good quiet move prepares such a win, so that few replies stop it. The threats that beat one
//! reply are tried first against the next.

use std::io::BufRead;

use foldhash::HashMap;
use ninefold_engine::Stop;
use ninefold_engine::proving::qubic::{LONG_LOOK, QUICK_LOOK, gaps, log_odds, threats_to_win};
use ninefold_rules::{Game, GameKind, Qubic, QubicCell, Seat};

use crate::certificate::{Choice, write_strategy};
use crate::check::{Flaw, check_game, game_of};
use crate::job::{Finding, Job};

/// How many sequences of threats are kept to try again.
const RECENT: usize = 8;
/// The quiet moves that a new position, and a new move, are taken to need if the estimate is even.
const NEW_POSITION: f32 = 15.0;
const NEW_MOVE: f32 = 30.0;
/// How fast those fall as the estimate's log-odds rise.
const SLOPE: f32 = 5.0;
/// How many times dearer a move is if it prepares no win.
const IDLE: f32 = 40.0;
/// What each step spent on a move adds to its cost, so that a hopeless one is left.
const PER_STEP: f32 = 0.05;
/// A short try at a position takes one part in so many of a job's effort.
const TRIALS: u64 = 40;

/// `None` if the job asks for a draw, or if the search finds no win; it never refutes one.
pub(super) fn attempt(
    job: &Job<Qubic>,
    nodes: &mut u64,
    stop: &Stop,
) -> Option<Finding<QubicCell>> {
    let Job { goal, position, effort } = *job;
    if goal.or_draw {
        return None;
    }
    let mut search = Search { quiet: HashMap::default(), recent: Vec::new(), nodes };
    if position.marks(position.turn()).count_ones() < 2 {
        return Some(Finding::Split(search.openings(&position, effort, stop)));
    }
    if search.threats(&position).is_none() {
        let left = search.run(&position, effort, stop);
        if left == f32::INFINITY {
            return None;
        }
        if left > 0.0 {
            let guess = |mv| f64::from(search.left_after(&position, mv) / left).min(1e3);
            let moves = position.moves().map(|mv| (mv, guess(mv) * effort as f64));
            return Some(Finding::Split(cheapest_first(moves.collect())));
        }
    }
    let mut line = Vec::new();
    let strategy = |position: &Qubic| {
        if !replay(position, &line) {
            line = (search.proven_move(position).map(|mv| vec![mv]))
                .or_else(|| search.threats(position))
                .or_else(|| threats_to_win(position, LONG_LOOK, search.nodes))
                .unwrap_or_default();
        }
        if line.is_empty() { Choice::None } else { Choice::Play(line.remove(0)) }
    };
    write_strategy(goal, &position, strategy).map(Finding::Proven)
}

/// Checks a certificate, and gives X's winning moves in it where a quick look finds no win by threats.
pub fn quiet_moves(certificate: &mut dyn BufRead) -> Result<Vec<(Qubic, QubicCell)>, Flaw> {
    let game = game_of(certificate)?;
    if game != GameKind::Qubic {
        return Err(Flaw::Line("Qubic", game.to_string()));
    }
    let mut moves = Vec::new();
    check_game(certificate, |goal, position: &Qubic, mv| {
        let x_wins = goal.seat == Seat::FIRST && !goal.or_draw;
        if x_wins && threats_to_win(position, QUICK_LOOK, &mut 0).is_none() {
            moves.push((*position, mv));
        }
    })?;
    Ok(moves)
}

fn cheapest_first(mut moves: Vec<(QubicCell, f64)>) -> Vec<(QubicCell, f64)> {
    moves.sort_by(|a, b| a.1.total_cmp(&b.1));
    moves
}

fn is_open(left: f32) -> bool {
    left > 0.0 && left < f32::INFINITY
}

/// A move of the attacker.
struct Try {
    /// The position after it.
    next: Qubic,
    stage: Stage,
    /// The steps spent on it.
    work: u32,
    /// The quiet moves that it still seems to need.
    left: f32,
}

/// How closely a move has been looked at.
enum Stage {
    New,
    /// It is known whether it prepares a win.
    Weighed,
    /// With the positions after the replies that no threats beat.
    Answered(Vec<Qubic>),
}

struct Search<'a> {
    /// The moves of the positions that have been opened, the best first. All are canonical.
    quiet: HashMap<Qubic, Vec<Try>>,
    recent: Vec<Vec<QubicCell>>,
    nodes: &'a mut u64,
}

impl Search<'_> {
    /// Searches for so many `nodes` more, and gives the quiet moves that still seem to be needed.
    fn run(&mut self, position: &Qubic, nodes: u64, stop: &Stop) -> f32 {
        let (root, limit) = (position.canonical(), self.nodes.saturating_add(nodes));
        while is_open(self.left(&root)) && *self.nodes < limit && !stop.is_stopped() {
            self.grow(&root);
        }
        self.left(&root)
    }

    /// Guesses for a first or second move, which is too early to prepare a win. The cells on seven
    /// lines come first, and a second move is judged by a short try at each reply on such a cell.
    fn openings(&mut self, position: &Qubic, effort: u64, stop: &Stop) -> Vec<(QubicCell, f64)> {
        let is_rich = |mv: &QubicCell| mv.lines().len() == 7;
        let (is_first, trial) = (position.marks(position.turn()) == 0, effort / TRIALS);
        let mut tried = HashMap::default();
        let mut cost = |next: Qubic| {
            *tried.entry(next.canonical()).or_insert_with(|| {
                let before = *self.nodes;
                let left = self.run(&next, trial, stop).min(1e3);
                (*self.nodes - before) as f64
                    * if left > 0.0 { 10.0 + f64::from(left) / 10.0 } else { 1.0 }
            })
        };
        let mut guess = |mv: QubicCell| match position.after(mv) {
            _ if !is_rich(&mv) => 1e12,
            _ if is_first => 1e11,
            next => next.moves().filter(is_rich).map(|it| cost(next.after(it))).sum::<f64>() * 10.0,
        };
        cheapest_first(position.moves().map(|mv| (mv, guess(mv))).collect())
    }

    fn left(&self, position: &Qubic) -> f32 {
        match self.quiet.get(position) {
            Some(tries) => tries.first().map_or(f32::INFINITY, |best| best.left),
            None => guess(position),
        }
    }

    fn left_after(&self, position: &Qubic, mv: QubicCell) -> f32 {
        let next = position.after(mv).canonical();
        let mut tries = self.quiet.get(&position.canonical()).into_iter().flatten();
        tries.find(|it| it.next.canonical() == next).map_or(f32::INFINITY, |it| it.left)
    }

    fn proven_move(&self, position: &Qubic) -> Option<QubicCell> {
        let best = self.quiet.get(&position.canonical())?.first().filter(|it| it.left == 0.0)?;
        let next = best.next.canonical();
        position.moves().find(|&mv| position.after(mv).canonical() == next)
    }

    /// One step of the search below an open position.
    fn grow(&mut self, position: &Qubic) {
        let Some(mut tries) = self.quiet.remove(position) else {
            *self.nodes += position.count_moves() as u64;
            self.quiet.insert(*position, tries(position));
            return;
        };
        let best = &mut tries[0];
        best.work += 1;
        match &best.stage {
            Stage::New => {
                best.left *= if self.prepares_a_win(&best.next) { 1.0 } else { IDLE };
                best.stage = Stage::Weighed;
            }
            Stage::Weighed => match self.defences(&best.next) {
                Some(replies) => best.stage = Stage::Answered(replies),
                None => best.left = f32::INFINITY,
            },
            Stage::Answered(replies) => {
                let hardest = replies.iter().max_by(|a, b| self.left(a).total_cmp(&self.left(b)));
                if let Some(hardest) = hardest.filter(|it| is_open(self.left(it))) {
                    self.grow(hardest);
                }
            }
        }
        if let Stage::Answered(replies) = &best.stage {
            let sum = replies.iter().fold(0.0, |sum, reply| sum + self.left(reply));
            best.left = if sum > 0.0 { sum + 1.0 + best.work as f32 * PER_STEP } else { 0.0 };
        }
        tries.sort_by(|a, b| a.left.total_cmp(&b.left));
        self.quiet.insert(*position, tries);
    }

    /// Whether threats would win after a reply that changes little.
    fn prepares_a_win(&mut self, position: &Qubic) -> bool {
        let (other, own) = sides(position);
        let marked = |reply: &QubicCell| {
            reply.lines().iter().map(|line| (line & (own | other)).count_ones()).sum::<u32>()
        };
        let idle = position.moves().min_by_key(marked).map(|reply| position.after(reply));
        idle.is_some_and(|idle| idle.result().is_none() && self.threats(&idle).is_some())
    }

    /// Where the defender can get to without losing to threats, or `None` if that side wins or draws.
    fn defences(&mut self, position: &Qubic) -> Option<Vec<Qubic>> {
        if threats_to_win(position, QUICK_LOOK, self.nodes).is_some() {
            return None;
        }
        let mut replies = Vec::new();
        for next in position.moves().map(|reply| position.after(reply)) {
            if next.result().is_some() {
                return None;
            }
            if self.threats(&next).is_none() {
                replies.extend(Some(next.canonical()).filter(|it| !replies.contains(it)));
            }
        }
        Some(replies)
    }

    /// The moves of a win by threats for the player to move.
    fn threats(&mut self, position: &Qubic) -> Option<Vec<QubicCell>> {
        *self.nodes += 1;
        let again = self.recent.iter().position(|moves| replay(position, moves));
        let moves = match again {
            Some(at) => self.recent.remove(at),
            None => threats_to_win(position, QUICK_LOOK, self.nodes)?,
        };
        self.recent.truncate(RECENT - 1);
        self.recent.insert(0, moves.clone());
        Some(moves)
    }
}

/// The moves that do not lose at once, the most promising first.
fn tries(position: &Qubic) -> Vec<Try> {
    let (own, other) = sides(position);
    let must_block = gaps(other, own, 3, &Qubic::LINES);
    let moves = position.moves().filter(|mv| must_block == 0 || must_block == mv.bit());
    let unfinished = moves.map(|mv| position.after(mv)).filter(|next| next.result().is_none());
    let new = |next: Qubic| {
        let (other, own) = sides(&next);
        Try {
            next,
            work: 0,
            stage: Stage::New,
            left: (log_odds(other, own) * SLOPE).exp() * NEW_MOVE,
        }
    };
    let mut tries: Vec<_> = unfinished.map(new).collect();
    tries.sort_by(|a, b| a.left.total_cmp(&b.left));
    tries
}

/// The marks of the player to move, and of the other.
fn sides(position: &Qubic) -> (u64, u64) {
    (position.marks(position.turn()), position.marks(!position.turn()))
}

/// The quiet moves that a position seems to need.
fn guess(position: &Qubic) -> f32 {
    let (own, other) = sides(position);
    1.0 + NEW_POSITION * (-SLOPE * log_odds(own, other)).exp()
}

/// Whether these threats win here too.
fn replay(position: &Qubic, moves: &[QubicCell]) -> bool {
    let (mut own, mut other) = sides(position);
    let mut must_block = gaps(other, own, 3, &Qubic::LINES);
    for mv in moves {
        if mv.bit() & (own | other) != 0 || must_block & !mv.bit() != 0 {
            return false;
        }
        // The engine passes over such a threat, and must be able to find the win again.
        let is_barren = must_block == 0 && gaps(own, other, 1, mv.lines()) == 0;
        own |= mv.bit();
        let block = gaps(own, other, 3, mv.lines());
        let Some(cell) = QubicCell::all_in(block).next().filter(|cell| cell.bit() == block) else {
            return block != 0;
        };
        if is_barren {
            return false;
        }
        other |= block;
        must_block = gaps(other, own, 3, cell.lines());
    }
    false
}
