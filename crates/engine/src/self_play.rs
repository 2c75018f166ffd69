//! Games of the engine against itself, which show how fair a rule set is.

use ninefold_rules::{GameResult, Roll};
use rand::{Rng, SeedableRng};

use crate::job::Random;
use crate::{Engine, EngineError, Limits, Playable, Stop};

/// So that the games differ, each of the first moves is drawn from the best few, but for
/// those that promise this much less of a point than the best.
const OPENING_MOVES: usize = 8;
const CANDIDATES: usize = 3;
const MARGIN: f32 = 0.04;

impl Engine {
    /// Plays every seat from `start` to the end, with so many `nodes` for a move. The `seed` varies
    /// the opening and rolls the dice. `None` means that `stop` was given.
    pub fn play_itself<G: Playable>(
        &mut self,
        start: &G,
        nodes: u64,
        seed: u64,
        stop: &Stop,
    ) -> Result<Option<GameResult>, EngineError> {
        let (mut position, mut random, mut played) = (*start, Random::seed_from_u64(seed), 0);
        self.clear();
        while position.result().is_none() && !stop.is_stopped() {
            if position.awaits_roll() {
                position.roll_unchecked(Roll::random(&mut random));
            }
            let lines = if played < OPENING_MOVES { CANDIDATES } else { 1 };
            let limits = Limits { lines, ..Limits::nodes(nodes) };
            let mut lines = self.search(&position, &limits, stop, |_| {})?.lines;
            let least = lines[0].chances.points() - MARGIN;
            lines.retain(|line| line.chances.points() >= least);
            position.play_unchecked(lines[random.random_range(0..lines.len())].moves[0]);
            played += 1;
        }
        Ok(position.result())
    }
}
