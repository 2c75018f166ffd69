//! A guess at how many games follow a position, learnt from trial walks.
//!
//! A guess only decides where a walk spends its effort. A bad one widens the confidence interval,
//! and cannot bias the estimate.

use ninefold_rules::Game;

use crate::merge::for_each_move;

/// Numbers that describe an unfinished position. The first must be 1.
pub(crate) type Describe<G, const N: usize> = fn(&G) -> [f32; N];

/// How much of its evidence a fit passes to the one for the move before. One crowd is too alike.
const MEMORY: f64 = 0.5;
/// Pulls towards 0 the weights of traits that hardly vary.
const RIDGE: f64 = 1.0;

/// For each number of moves played, the logarithm of the guess as a weighted sum of traits.
pub(crate) struct Guide<G, const N: usize> {
    describe: Describe<G, N>,
    weights: Vec<[f32; N]>,
}

impl<G: Game, const N: usize> Guide<G, N> {
    /// One that takes all positions to be alike.
    pub(crate) fn new(describe: Describe<G, N>) -> Self {
        Self { describe, weights: Vec::new() }
    }

    /// The natural logarithm of the guess for `position`, which follows `played` moves.
    #[inline]
    pub(crate) fn guess(&self, position: &G, played: usize) -> f32 {
        let Some(weights) = self.weights.get(played) else { return 0.0 };
        (self.describe)(position).iter().zip(weights).map(|(value, weight)| value * weight).sum()
    }

    /// Learns from the positions that a walk met after each number of moves. From the end backwards,
    /// it fits each position's guess to the sum of those that follow it.
    pub(crate) fn learn(&mut self, crowds: &[Vec<G>]) {
        self.weights = vec![[0.0; N]; crowds.len()];
        let (mut fit, mut guesses) = (Fit { left: [[0.0; N]; N], right: [0.0; N] }, Vec::new());
        for (played, crowd) in crowds.iter().enumerate().rev() {
            fit.fade();
            for position in crowd {
                guesses.clear();
                for_each_move(*position, |position, mv| {
                    let next = position.after(mv);
                    guesses
                        .push(next.result().map_or_else(|| self.guess(&next, played + 1), |_| 0.0));
                });
                let most = guesses.iter().copied().fold(f32::MIN, f32::max);
                let sum = most + guesses.iter().map(|guess| (guess - most).exp()).sum::<f32>().ln();
                fit.add((self.describe)(position), sum);
            }
            self.weights[played] = fit.solve();
        }
    }
}

/// The normal equations of a least-squares fit.
#[derive(Clone, Copy)]
struct Fit<const N: usize> {
    left: [[f64; N]; N],
    right: [f64; N],
}

impl<const N: usize> Fit<N> {
    /// Weakens what is known of the slopes, and forgets the constant term.
    fn fade(&mut self) {
        if self.left[0][0] > 0.0 {
            self.eliminate(0);
        }
        (self.left[0], self.right[0]) = ([0.0; N], 0.0);
        self.left.as_flattened_mut().iter_mut().chain(&mut self.right).for_each(|it| *it *= MEMORY);
    }

    fn add(&mut self, traits: [f32; N], target: f32) {
        let traits = traits.map(f64::from);
        for ((left, right), value) in self.left.iter_mut().zip(&mut self.right).zip(traits) {
            left.iter_mut().zip(traits).for_each(|(sum, other)| *sum += value * other);
            *right += value * f64::from(target);
        }
    }

    /// Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero.
    fn solve(mut self) -> [f32; N] {
        (1..N).for_each(|index| self.left[index][index] += RIDGE);
        (0..N).for_each(|pivot| self.eliminate(pivot));
        std::array::from_fn(|index| (self.right[index] / self.left[index][index]) as f32)
    }

    fn eliminate(&mut self, pivot: usize) {
        let (left, right) = (self.left[pivot], self.right[pivot]);
        for row in (0..N).filter(|&row| row != pivot) {
            let factor = self.left[row][pivot] / left[pivot];
            self.left[row].iter_mut().zip(left).for_each(|(it, by)| *it -= factor * by);
            self.right[row] -= factor * right;
        }
    }
}
