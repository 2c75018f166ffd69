//! Knuth's estimator, walked by a crowd.
//!
//! Knuth follows one random game and multiplies the numbers of legal moves. But nearly all games
//! are far longer than random play makes them. So here a crowd walks together:
//! all of its moves are tried, those that end the game are counted, and the crowd is drawn again
//! from the rest, favouring those from which a [`Guide`] expects many games. A position that stood
//! for `w` games and is drawn `k` times on average stands for `w / k` each time, so the estimate is
//! unbiased for any crowd and any guide.

use ninefold_rules::Game;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::Figure;
use crate::guide::{Describe, Guide};
use crate::merge::{Endings, for_each_move, place};

/// Independent walks. Their spread gives the confidence interval.
pub(crate) const WALKS: usize = 50;
/// Student's t for 95% confidence and 49 degrees of freedom.
const T_95: f64 = 2.0096;
/// The crowd of the first trial walk. Each later one learns how large a crowd the effort allows.
const FIRST_CROWD: usize = 200;
/// The walks from which the guide learns.
const TRIALS: usize = 4;
/// The share of a crowd that is drawn without the guide, which cares only for the commonest lengths.
const UNGUIDED: f64 = 0.3;

/// How much walking to do.
#[derive(Clone, Copy)]
pub(crate) struct Effort<'a> {
    /// About how many moves are tried in all.
    pub(crate) moves: usize,
    pub(crate) seed: u64,
    /// Whether to give up. It is asked before each walk.
    pub(crate) stop: &'a dyn Fn() -> bool,
}

/// What one walk found at one length: `ended`, times ten to the power of `scale`.
struct Found {
    scale: f64,
    ended: Endings<f64>,
}

/// What all the walks found.
pub(crate) struct Survey {
    walks: Vec<Vec<Found>>,
    pub(crate) crowd: usize,
}

impl Survey {
    /// Walks with a crowd as large as the effort allows, unless it is stopped.
    pub(crate) fn new<G: Game, const N: usize>(
        start: G,
        describe: Describe<G, N>,
        Effort { moves, seed, stop }: Effort,
    ) -> Option<Self> {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut walker = Walker { start, guide: Guide::new(describe), crowd: FIRST_CROWD, random };
        for _ in 0..TRIALS {
            if stop() {
                return None;
            }
            let mut crowds = Vec::new();
            let (_, tried) =
                walker.walk(0.0, |crowd| crowds.push(crowd.iter().map(|it| it.0).collect()));
            walker.guide.learn(&crowds);
            walker.crowd = (moves / (WALKS + 2 * TRIALS) * walker.crowd / tried.max(1)).max(1);
        }
        let walks = (0..WALKS).map(|_| (!stop()).then(|| walker.walk(UNGUIDED, |_| {}).0));
        Some(Self { walks: walks.collect::<Option<_>>()?, crowd: walker.crowd })
    }

