//! The laws of pairing, on seeded random tournaments.

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::{History, Pair, pair};
use crate::api::rooms::PairingSystem::{self, Random, RoundRobin, Swiss};

struct Tournament {
    pupils: Vec<(u32, i64)>,
    history: History,
    rng: StdRng,
}

impl Tournament {
    fn new(size: u32, seed: u64) -> Self {
        let pupils = (0..size).map(|pupil| (pupil, 0)).collect();
        Self { pupils, history: History::default(), rng: StdRng::seed_from_u64(seed) }
    }

    /// Pairs a round, checks what holds of every round, and plays it. Returns the pairs, and how
    /// many of them had met.
    fn round(&mut self, system: PairingSystem) -> (Vec<Pair>, usize) {
        let pairs = pair(system, &self.pupils, &self.history, &mut self.rng);
        let mut seated: Vec<_> = pairs.iter().flatten().flatten().copied().collect();
        seated.sort_unstable();
        assert!(seated.iter().eq(self.pupils.iter().map(|(pupil, _)| pupil)), "once each");
        assert_eq!(pairs.len(), self.pupils.len().div_ceil(2), "the computer only if it must");

        let repeats = pairs.iter().filter(|&&[x, o]| self.history.meetings(x, o) > 0).count();
        for &[x, o] in &pairs {
            assert!(self.history.side(x) <= self.history.side(o), "X has had X more often");
            self.history.add([x, o]);
            let for_x = self.rng.random_range(0..=2);
            for (pupil, score) in &mut self.pupils {
                *score += i64::from(x == Some(*pupil)) * for_x;
                *score += i64::from(o == Some(*pupil)) * (2 - for_x);
            }
        }
        (pairs, repeats)
    }
}

#[test]
fn nobody_meets_twice_before_meeting_half_the_class() {
    for system in [Random, Swiss, RoundRobin] {
        for size in (1..=24).chain([31]) {
            let mut class = Tournament::new(size, size.into());
            for round in 0..size.div_ceil(2) {
                assert_eq!(class.round(system).1, 0, "{system:?}, {size} pupils, round {round}");
            }
        }
    }
}

#[test]
fn a_round_robin_has_everybody_meet_once_and_then_again() {
    for size in 1..=15 {
        let mut class = Tournament::new(size, 1);
        for cycle in 1..=2 {
            (1..size.next_multiple_of(2)).for_each(|_| _ = class.round(RoundRobin));
            for a in (0..size).map(Some) {
                assert_eq!(class.history.meetings(a, None), cycle * i64::from(size % 2));
                for b in (0..size).map(Some).filter(|&b| b != a) {
                    assert_eq!(class.history.meetings(a, b), cycle, "{size} pupils");
                }
            }
        }
    }
}

#[test]
fn swiss_pairs_neighbours_in_the_standings_and_gives_the_last_the_computer() {
    for seed in 0..100 {
        let mut class = Tournament::new(2 + seed as u32 % 20, seed);
        class.pupils.iter_mut().for_each(|(_, score)| *score = class.rng.random_range(0..9));
        let scores = class.pupils.clone();
        let score = |entrant: Option<u32>| entrant.map_or(-1, |pupil| scores[pupil as usize].1);
        let (pairs, _) = class.round(Swiss);
        let down =
            pairs.iter().flat_map(|&[x, o]| [score(x).max(score(o)), score(x).min(score(o))]);
        assert!(down.is_sorted_by(|a, b| a >= b), "seed {seed}");
    }
}

#[test]
fn pupils_may_come_and_go_and_the_system_may_change() {
    for seed in 0..40 {
        let mut class = Tournament::new(20, seed);
        for round in 0..6 {
            if class.rng.random() {
                class.pupils.push((100 + round, 0));
            } else {
                class.pupils.remove(class.rng.random_range(0..class.pupils.len()));
            }
            let system = [Random, Swiss, RoundRobin][class.rng.random_range(0..3)];
            assert_eq!(class.round(system).1, 0, "seed {seed}, round {round}");
        }
    }
}

#[test]
fn a_random_round_can_pair_any_two() {
    let mut seen = History::default();
    for seed in 0..60 {
        Tournament::new(5, seed).round(Random).0.into_iter().for_each(|pair| seen.add(pair));
    }
    assert_eq!(seen.meetings.len(), 15);
}
