//! The network up to the accumulator, forward and backward, in floating point.
//!
//! A batch holds the same boards over and over, so each pattern is encoded once and each row made
//! once, and the samples only add rows up.

use ninefold_engine::training::weights::{CODE, ENCODER, LANES, ROW_LIMIT, SLOTS, Tensor, Weights};
use ninefold_engine::training::{Inputs, Patterns};
use ninefold_rules::RuleSet;

use super::matrix::{Linear, add, rectify, sized, unrectify, zeroed};
use super::samples::Sample;

pub(super) fn linear(weights: &Weights, tensor: Tensor) -> Linear<'_> {
    let (inputs, outputs) = tensor.size(weights.shape());
    Linear { weights: &weights[tensor], inputs, outputs }
}

const UNUSED: u32 = u32::MAX;
/// Where the row for a free choice is kept.
const FREE: usize = 0;

/// The rows that one batch uses, and their gradients.
#[derive(Default)]
pub(super) struct Rows {
    /// The features of every pattern.
    facts: Vec<Vec<u8>>,
    /// The batch's patterns, and for every pattern its place among them.
    patterns: Vec<usize>,
    pattern_places: Vec<u32>,
    /// For each slot the places of its patterns, and for every slot and pattern its row.
    slots: [Vec<usize>; SLOTS],
    row_places: Vec<u32>,
    hidden: Vec<f32>,
    codes: Vec<f32>,
    rows: Vec<f32>,
    row_slopes: Vec<f32>,
    code_slopes: Vec<f32>,
    gathered: Vec<f32>,
}

/// The slot and pattern of each row that `inputs` add, as one number.
fn keys(inputs: &Inputs, patterns: usize) -> impl Iterator<Item = usize> {
    let boards = inputs.boards.iter().enumerate();
    let required = inputs.required.map(|board| (9 + board.index(), &inputs.boards[board.index()]));
    boards.chain(required).map(move |(slot, pattern)| slot * patterns + pattern.index())
}

impl Rows {
    pub(super) fn new(rules: RuleSet) -> Self {
        let patterns = Patterns::of(rules);
        let facts = |pattern| {
            let features = patterns.features(pattern);
            (0..u128::BITS as u8).filter(|bit| features >> bit & 1 == 1).collect()
        };
        Self { facts: patterns.all().map(facts).collect(), ..Self::default() }
    }

    /// Makes the rows for `batch`.
    pub(super) fn forward(&mut self, weights: &Weights, batch: &[Sample]) {
        let count = self.list(batch);
        let hidden = zeroed(&mut self.hidden, self.patterns.len() * ENCODER);
        let features = weights[Tensor::Features].as_chunks::<ENCODER>().0;
        for (hidden, &pattern) in hidden.as_chunks_mut::<ENCODER>().0.iter_mut().zip(&self.patterns)
        {
            self.facts[pattern].iter().for_each(|&fact| add(hidden, &features[usize::from(fact)]));
        }
        rectify(hidden);
        linear(weights, Tensor::Code)
            .forward(hidden, sized(&mut self.codes, self.patterns.len() * CODE));

        let (free, mut rest) = sized(&mut self.rows, count * LANES).split_at_mut(LANES);
        free.copy_from_slice(&weights[Tensor::Free]);
        for (slot, places) in self.slots.iter().enumerate() {
            let rows = rest.split_off_mut(..places.len() * LANES).expect("room for every row");
            linear(weights, Tensor::Slot(slot))
                .forward(gather(&self.codes, places, &mut self.gathered), rows);
            rows.iter_mut().for_each(|lane| *lane = lane.clamp(-ROW_LIMIT, ROW_LIMIT));
        }
        zeroed(&mut self.row_slopes, count * LANES);
    }