    /// The moves of the longest game that was met.
    pub(crate) fn longest(&self) -> usize {
        self.walks.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The games that are `wanted`, by their length and their place among [`Endings`].
    pub(crate) fn games(&self, wanted: impl Fn(usize, usize) -> bool) -> Figure {
        let terms = |walk: &Vec<Found>| -> Vec<f64> {
            let lengths = walk.iter().zip(1..).map(|(found, moves)| {
                let ended = (0..).zip(found.ended).filter(|&(place, _)| wanted(moves, place));
                found.scale + ended.map(|(_, games)| games).sum::<f64>().log10()
            });
            lengths.filter(|term| term.is_finite()).collect()
        };
        let walks: Vec<_> = self.walks.iter().map(terms).collect();
        // Counts can pass 1e308, so they are summed in units of the largest term.
        let Some(unit) = walks.iter().flatten().copied().reduce(f64::max) else {
            return Figure::UNSEEN;
        };
        let sum = |terms: &Vec<f64>| terms.iter().map(|term| 10f64.powf(term - unit)).sum();
        let sums: Vec<f64> = walks.iter().map(sum).collect();
        let mean = sums.iter().sum::<f64>() / WALKS as f64;
        let squares: f64 = sums.iter().map(|sum| (sum - mean).powi(2)).sum();
        let error = (squares / (WALKS * (WALKS - 1)) as f64).sqrt();
        Figure::Estimate { log10: unit + mean.log10(), margin: T_95 * error / mean }
    }
}

struct Walker<G, const N: usize> {
    start: G,
    guide: Guide<G, N>,
    crowd: usize,
    random: Xoshiro256PlusPlus,
}

impl<G: Game, const N: usize> Walker<G, N> {
    /// What was found at each length, and how many moves were tried. `watch` sees every crowd:
    /// positions, each with the share of games that it stands for.
    fn walk(&mut self, unguided: f64, mut watch: impl FnMut(&[(G, f64)])) -> (Vec<Found>, usize) {
        let (mut crowd, mut next) = (vec![(self.start, 1.0)], Vec::new());
        let (mut lengths, mut scale, mut tried) = (Vec::new(), 0.0, 0);
        while !crowd.is_empty() {
            watch(&crowd);
            let mut ended = Endings::default();
            for (position, weight) in crowd.drain(..) {
                for_each_move(position, |position, mv| {
                    let after = position.after(mv);
                    tried += 1;
                    match after.result() {
                        Some(result) => ended[place(result)] += weight,
                        None => next.push((after, weight)),
                    }
                });
            }
            lengths.push(Found { scale, ended });
            let total: f64 = next.iter().map(|(_, weight)| weight).sum();
            next.iter_mut().for_each(|(_, weight)| *weight /= total);
            scale += total.log10();
            if next.len() <= self.crowd {
                crowd.append(&mut next);
            } else {
                self.draw(&next, lengths.len(), unguided, &mut crowd);
                next.clear();
            }
        }
        (lengths, tried)
    }

    /// Fills `crowd` from `all`, whose weights sum to 1.
    fn draw(&mut self, all: &[(G, f64)], played: usize, unguided: f64, crowd: &mut Vec<(G, f64)>) {
        let guesses: Vec<_> = all.iter().map(|(it, _)| self.guide.guess(it, played)).collect();
        let most = guesses.iter().copied().fold(f32::MIN, f32::max);
        let promise =
            |(&(_, weight), guess): (&(G, f64), f32)| weight * f64::from((guess - most).exp());
        let promises: Vec<_> = all.iter().zip(guesses).map(promise).collect();
        let per_promise = (1.0 - unguided) / promises.iter().sum::<f64>();
        // The positions lie end to end, each as long as its expected number of draws. One point from
        // every unit of that line keeps the crowd more varied than independent draws would.
        let (mut end, mut point) = (0.0, self.random.random::<f64>());
        for (&(position, weight), promise) in all.iter().zip(promises) {
            let draws = self.crowd as f64 * (unguided * weight + per_promise * promise);
            end += draws;
            while point < end {
                crowd.push((position, weight / draws));
                point = crowd.len() as f64 + self.random.random::<f64>();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_rules::Classic;

    use super::*;
    use crate::traits::of_any;

    #[test]
    fn it_is_unbiased_and_95_in_100_intervals_hold_the_truth() {
        // The first is a lone walker, as Knuth's.
        for moves in [0, 20_000] {
            let survey = |seed| {
                let effort = Effort { moves, seed, stop: &|| false };
                Survey::new(Classic::default(), of_any, effort).unwrap().games(|_, _| true)
            };
            let estimates: Vec<_> = (0..200).map(survey).collect();
            let held = estimates.iter().filter(|estimate| estimate.holds(255_168)).count();
            assert!((180..=198).contains(&held), "{held} of 200");
            let mean = estimates.iter().map(|it| 10f64.powf(it.log10())).sum::<f64>() / 200.0;
            assert!((mean / 255_168.0 - 1.0).abs() < 0.01, "{mean}");
        }
    }
}
