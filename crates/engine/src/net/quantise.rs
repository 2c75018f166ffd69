//! Turns trained weights into the whole-number tables that the forward pass reads.

use std::array::from_fn;

use super::forward::{Accumulator, Head, LANE_ONE, Row, SUM_ONE, WEIGHT_ONE, WIDE};
use super::pattern::Patterns;
use super::simd::{Block, Kernel, Simd};
use super::weights::{
    CODE, ENCODER, FIRST, FIRST_LIMIT, LANES, OUTPUTS, ROW_LIMIT, SECOND, SLOTS, Tensor, Weights,
};
use crate::cache::large_vec;

/// Runs the encoder on every pattern and makes its row for every slot, pattern by pattern.
/// Sums are taken in one order and never fused, so every processor gets the same tables.
pub(super) struct Bake<'a>(pub(super) &'a Weights);

impl Kernel for Bake<'_> {
    type Output = Vec<Row>;

    #[inline(always)]
    fn run<S: Simd>(self, _: S) -> Vec<Row> {
        let Self(weights) = self;
        let patterns = Patterns::of(weights.rules());
        let mut codes = Vec::with_capacity(patterns.all().len());
        for pattern in patterns.all() {
            let mut hidden = [0.0f32; ENCODER];
            let mut features = patterns.features(pattern);
            while features != 0 {
                let row =
                    &weights[Tensor::Features][features.trailing_zeros() as usize * ENCODER..];
                hidden.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
                features &= features - 1;
            }
            hidden.iter_mut().for_each(|sum| *sum = sum.max(0.0));
            codes.push(times::<CODE>(&hidden, &weights[Tensor::Code], CODE));
        }
        let mut rows = large_vec(SLOTS * codes.len());
        for slot in 0..SLOTS {
            let matrix = &weights[Tensor::Slot(slot)];
            for code in &codes {
                let mut row = [Block::ZERO; LANES / 64];
                for (index, block) in row.iter_mut().enumerate() {
                    *block = bytes(&times::<64>(code, &matrix[64 * index..], LANES));
                }
                rows.push(row);
            }
        }
        rows
    }
}

/// `vector` times the first `N` columns of a matrix that is `width` wide.
#[inline(always)]
fn times<const N: usize>(vector: &[f32], matrix: &[f32], width: usize) -> [f32; N] {
    let mut sums = [0.0; N];
    for (index, value) in vector.iter().enumerate() {
        for (sum, weight) in sums.iter_mut().zip(&matrix[index * width..][..N]) {
            *sum += value * weight;
        }
    }
    sums
}

#[inline(always)]
fn bytes(lanes: &[f32]) -> Block {
    // Adding 1.5 × 2²³ leaves the rounded number in the low bits, and unlike a cast it vectorises.
    const ROUNDER: f32 = 12_582_912.0;
    let mut block = Block::ZERO;
    for (byte, lane) in block.0.iter_mut().zip(lanes) {
        *byte = (lane.clamp(-ROW_LIMIT, ROW_LIMIT) * LANE_ONE + ROUNDER).to_bits() as u8;
    }
    block
}

pub(super) fn row(lanes: &[f32]) -> Row {
    from_fn(|block| bytes(&lanes[64 * block..]))
}

pub(super) fn bias(weights: &Weights) -> Accumulator {
    let lane = |index: usize| (weights[Tensor::Bias][index] * LANE_ONE).round() as i16;
    from_fn(|block| from_fn(|odd| Block::from_i16(|pair| lane(64 * block + 2 * pair + odd))))
}

pub(super) fn head(weights: &Weights, head: usize) -> Head {
    let weight = |layer: usize, index: usize| {
        (weights[Tensor::Layer(head, layer)][index] * WEIGHT_ONE[layer]).round() as i16
    };
    let bias = |layer: usize, index: usize| {
        (weights[Tensor::LayerBias(head, layer)][index] * SUM_ONE[layer]).round() as i32
    };
    // The forward pass interleaves the 32 products of one block with those of the next.
    let product_in_byte = |byte: usize| byte / 64 * 64 + byte % 2 * 32 + byte % 64 / 2;
    let limit = (FIRST_LIMIT * WEIGHT_ONE[0]) as i16;
    let first =
        |input: usize, output: usize| weight(0, input * FIRST + output).clamp(-limit, limit);
    Head {
        first: from_fn(|lane| {
            from_fn(|block| {
                if WIDE {
                    return Block::from_i16(|at| first(2 * lane + at % 2, 16 * block + at / 2));
                }
                Block(from_fn(|byte| {
                    first(product_in_byte(4 * lane + byte % 4), 16 * block + byte / 4) as u8
                }))
            })
        }),
        first_bias: from_fn(|block| Block::from_i32(|lane| bias(0, 16 * block + lane))),
        second: from_fn(|lane| {
            from_fn(|block| {
                Block::from_i16(|at| weight(1, (lane + at % 2 * 16) * SECOND + 16 * block + at / 2))
            })
        }),
        second_bias: from_fn(|block| Block::from_i32(|lane| bias(1, 16 * block + lane))),
        output: from_fn(|output| {
            from_fn(|block| {
                Block::from_i32(|lane| weight(2, (16 * block + lane) * OUTPUTS + output).into())
            })
        }),
        output_bias: from_fn(|output| bias(2, output)),
    }
}
