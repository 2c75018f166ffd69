//! The network's forward pass in whole numbers, written once for every instruction set.
//!
//! Loops stand where closures would read better, because a closure is not sure to be compiled
//! with its caller's instruction set.

use super::simd::{Block, Kernel, Simd};
use super::weights::{FIRST, LANES, OUTPUTS, SECOND};

/// The whole number that stands for 1.0 in a row, in the accumulator and in a product of lanes.
pub(super) const LANE_ONE: f32 = 128.0;
/// The same for the weights of the three layers.
pub(super) const WEIGHT_ONE: [f32; 3] = [32.0, 256.0, 1024.0];
/// The same for their sums. The second layer's are shifted down by 10 bits before they go on.
pub(super) const SUM_ONE: [f32; 3] = [4096.0, 1_048_576.0, 1_048_576.0];

const ROW_BLOCKS: usize = LANES / 64;
const _: () = assert!(ROW_BLOCKS.is_multiple_of(2) && FIRST == 32 && SECOND.is_multiple_of(16));

/// Whether the first layer's inputs and weights take 16 bits, not 8. WebAssembly cannot multiply
/// bytes. The sums are the same either way.
pub(super) const WIDE: bool = cfg!(target_arch = "wasm32");
const PRODUCT_BLOCKS: usize = if WIDE { ROW_BLOCKS } else { ROW_BLOCKS / 2 };

/// What one board adds to the accumulator: a signed byte for each lane.
pub(crate) type Row = [Block; ROW_BLOCKS];

/// A sum of rows in 16 bits: for each block of a row, its even lanes and its odd lanes.
pub(crate) type Accumulator = [[Block; 2]; ROW_BLOCKS];

/// The layers after the accumulator. A 32-bit lane of weights belongs to one output, and holds its
/// weights for the four (or two) inputs that share a 32-bit lane of the layer before.
pub(crate) struct Head {
    pub(super) first: [[Block; FIRST / 16]; 16 * PRODUCT_BLOCKS],
    pub(super) first_bias: [Block; FIRST / 16],
    pub(super) second: [[Block; SECOND / 16]; FIRST / 2],
    pub(super) second_bias: [Block; SECOND / 16],
    pub(super) output: [[Block; SECOND / 16]; OUTPUTS],
    pub(super) output_bias: [i32; OUTPUTS],
}

#[inline(always)]
fn widen<S: Simd>(s: S, bytes: &Block) -> [S::Vector; 2] {
    let bytes = s.load(bytes);
    [s.right16(s.left16(bytes, 8), 8), s.right16(bytes, 8)]
}

/// Adds rows to an accumulator, and takes rows away.
pub(super) struct Update<'a, const ADD: usize, const REMOVE: usize> {
    pub(super) from: &'a Accumulator,
    pub(super) add: [&'a Row; ADD],
    pub(super) remove: [&'a Row; REMOVE],
    pub(super) into: &'a mut Accumulator,
}

impl<const ADD: usize, const REMOVE: usize> Kernel for Update<'_, ADD, REMOVE> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, s: S) {
        for block in 0..ROW_BLOCKS {
            let mut sum = [s.load(&self.from[block][0]), s.load(&self.from[block][1])];
            for row in self.add {
                let lanes = widen(s, &row[block]);
                sum = [s.add16(sum[0], lanes[0]), s.add16(sum[1], lanes[1])];
            }
            for row in self.remove {
                let lanes = widen(s, &row[block]);
                sum = [s.sub16(sum[0], lanes[0]), s.sub16(sum[1], lanes[1])];
            }
            self.into[block] = [s.store(sum[0]), s.store(sum[1])];
        }
    }
}

/// One position to evaluate: the rows that it adds to a shared accumulator, and its head.
#[derive(Clone, Copy)]
pub(crate) struct Query<'a, const ROWS: usize = 2> {
    pub(crate) rows: [&'a Row; ROWS],
    pub(crate) head: &'a Head,
}

/// The most queries in one batch: the moves of one board.
pub(crate) const BATCH: usize = 9;

/// Room for a batch's values between layers.
pub(crate) struct Scratch {
    products: [[Block; PRODUCT_BLOCKS]; BATCH],
    hidden: [Block; BATCH],
}

impl Scratch {
    pub(crate) const NEW: Self =
        Self { products: [[Block::ZERO; PRODUCT_BLOCKS]; BATCH], hidden: [Block::ZERO; BATCH] };
}

