//! The cost network: how much work it takes to prove that a move works, and that it fails.
//!
//! The rows of a move's [traits](super::traits) add up to one hidden layer. Each of the two outputs
//! is the logarithm of the nodes that an attempt takes, over the chance of that answer.

use std::sync::LazyLock;

use super::Attempt;
use super::duel::{Boards, Duel};
use super::small::Smalls;
use super::traits::{Survey, TRAITS, of_opinion};
use crate::net::{Block, Instructions, Kernel, Simd};

const BLOCKS: usize = Costs::LANES / 32;
/// The whole number that stands for a weight of one.
const ONE: f32 = 512.0;

type Row = [Block; BLOCKS];

/// The solver's network, in whole numbers.
pub struct Costs {
    instructions: Instructions,
    rows: Vec<Row>,
}

impl Costs {
    /// The width of the hidden layer.
    pub const LANES: usize = 64;
    /// The rows of one question: one for each trait, then the weights of the two outputs.
    pub const ROWS: usize = TRAITS + 2;
    /// There are rows for the defender and the attacker under the standard rules, and for either
    /// under CodinGame's.
    pub const QUESTIONS: usize = 3;

    /// Rounds the rows of each question in turn, and gives them as a file holds them: for each row a
    /// byte for its scale, and a signed byte for each lane.
    pub fn pack(rows: &[[f32; Self::LANES]]) -> Vec<u8> {
        let pack = |row: &[f32; Self::LANES]| {
            let most = row.iter().fold(0.0, |most, lane| lane.abs().max(most));
            let scale = (most * ONE / 127.0).ceil().clamp(1.0, 255.0);
            let lanes = row.map(|lane| (lane * ONE / scale).round() as i8 as u8);
            std::iter::once(scale as u8).chain(lanes)
        };
        rows.iter().flat_map(pack).collect()
    }

    /// Reads what [`pack`](Self::pack) wrote, unless it has the wrong size.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let row = |[scale, lanes @ ..]: &[u8; 1 + Self::LANES]| {
            let lane = |index: usize| i16::from(*scale) * i16::from(lanes[index] as i8);
            std::array::from_fn(|block| Block::from_i16(|index| lane(32 * block + index)))
        };
        (bytes.len() == Self::QUESTIONS * Self::ROWS * (1 + Self::LANES)).then(|| Self {
            instructions: Instructions::fastest(),
            rows: bytes.as_chunks().0.iter().map(row).collect(),
        })
    }

    /// The rows in floating point, to go on training them.
    pub fn unpack(&self) -> Vec<[f32; Self::LANES]> {
        let lane = |row: &Row, lane: usize| f32::from(row[lane / 32].i16(lane % 32)) / ONE;
        self.rows.iter().map(|row| std::array::from_fn(|index| lane(row, index))).collect()
    }

    /// The network that the program ships with. The first call sets up all the solver's tables.
    pub(crate) fn embedded() -> &'static Self {
        static COSTS: LazyLock<Costs> = LazyLock::new(|| {
            Costs::from_bytes(crate::stored!("../../../networks/costs.bin"))
                .expect("the embedded costs fit the traits")
        });
        Smalls::get();
        &COSTS
    }

    pub(super) fn question(duel: &Duel) -> usize {
        if duel.boards_break_ties { 2 } else { duel.attacks.into() }
    }

    /// Gives each of `attempts`, which are moves of `duel`, its effort.
    #[inline]
    pub(super) fn estimate(&self, duel: &Duel, boards: &Boards, attempts: &mut [Attempt]) {
        let rows = &self.rows.as_chunks().0[Self::question(duel)];
        self.instructions.run(Estimate { rows, duel, boards, attempts });
    }
}

struct Estimate<'a> {
    rows: &'a [Row; Costs::ROWS],
    duel: &'a Duel,
    boards: &'a Boards,
    attempts: &'a mut [Attempt],
}

impl Kernel for Estimate<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self, s: S) {
        let survey = Survey::new(self.duel, self.boards);
        let position = add(s, [s.splat32(0); BLOCKS], self.rows, survey.of_position());
        for attempts in self.attempts.chunk_by_mut(|a, b| a.step.board == b.step.board) {
            let source = add(s, position, self.rows, &survey.of_source(attempts[0].step.board));
            for attempt in attempts {
                let mut hidden = add(s, source, self.rows, &survey.of_move(attempt));
                hidden = match survey.of_target(attempt) {
                    Some(traits) => add(s, hidden, self.rows, &traits),
                    None => add(s, hidden, self.rows, &survey.of_free_choice(attempt)),
                };
                if let Some(opinion) = attempt.opinion {
                    hidden = add(s, hidden, self.rows, &of_opinion(self.duel, opinion));
                }
                attempt.effort.yes = output(s, hidden, &self.rows[TRAITS]);
                attempt.effort.no = output(s, hidden, &self.rows[TRAITS + 1]);
            }
        }
    }
}

#[inline(always)]
fn add<S: Simd>(
    s: S,
    mut sum: [S::Vector; BLOCKS],
    rows: &[Row; Costs::ROWS],
    traits: &[u16],
) -> [S::Vector; BLOCKS] {
    for &row in traits {
        for (sum, block) in sum.iter_mut().zip(&rows[usize::from(row)]) {
            *sum = s.add16(*sum, s.load(block));
        }
    }
    sum
}

/// Two to the power of the weighted sum, by straight lines between the whole powers.
#[inline(always)]
fn output<S: Simd>(s: S, hidden: [S::Vector; BLOCKS], weights: &Row) -> f32 {
    let mut total = s.splat32(0);
    for (lanes, weights) in hidden.into_iter().zip(weights) {
        total = s.add32(total, s.dot16(s.max16(lanes, s.splat32(0)), s.load(weights)));
    }
    let total = s.store(total);
    let power = (0..16).fold(0i32, |sum, lane| sum.wrapping_add(total.i32(lane)));
    // The sum has 18 bits after the point, and a float has 23.
    f32::from_bits(((power.clamp(0, 50 << 18) as u32) << 5) + 1f32.to_bits())
}
