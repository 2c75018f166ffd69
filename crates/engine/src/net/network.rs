//! The network, ready to evaluate.

use std::fmt;

use ninefold_rules::{Position, RuleSet, Square};

use super::forward::{Accumulator, BATCH, Forward, Head, Query, Row, SUM_ONE, Scratch, Update};
use super::inputs::Inputs;
use super::pattern::Pattern;
use super::quantise;
use super::simd::{Block, Instructions};
use super::weights::{LANES, OUTPUTS, SLOTS, Tensor, Weights};
use crate::cache::prefetch;

/// The score that stands for a logit of one: an expected result of 73%.
pub const LOGIT: i32 = 256;

/// A network in whole numbers, with a row for every pattern in every slot: 20 MB or more.
pub struct Network {
    rules: RuleSet,
    instructions: Instructions,
    rows: Vec<Row>,
    /// The rows in one slot.
    patterns: usize,
    free: Row,
    tallies: Vec<Row>,
    bias: Accumulator,
    heads: Vec<Head>,
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").field("rules", &self.rules).finish_non_exhaustive()
    }
}

impl Network {
    /// Builds the tables for `weights`.
    pub fn new(weights: &Weights) -> Self {
        Self::with_instructions(weights, Instructions::fastest())
    }

    pub(super) fn with_instructions(weights: &Weights, instructions: Instructions) -> Self {
        let rows = instructions.run(quantise::Bake(weights));
        Self {
            rules: weights.rules(),
            instructions,
            patterns: rows.len() / SLOTS,
            rows,
            free: quantise::row(&weights[Tensor::Free]),
            tallies: weights[Tensor::Tallies].chunks(LANES).map(quantise::row).collect(),
            bias: quantise::bias(weights),
            heads: (0..weights.shape().heads).map(|head| quantise::head(weights, head)).collect(),
        }
    }

    /// The rules that it is trained for.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The name of the instruction set in use.
    pub fn instruction_set(&self) -> &'static str {
        self.instructions.name()
    }

    /// The logit of the mover's expected points, in units of [`LOGIT`].
    pub fn score(&self, inputs: &Inputs) -> i32 {
        self.output(inputs, 0)
    }

    /// The chance of a draw, as it would be if the position were even.
    pub fn drawishness(&self, inputs: &Inputs) -> f32 {
        let [points, draw]: [f32; OUTPUTS] = std::array::from_fn(|output| {
            1.0 / (1.0 + libm::expf(-self.output(inputs, output) as f32 / LOGIT as f32))
        });
        (draw / (4.0 * points * (1.0 - points)).max(0.05)).min(1.0)
    }

    /// The [`score`](Self::score) of each of `positions`, which are at most a [`BATCH`].
    pub(crate) fn scores(&self, positions: &[Position]) -> [i32; BATCH] {
        let mut queries = [self.blank_query(); BATCH];
        for (query, position) in queries.iter_mut().zip(positions) {
            *query = self.query(&Inputs::of(position, self.rules));
        }
        self.answer(&queries[..positions.len()], 0)
    }

    pub(crate) fn output(&self, inputs: &Inputs, output: usize) -> i32 {
        self.answer(&[self.query(inputs)], output)[0]
    }

    fn blank_query(&self) -> Query<'_, 11> {
        static NO_ROW: Row = [Block::ZERO; _];
        Query { rows: [&NO_ROW; _], head: self.head(0) }
    }

    /// The rows of the nine boards, the send and the tally.
    #[inline]
    fn query(&self, &Inputs { boards, required, tally, head }: &Inputs) -> Query<'_, 11> {
        let mut rows = self.blank_query().rows;
        for board in Square::ALL {
            rows[board.index()] = self.row(board, boards[board.index()]);
        }
        rows[9] = self.send_row(required.map(|board| (board, boards[board.index()])));
        if let Some(tally) = tally {
            rows[10] = &self.tallies[usize::from(tally)];
        }
        rows.into_iter().flatten().for_each(prefetch);
        Query { rows, head: self.head(head.into()) }
    }

    fn answer(&self, queries: &[Query<11>], output: usize) -> [i32; BATCH] {
        let (mut scratch, mut results) = (Scratch::NEW, [0; BATCH]);
        self.forward(&self.bias, queries, output, &mut scratch, &mut results);
        results
    }

    #[inline]
    pub(crate) fn row(&self, board: Square, pattern: Pattern) -> &Row {
        &self.rows[board.index() * self.patterns + pattern.index()]
    }

    /// The row for being sent to this board, or for a free choice.
    #[inline]
    pub(crate) fn send_row(&self, required: Option<(Square, Pattern)>) -> &Row {
        required.map_or(&self.free, |(board, pattern)| {
            &self.rows[(9 + board.index()) * self.patterns + pattern.index()]
        })
    }

    #[inline]
    pub(crate) fn head(&self, index: usize) -> &Head {
        &self.heads[index]
    }

    /// Makes `into` the accumulator of all nine boards.
    #[inline]
    pub(crate) fn sum(&self, boards: &[Pattern; 9], into: &mut Accumulator) {
        let add = Square::ALL.map(|board| self.row(board, boards[board.index()]));
        self.instructions.run(Update { from: &self.bias, add, remove: [], into });
    }

    /// Makes `into` the accumulator `from` without one of its boards.
    #[inline]
    pub(crate) fn remove(
        &self,
        from: &Accumulator,
        board: Square,
        pattern: Pattern,
        into: &mut Accumulator,
    ) {
        self.instructions.run(Update { from, add: [], remove: [self.row(board, pattern)], into });
    }

    /// Writes one output for each query to `results`, in units of [`LOGIT`].
    #[inline]
    pub(crate) fn forward<const ROWS: usize>(
        &self,
        shared: &Accumulator,
        queries: &[Query<ROWS>],
        output: usize,
        scratch: &mut Scratch,
        results: &mut [i32; BATCH],
    ) {
        self.instructions.run(Forward { shared, queries, output, scratch, results });
        for result in &mut results[..queries.len()] {
            *result /= SUM_ONE[2] as i32 / LOGIT;
        }
    }
}