/// Computes one output for a batch, a layer at a time, so that the processor overlaps the queries.
pub(super) struct Forward<'a, const ROWS: usize> {
    pub(super) shared: &'a Accumulator,
    pub(super) queries: &'a [Query<'a, ROWS>],
    pub(super) output: usize,
    pub(super) scratch: &'a mut Scratch,
    pub(super) results: &'a mut [i32; BATCH],
}

impl<const ROWS: usize> Kernel for Forward<'_, ROWS> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, s: S) {
        let Scratch { products, hidden } = self.scratch;
        for (query, products) in self.queries.iter().zip(&mut *products) {
            for (pair, bytes) in products.iter_mut().enumerate() {
                if WIDE {
                    *bytes = s.store(multiply_lanes(s, self.shared, query, pair));
                    continue;
                }
                let low = multiply_lanes(s, self.shared, query, 2 * pair);
                let high = multiply_lanes(s, self.shared, query, 2 * pair + 1);
                *bytes = s.store(s.add16(low, s.left16(high, 8)));
            }
        }
        for ((query, products), hidden) in self.queries.iter().zip(&*products).zip(&mut *hidden) {
            *hidden = first_layer(s, query.head, products);
        }
        for ((query, hidden), result) in self.queries.iter().zip(&*hidden).zip(self.results) {
            *result = last_layers(s, query.head, hidden, self.output);
        }
    }
}

/// One block's even lanes times its odd lanes, each held between 0 and 1 first.
#[inline(always)]
fn multiply_lanes<S: Simd, const ROWS: usize>(
    s: S,
    shared: &Accumulator,
    query: &Query<ROWS>,
    block: usize,
) -> S::Vector {
    let mut lanes = [s.load(&shared[block][0]), s.load(&shared[block][1])];
    for row in query.rows {
        let row = widen(s, &row[block]);
        lanes = [s.add16(lanes[0], row[0]), s.add16(lanes[1], row[1])];
    }
    for lane in &mut lanes {
        *lane = s.min16(s.max16(*lane, s.splat32(0)), s.splat32(0x007f_007f));
    }
    s.right16(s.add16(s.mul16(lanes[0], lanes[1]), s.splat32(0x0040_0040)), 7)
}

/// Gives output `i` in the low half of lane `i`, and output `16 + i` in its high half.
#[inline(always)]
fn first_layer<S: Simd>(s: S, head: &Head, products: &[Block; PRODUCT_BLOCKS]) -> Block {
    let mut sums = [s.load(&head.first_bias[0]), s.load(&head.first_bias[1])];
    if WIDE {
        for (lane, weights) in head.first.iter().enumerate() {
            let inputs = s.splat32(products[lane / 16].i32(lane % 16));
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = s.add32(*sum, s.dot16(inputs, s.load(weights)));
            }
        }
    } else {
        for lane in (0..LANES / 8).step_by(2) {
            let block = &products[lane / 16];
            let (a, b) = (s.splat32(block.i32(lane % 16)), s.splat32(block.i32(lane % 16 + 1)));
            for (index, sum) in sums.iter_mut().enumerate() {
                let from_a = s.dot8(a, s.load(&head.first[lane][index]));
                let from_b = s.dot8(b, s.load(&head.first[lane + 1][index]));
                *sum = s.add32(*sum, s.dot16(s.add16(from_a, from_b), s.splat32(0x0001_0001)));
            }
        }
    }
    s.store(s.add32(rectify(s, sums[0]), s.left32(rectify(s, sums[1]), 16)))
}

#[inline(always)]
fn last_layers<S: Simd>(s: S, head: &Head, hidden: &Block, output: usize) -> i32 {
    let mut sums = [s.splat32(0); SECOND / 16];
    for (lane, weights) in head.second.iter().enumerate() {
        let inputs = s.splat32(hidden.i32(lane));
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = s.add32(*sum, s.dot16(inputs, s.load(weights)));
        }
    }
    let mut total = s.splat32(0);
    for (index, sum) in sums.into_iter().enumerate() {
        let active = rectify(s, s.right32(s.add32(sum, s.load(&head.second_bias[index])), 10));
        total = s.add32(total, s.dot16(active, s.load(&head.output[output][index])));
    }
    let total = s.store(total);
    (0..16).fold(head.output_bias[output], |sum, lane| sum.wrapping_add(total.i32(lane)))
}

/// Holds 32-bit lanes between zero and the largest 16-bit number.
#[inline(always)]
fn rectify<S: Simd>(s: S, sums: S::Vector) -> S::Vector {
    s.min32(s.max32(sums, s.splat32(0)), s.splat32(i16::MAX.into()))
}
