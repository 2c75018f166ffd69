//! The network, ready to evaluate.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use ninefold_rules::Square;

use super::forward::{Accumulator, BATCH, Forward, Head, Query, Row, SUM_ONE, Scratch, Update};
use super::pattern::{PATTERNS, Pattern};
use super::quantise;
use super::simd::Instructions;
use super::weights::{HEADS, OUTPUTS, Weights};

/// The score that stands for a logit of one: an expected result of 73%.
pub const LOGIT: i32 = 256;

/// A network in whole numbers, with a row for every pattern in every slot: 20 MB.
pub struct Network {
    instructions: Instructions,
    rows: Vec<Row>,
    free: Row,
    bias: Accumulator,
    heads: Vec<Head>,
}

impl Weights {
    /// The weights that the program ships with.
    pub fn embedded() -> Self {
        Self::from_bytes(include_bytes!("ninefold.nnue")).expect("the embedded network is valid")
    }
}

impl Network {
    /// Builds the tables for `weights`.
    pub fn new(weights: &Weights) -> Self {
        Self::with_instructions(weights, Instructions::fastest())
    }

    pub(super) fn with_instructions(weights: &Weights, instructions: Instructions) -> Self {
        Self {
            instructions,
            rows: instructions.run(quantise::Bake(weights)),
            free: quantise::free_row(weights),
            bias: quantise::bias(weights),
            heads: (0..HEADS).map(|head| quantise::head(weights, head)).collect(),
        }
    }

    /// The embedded network. Its users share one copy, which is freed when the last one leaves.
    pub fn shared() -> Arc<Self> {
        static SHARED: Mutex<Weak<Network>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        shared.upgrade().unwrap_or_else(|| {
            let network = Arc::new(Self::new(&Weights::embedded()));
            *shared = Arc::downgrade(&network);
            network
        })
    }

    /// The name of the instruction set in use.
    pub fn instruction_set(&self) -> &'static str {
        self.instructions.name()
    }

    /// The outputs for one position, in units of [`LOGIT`].
    pub fn outputs(
        &self,
        boards: &[Pattern; 9],
        required: Option<Square>,
        head: usize,
    ) -> [i32; OUTPUTS] {
        let (mut all, mut others) = (self.bias, self.bias);
        self.sum(boards, &mut all);
        self.remove(&all, Square::Centre, boards[4], &mut others);
        let send = self.send_row(required.map(|board| (board, boards[board.index()])));
        let rows = [self.row(Square::Centre, boards[4]), send];
        let queries = &[Query { rows, head: self.head(head) }];
        std::array::from_fn(|output| {
            let (mut scratch, mut results) = (Scratch::NEW, [0; BATCH]);
            self.forward(&others, queries, output, &mut scratch, &mut results);
            results[0]
        })
    }

    #[inline]
    pub(crate) fn row(&self, board: Square, pattern: Pattern) -> &Row {
        &self.rows[board.index() * PATTERNS + pattern.index()]
    }

    /// The row for being sent to this board, or for a free choice.
    #[inline]
    pub(crate) fn send_row(&self, required: Option<(Square, Pattern)>) -> &Row {
        required.map_or(&self.free, |(board, pattern)| {
            &self.rows[(9 + board.index()) * PATTERNS + pattern.index()]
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
    pub(crate) fn forward(
        &self,
        shared: &Accumulator,
        queries: &[Query],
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
