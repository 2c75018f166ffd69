//! Turns gradients into changes of the weights: Muon for the matrices, Adam for the rest.

use ninefold_engine::training::weights::{FIRST_LIMIT, ROW_LIMIT, Tensor, Weights};
use ninefold_rules::RuleSet;

use super::matrix::{multiply, view};

const MOMENTUM: f32 = 0.95;
const SQUARE_MOMENTUM: f32 = 0.99;
const DECAY: f32 = 0.02;

/// The running means of the gradient and of its square.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Optimiser {
    pub(super) mean: Weights,
    pub(super) square: Weights,
}

impl Optimiser {
    pub(super) fn new(rules: RuleSet) -> Self {
        Self { mean: Weights::zero(rules), square: Weights::zero(rules) }
    }

    /// Moves `weights` against `gradient` by about `rate` each, and zeroes the gradient.
    pub(super) fn step(&mut self, weights: &mut Weights, gradient: &mut Weights, rate: f32) {
        let shape = weights.shape();
        for tensor in shape.tensors() {
            let (rows, columns) = tensor.size(shape);
            let change = &mut gradient[tensor];
            let is_matrix = rows.min(columns) >= 32;
            let means = self.mean[tensor].iter_mut().zip(&mut self.square[tensor]);
            for (change, (mean, square)) in change.iter_mut().zip(means) {
                // The small addend keeps the means of a dead weight from becoming subnormal, and slow.
                *mean += (1.0 - MOMENTUM) * (*change + 1e-12 - *mean);
                *square += (1.0 - SQUARE_MOMENTUM) * (*change * *change + 1e-12 - *square);
                let ahead = *mean + (1.0 - MOMENTUM) * (*change - *mean);
                *change = if is_matrix { ahead } else { ahead / square.sqrt() };
            }
            if is_matrix {
                orthogonalise(change, columns);
            }
            let (limit, scale) = match tensor {
                Tensor::Free | Tensor::Tallies => (ROW_LIMIT, 1.0),
                Tensor::Slot(_) => (8.0, 0.25),
                Tensor::Layer(_, 0) => (FIRST_LIMIT, 1.0),
                _ => (8.0, 1.0),
            };
            let decay = if is_matrix { DECAY } else { 0.0 };
            for (weight, change) in weights[tensor].iter_mut().zip(change) {
                *weight =
                    (*weight - rate * (scale * *change + decay * *weight)).clamp(-limit, limit);
                *change = 0.0;
            }
        }
    }
}

/// Evens out the singular values of a matrix by Newton-Schulz iteration, and leaves its entries
/// about 0.3 in size, as Adam's steps are.
fn orthogonalise(matrix: &mut [f32], columns: usize) {
    let rows = matrix.len() / columns;
    let side = rows.min(columns);
    let norm = matrix.iter().map(|value| value * value).sum::<f32>().sqrt();
    matrix.iter_mut().for_each(|value| *value /= norm + 1e-20);
    let (mut gram, mut polynomial) = (vec![0.0; side * side], vec![0.0; side * side]);
    for _ in 0..5 {
        let copy = matrix.to_vec();
        let old = view(&copy, columns);
        let wide = if rows <= columns { old } else { old.reversed_axes() };
        multiply(wide, wide.t(), 0.0, &mut gram);
        multiply(view(&gram, side), view(&gram, side), 0.0, &mut polynomial);
        polynomial
            .iter_mut()
            .zip(&gram)
            .for_each(|(term, gram)| *term = 2.0315 * *term - 4.775 * gram);
        let factor = view(&polynomial, side);
        let (left, right) = if rows <= columns { (factor, old) } else { (old, factor) };
        multiply(left, right, 3.4445, matrix);
    }
    let scale = 0.3 * (rows.max(columns) as f32).sqrt();
    matrix.iter_mut().for_each(|value| *value *= scale);
}