    /// Numbers the patterns and rows of `batch`, and counts the rows.
    fn list(&mut self, batch: &[Sample]) -> usize {
        let patterns = self.facts.len();
        for (places, len) in
            [(&mut self.row_places, SLOTS * patterns), (&mut self.pattern_places, patterns)]
        {
            places.clear();
            places.resize(len, UNUSED);
        }
        batch.iter().for_each(|sample| {
            keys(&sample.inputs, patterns).for_each(|key| self.row_places[key] = 0)
        });
        self.patterns.clear();
        let mut count = FREE + 1;
        for (slot, rows) in self.slots.iter_mut().zip(self.row_places.chunks_mut(patterns)) {
            slot.clear();
            for (pattern, row) in rows.iter_mut().enumerate().filter(|(_, row)| **row != UNUSED) {
                if self.pattern_places[pattern] == UNUSED {
                    self.pattern_places[pattern] = self.patterns.len() as u32;
                    self.patterns.push(pattern);
                }
                slot.push(self.pattern_places[pattern] as usize);
                *row = count as u32;
                count += 1;
            }
        }
        count
    }

    fn places(&self, sample: &Sample) -> [usize; 10] {
        let mut places = [FREE; 10];
        places
            .iter_mut()
            .zip(keys(&sample.inputs, self.facts.len()))
            .for_each(|(place, key)| *place = self.row_places[key] as usize);
        places
    }

    /// The sum of the rows of `sample`.
    pub(super) fn accumulate(&self, weights: &Weights, sample: &Sample) -> [f32; LANES] {
        let mut sum = weights[Tensor::Bias].as_chunks().0[0];
        let rows = self.rows.as_chunks::<LANES>().0;
        self.places(sample).into_iter().for_each(|place| add(&mut sum, &rows[place]));
        if let Some(tally) = sample.inputs.tally {
            add(&mut sum, &weights[Tensor::Tallies][usize::from(tally) * LANES..]);
        }
        sum
    }

    /// Adds the gradient of one sample's accumulator to its rows.
    pub(super) fn scatter(
        &mut self,
        sample: &Sample,
        slope: &[f32; LANES],
        gradient: &mut Weights,
    ) {
        add(&mut gradient[Tensor::Bias], slope);
        if let Some(tally) = sample.inputs.tally {
            add(&mut gradient[Tensor::Tallies][usize::from(tally) * LANES..], slope);
        }
        for place in self.places(sample) {
            add(&mut self.row_slopes.as_chunks_mut::<LANES>().0[place], slope);
        }
    }

    /// Takes the rows' gradients back to the weights.
    pub(super) fn backward(&mut self, weights: &Weights, gradient: &mut Weights) {
        add(&mut gradient[Tensor::Free], &self.row_slopes[..LANES]);
        let code_slopes = zeroed(&mut self.code_slopes, self.codes.len());
        let mut start = LANES;
        for (slot, places) in self.slots.iter().enumerate() {
            let range = start..start + places.len() * LANES;
            start = range.end;
            let slopes = &mut self.row_slopes[range.clone()];
            // A lane at its limit may still be pulled back in.
            for (slope, lane) in slopes.iter_mut().zip(&self.rows[range]) {
                *slope =
                    if (lane.abs() >= ROW_LIMIT) & (*slope * lane < 0.0) { 0.0 } else { *slope };
            }
            let layer = linear(weights, Tensor::Slot(slot));
            layer.learn(
                gather(&self.codes, places, &mut self.gathered),
                slopes,
                &mut gradient[Tensor::Slot(slot)],
            );
            layer.backward(slopes, &mut self.gathered);
            for (&place, slope) in places.iter().zip(self.gathered.as_chunks::<CODE>().0) {
                add(&mut code_slopes.as_chunks_mut::<CODE>().0[place], slope);
            }
        }

        let layer = linear(weights, Tensor::Code);
        layer.learn(&self.hidden, code_slopes, &mut gradient[Tensor::Code]);
        let slopes = sized(&mut self.gathered, self.hidden.len());
        layer.backward(code_slopes, slopes);
        unrectify(slopes, &self.hidden);
        let features = gradient[Tensor::Features].as_chunks_mut::<ENCODER>().0;
        for (slope, &pattern) in slopes.as_chunks::<ENCODER>().0.iter().zip(&self.patterns) {
            self.facts[pattern]
                .iter()
                .for_each(|&fact| add(&mut features[usize::from(fact)], slope));
        }
    }
}

fn gather<'a>(codes: &[f32], places: &[usize], into: &'a mut Vec<f32>) -> &'a [f32] {
    into.clear();
    places.iter().for_each(|&place| into.extend_from_slice(&codes.as_chunks::<CODE>().0[place]));
    into
}
