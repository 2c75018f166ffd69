//! Fits the network to samples.

use ninefold_engine::training::weights::{Tensor, Weights};
use ninefold_rules::RuleSet;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::model::Model;
use super::optimiser::Optimiser;
use super::samples::{Sample, Symmetries};

/// The samples in one step.
pub(super) const BATCH: usize = 8192;

/// A network that knows nothing.
pub(super) fn random_weights(rules: RuleSet, seed: u64) -> Weights {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut weights = Weights::zero(rules);
    for tensor in weights.shape().tensors() {
        let (centre, spread) = match tensor {
            Tensor::Features => (0.0, 0.4),
            Tensor::Code => (0.0, 0.25),
            Tensor::Slot(_) => (0.0, 0.03),
            Tensor::Bias => (0.4, 0.0),
            Tensor::Layer(_, 0) => (0.0, 0.6),
            Tensor::Layer(_, 1) => (0.0, 0.35),
            Tensor::Layer(..) => (0.0, 0.1),
            Tensor::Free | Tensor::Tallies | Tensor::LayerBias(..) => (0.0, 0.0),
        };
        weights[tensor].fill_with(|| centre + spread * rng.random_range(-1.0..1.0f32));
    }
    weights
}

/// A fit under way: all that is needed to go on from here.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fit {
    pub(super) weights: Weights,
    pub(super) optimiser: Optimiser,
    pub(super) steps_done: u64,
}

/// What a fit learns from, and for how long.
pub(super) struct Lesson<'a> {
    pub(super) samples: &'a [Sample],
    pub(super) steps: u64,
    pub(super) rate: f32,
    pub(super) seed: u64,
}

impl Fit {
    pub(super) fn new(weights: Weights) -> Self {
        Self { optimiser: Optimiser::new(weights.rules()), weights, steps_done: 0 }
    }

    /// Takes up to `steps` more steps, each on random samples under random symmetries.
    pub(super) fn advance(&mut self, lesson: &Lesson, steps: u64, mut on_step: impl FnMut(u64)) {
        let rules = self.weights.rules();
        let (mut model, mut gradient, symmetries) =
            (Model::new(rules), Weights::zero(rules), Symmetries::new(rules));
        let mut batch = Vec::new();
        let steps = steps.min(lesson.steps - self.steps_done);
        for _ in 0..steps {
            let mut rng =
                Xoshiro256PlusPlus::seed_from_u64(lesson.seed.wrapping_add(self.steps_done));
            batch.clear();
            batch.extend(
                (0..BATCH).map(|_| lesson.samples[rng.random_range(0..lesson.samples.len())]),
            );
            batch
                .iter_mut()
                .for_each(|sample| *sample = symmetries.apply(rng.random_range(0..8), sample));
            batch.sort_by_key(|sample| sample.inputs.head);
            model.run(&self.weights, &batch, Some(&mut gradient));

            // The rate rises over the first steps, then falls in a straight line to nothing.
            self.steps_done += 1;
            let warmth = (self.steps_done as f32 / 30.0).min(1.0);
            let left = 1.0 - (self.steps_done - 1) as f32 / lesson.steps as f32;
            self.optimiser.step(&mut self.weights, &mut gradient, lesson.rate * warmth * left);
            on_step(self.steps_done);
        }
    }
}

/// The mean squared error of `weights` on `samples`.
pub(super) fn mean_error(weights: &Weights, samples: &[Sample]) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by_key(|sample| sample.inputs.head);
    let mut model = Model::new(weights.rules());
    let total: f64 = sorted.chunks(BATCH).map(|batch| model.run(weights, batch, None)).sum();
    total / samples.len().max(1) as f64
}
