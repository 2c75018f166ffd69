//! The loss of a batch and its gradient: the heads, on top of the accumulator's rows.

use ninefold_engine::training::weights::{LANES, OUTPUTS, ROW_LIMIT, STAGES, Tensor, Weights};
use ninefold_rules::RuleSet;

use super::matrix::{add, rectify, sized, unrectify};
use super::rows::{Rows, linear};
use super::samples::{Sample, sigmoid};

/// The samples taken through a head together: few enough to stay in the cache.
const CHUNK: usize = 128;
/// The loss is the squared error of the expected result, with this much cross-entropy so that
/// lopsided positions are still told apart, and this much for the chance of a draw.
const ENTROPY_WEIGHT: f32 = 0.03;
const DRAW_WEIGHT: f32 = 0.005;
/// Errors in the ending are large and a search mends them; those before it are small and decide games.
const STAGE_WEIGHTS: [f32; STAGES] = [3.0, 3.0, 2.0, 1.2, 0.6, 0.3];

/// Room to run the network in floating point.
pub(super) struct Model {
    rows: Rows,
    lanes: Vec<[f32; LANES]>,
    /// What goes into each layer of a head, and last what comes out.
    values: [Vec<f32>; 4],
    slopes: [Vec<f32>; 4],
}

impl Model {
    pub(super) fn new(rules: RuleSet) -> Self {
        Self {
            rows: Rows::new(rules),
            lanes: Vec::new(),
            values: Default::default(),
            slopes: Default::default(),
        }
    }

    /// Sums the weighted squared errors of `batch`, which is in order of heads, and adds the gradient of
    /// its loss to `gradient`.
    pub(super) fn run(
        &mut self,
        weights: &Weights,
        batch: &[Sample],
        mut gradient: Option<&mut Weights>,
    ) -> f64 {
        self.rows.forward(weights, batch);
        let mut error = 0.0;
        for chunk in batch
            .chunk_by(|a, b| a.inputs.head == b.inputs.head)
            .flat_map(|head| head.chunks(CHUNK))
        {
            self.forward(weights, chunk);
            error += f64::from(self.judge(chunk));
            if let Some(gradient) = &mut gradient {
                self.backward(weights, chunk, gradient);
            }
        }
        if let Some(gradient) = gradient {
            self.rows.backward(weights, gradient);
        }
        error
    }

    fn forward(&mut self, weights: &Weights, chunk: &[Sample]) {
        self.lanes.clear();
        self.lanes.extend(chunk.iter().map(|sample| self.rows.accumulate(weights, sample)));
        let lanes = self.lanes.as_flattened_mut();
        lanes.iter_mut().for_each(|lane| *lane = lane.clamp(0.0, ROW_LIMIT));
        self.values[0].clear();
        self.values[0].extend(lanes.as_chunks().0.iter().map(|[even, odd]| even * odd));

        let head = usize::from(chunk[0].inputs.head);
        for index in 0..3 {
            let layer = linear(weights, Tensor::Layer(head, index));
            let (inputs, outputs) = self.values.split_at_mut(index + 1);
            let output = sized(&mut outputs[0], chunk.len() * layer.outputs);
            layer.forward(&inputs[index], output);
            let bias = &weights[Tensor::LayerBias(head, index)];
            output.chunks_exact_mut(layer.outputs).for_each(|row| add(row, bias));
            if index < 2 {
                rectify(output);
            }
        }
    }

    /// Sets the outputs' gradients, and sums the weighted squared errors.
    fn judge(&mut self, chunk: &[Sample]) -> f32 {
        self.slopes[3].clear();
        let mut total = 0.0;
        for (sample, outputs) in chunk.iter().zip(self.values[3].as_chunks::<OUTPUTS>().0) {
            let [expected, drawish] = outputs.map(sigmoid);
            let error = expected - sample.score();
            let weight = STAGE_WEIGHTS[usize::from(sample.inputs.head) % STAGES];
            total += weight * error * error;
            self.slopes[3].extend([
                weight * error * (expected * (1.0 - expected) + ENTROPY_WEIGHT),
                (drawish - f32::from(sample.drawn)) * DRAW_WEIGHT,
            ]);
        }
        total
    }

    fn backward(&mut self, weights: &Weights, chunk: &[Sample], gradient: &mut Weights) {
        let head = usize::from(chunk[0].inputs.head);
        for index in (0..3).rev() {
            let layer = linear(weights, Tensor::Layer(head, index));
            let (inputs, outputs) = self.slopes.split_at_mut(index + 1);
            let (slope, input) = (&outputs[0], &self.values[index]);
            layer.learn(input, slope, &mut gradient[Tensor::Layer(head, index)]);
            let bias = &mut gradient[Tensor::LayerBias(head, index)];
            slope.chunks_exact(layer.outputs).for_each(|row| add(bias, row));
            layer.backward(slope, sized(&mut inputs[index], input.len()));
            if index > 0 {
                unrectify(&mut inputs[index], input);
            }
        }
        let products = self.slopes[0].as_chunks::<{ LANES / 2 }>().0;
        for ((sample, lanes), products) in chunk.iter().zip(&self.lanes).zip(products) {
            let through =
                |lane: f32, slope: f32| if (lane > 0.0) & (lane < ROW_LIMIT) { slope } else { 0.0 };
            let mut slope = [0.0; LANES];
            for ((slope, &[even, odd]), product) in
                slope.as_chunks_mut().0.iter_mut().zip(lanes.as_chunks().0).zip(products)
            {
                *slope = [through(even, odd * product), through(odd, even * product)];
            }
            self.rows.scatter(sample, &slope, gradient);
        }
    }
}
