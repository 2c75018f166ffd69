//! Mines puzzles from the engine's games against itself.

use std::collections::HashSet;

use ninefold_engine::puzzles::{Grade, Prover, Puzzle, Source, Theme};
use ninefold_engine::{Engine, Limits, Options, Stop};
use ninefold_rules::{Game, Move, Position};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A game opens with this many random moves, so that no two are alike.
const RANDOM_OPENING: usize = 8;
/// The players think this little, and so make the mistakes that puzzles punish.
const NODES_A_MOVE: u64 = 60;
/// A position that takes more to solve is passed over. It keeps every wrong move quick to refute.
const NODES_A_PROOF: u64 = 30_000;
/// With fewer first moves to choose from, a guess would do.
const FEWEST_CHOICES: usize = 4;

/// Adds puzzles to a collection, at most one from each game, until every grade has enough.
///
/// A game depends on the seed and its number alone. So a miner that is given the puzzles of one
/// that was stopped finds what that one would have found.
#[derive(Debug)]
pub struct Miner {
    player: Engine,
    prover: Prover,
    theme: Theme,
    last: Source,
    /// How many puzzles of any theme there are.
    total: u32,
    each: usize,
    counts: [usize; Grade::ALL.len()],
    /// Every position that a solver of the collection meets, under its canonical symmetry.
    seen: HashSet<Position>,
}

impl Miner {
    /// A miner that goes on from `known`, and wants `each` wins of every grade.
    pub fn new(known: &[Puzzle], seed: u64, each: usize) -> Self {
        Self::of(Theme::Win, known, seed, each)
    }

    /// As [`new`](Self::new), for any theme.
    pub fn of(theme: Theme, known: &[Puzzle], seed: u64, each: usize) -> Self {
        let same_theme = known.iter().filter(|puzzle| puzzle.theme() == theme);
        let same_run = same_theme.map(Puzzle::source).filter(|source| source.seed == seed);
        let game = same_run.map(|source| source.game).max().unwrap_or(0);
        let player = Engine::new(Options { hash_mb: 1, ..Options::default() });
        let mut miner = Self {
            player: player.expect("1 MB is in range"),
            prover: Prover::new(NODES_A_PROOF),
            theme,
            last: Source { seed, game },
            total: 0,
            each,
            counts: Default::default(),
            seen: HashSet::new(),
        };
        known.iter().for_each(|puzzle| miner.keep(puzzle));
        miner
    }

    /// How many puzzles are still wanted.
    pub fn missing(&self) -> usize {
        let counts = &self.counts[..self.theme.grades().len()];
        counts.iter().map(|&count| self.each.saturating_sub(count)).sum()
    }

    fn keep(&mut self, puzzle: &Puzzle) {
        self.total += 1;
        self.counts[puzzle.grade() as usize] += usize::from(puzzle.theme() == self.theme);
        self.seen.extend(puzzle.canonical_positions());
    }

    fn play(&mut self, Source { seed, game }: Source) -> Vec<Move> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.rotate_left(32) ^ u64::from(game));
        let (mut position, mut moves) = (Position::default(), Vec::new());
        self.player.clear();
        while let Some(mut mv) = position.random_move(&mut rng) {
            if moves.len() >= RANDOM_OPENING && !rng.random_ratio(1, 12) {
                let limits = Limits::nodes(NODES_A_MOVE);
                let report = self.player.search(&position, &limits, &Stop::new(), |_| {});
                mv = report.expect("the game goes on").best_move();
            }
            position.play_unchecked(mv);
            moves.push(mv);
        }
        moves
    }

    /// The game's puzzle of the grade that is rarest so far.
    fn best_in(&mut self, source: Source) -> Option<Puzzle> {
        let game = self.play(source);
        let found = self.prover.find_of(self.theme, &game, source, self.total + 1);
        let count = |puzzle: &Puzzle| self.counts[puzzle.grade() as usize];
        let wanted = |puzzle: &Puzzle| {
            count(puzzle) < self.each
                && puzzle.position().count_moves() >= FEWEST_CHOICES
                && puzzle.canonical_positions().all(|position| !self.seen.contains(&position))
        };
        found.into_iter().rev().filter(wanted).min_by_key(count)
    }
}

impl Iterator for Miner {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        while self.missing() > 0 {
            self.last.game = self.last.game.checked_add(1)?;
            if let Some(puzzle) = self.best_in(self.last) {
                self.keep(&puzzle);
                return Some(puzzle);
            }
        }
        None
    }
}
