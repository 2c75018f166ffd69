//! A small network that guesses how large a proof will be. It orders the search and decides nothing.

use std::array::from_fn;

use ninefold_rules::Grid;

use super::inputs::{INPUTS, MOST_INPUTS, inputs};

/// The width of both layers.
pub const LANES: usize = 32;
/// The bits of a proof that does not exist.
pub const MOST_BITS: f32 = 40.0;
/// The bits that an output of 1 stands for.
pub const BITS_PER_UNIT: f32 = 8.0;
/// After a row for each input come those of the second layer, the two outputs and three of biases.
pub const SECOND: usize = INPUTS;
/// The first of the two rows of the outputs.
pub const OUTPUTS: usize = SECOND + LANES;
/// The first of the three rows of biases.
pub const BIASES: usize = OUTPUTS + 2;

/// One row of weights.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Row(pub [f32; LANES]);

impl Row {
    /// Adds `factor` times `other`.
    #[inline(always)]
    pub fn add(&mut self, other: &Self, factor: f32) {
        let (mut sum, other) = (self.0, other.0);
        for lane in 0..LANES {
            sum[lane] += factor * other[lane];
        }
        self.0 = sum;
    }

    /// The sum of the products, always added in the same order.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 8];
        for lane in 0..LANES {
            sums[lane % 8] += self.0[lane] * other.0[lane];
        }
        let half = |at: usize| (sums[at] + sums[at + 4]) + (sums[at + 2] + sums[at + 6]);
        half(0) + half(1)
    }

    #[inline(always)]
    fn rectified(mut self) -> Self {
        for value in &mut self.0 {
            *value = if *value > 0.0 { *value } else { 0.0 };
        }
        self
    }
}

/// The weights.
#[derive(Clone, Debug)]
pub struct Model(pub Vec<Row>);

impl Model {
    /// The base 2 logarithms of the sizes of a proof that the player to move wins, and loses.
    #[inline]
    pub fn bits(&self, grid: &Grid) -> [f32; 2] {
        let [win, loss] = self.layers(inputs(grid, &mut [0; MOST_INPUTS])).2;
        [win.clamp(0.0, MOST_BITS), loss.clamp(0.0, MOST_BITS)]
    }

    /// Both layers and the unclamped bits.
    #[inline(always)]
    pub fn layers(&self, inputs: &[u16]) -> (Row, Row, [f32; 2]) {
        let first = self.first_layer(inputs);
        let second = weigh(&self.0[BIASES + 1], &self.0[SECOND..OUTPUTS], &first.0);
        let win = self.0[OUTPUTS].dot(&second) + self.0[BIASES + 2].0[0];
        let loss = self.0[OUTPUTS + 1].dot(&second) + self.0[BIASES + 2].0[1];
        (first, second, [win * BITS_PER_UNIT, loss * BITS_PER_UNIT])
    }

    #[inline(never)] // Inlined, the loops of both layers lose their vector instructions.
    fn first_layer(&self, inputs: &[u16]) -> Row {
        let mut sum = self.0[BIASES];
        for &input in inputs {
            sum.add(&self.0[usize::from(input)], 1.0);
        }
        sum.rectified()
    }

    /// Each row as a byte for its scale and, unless that is zero, a signed byte for each weight.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for Row(row) in &self.0 {
            let largest = row.iter().fold(0.0, |most: f32, weight| most.max(weight.abs()));
            let scale = (0..=u8::MAX).find(|&it| step(it) * 127.0 >= largest).unwrap_or(u8::MAX);
            bytes.push(scale);
            if scale > 0 {
                bytes.extend(row.map(|weight| (weight / step(scale)).round() as i8 as u8));
            }
        }
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut bytes = bytes.iter().copied();
        let mut next = || bytes.next().unwrap_or(0);
        let rows = (0..BIASES + 3).map(|_| match next() {
            0 => Row::default(),
            scale => Row(from_fn(|_| f32::from(next() as i8) * step(scale))),
        });
        Self(rows.collect())
    }
}

#[inline(never)]
fn weigh(biases: &Row, rows: &[Row], weights: &[f32]) -> Row {
    let mut sum = *biases;
    // The hidden length keeps the loop from being unrolled across the wrong axis.
    for (row, &weight) in std::hint::black_box(rows).iter().zip(weights) {
        sum.add(row, weight);
    }
    sum.rectified()
}

/// What a weight of 1 stands for at this scale.
fn step(scale: u8) -> f32 {
    (f32::from(scale) + 8.0).powi(2) / 1_048_576.0
}

/// Nearly `2^bits`, and the same on every machine.
#[inline(always)]
pub fn from_bits(bits: f32) -> f32 {
    f32::from_bits(((bits + 127.0) * 8_388_608.0) as i32 as u32)
}

/// The inverse of [`from_bits`].
#[inline(always)]
pub fn to_bits(size: f32) -> f32 {
    size.to_bits() as i32 as f32 / 8_388_608.0 - 127.0
}
