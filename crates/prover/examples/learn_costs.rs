//! Trains the model that guesses the size of a `first-board` proof.
//!
//! `cargo run --release -p ninefold-prover --example learn_costs -- FILE GAMES RATE`
//!
//! It goes on from FILE if that exists. Each game is played with a small search at every move. A
//! proof of a win is as large as the smallest proof among the moves, and a proof of a loss as large
//! as all of them together: those sums, from the end of the game back, are what the model learns.

use std::array::from_fn;
use std::error::Error;
use std::{env, fs};

use ninefold_engine::proving::first_board::model::{
    BIASES, BITS_PER_UNIT, LANES, MOST_BITS, Model, OUTPUTS, Row, SECOND, from_bits, to_bits,
};
use ninefold_engine::proving::first_board::{MOST_INPUTS, after, inputs, safe_moves};
use ninefold_rules::Grid;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

/// The positions opened before each move.
const EFFORT: usize = 6;
const GAMES_PER_ROUND: usize = 200;
/// An error of more bits than this pulls no harder.
const OUTLIER: f32 = 2.0;

struct Node {
    grid: Grid,
    /// Of a win and of a loss for the player to move.
    bits: [f32; 2],
    solved: bool,
    opened: u32,
    children: Vec<Node>,
}

impl Node {
    fn new(grid: Grid, model: &Model) -> Self {
        let solved = safe_moves(&grid).next().is_none();
        let loss = if grid.open().is_empty() { MOST_BITS } else { 0.0 };
        let bits = if solved { [MOST_BITS, loss] } else { model.bits(&grid) };
        Self { grid, bits, solved, opened: 0, children: Vec::new() }
    }

    /// How good the move to here looks to the player who made it.
    fn appeal(&self) -> f32 {
        self.bits[0] - self.bits[1]
    }

    fn back_up(&mut self) {
        let children = || self.children.iter();
        let win = children().map(|it| it.bits[1]).fold(MOST_BITS, f32::min);
        let loss = children().map(|it| from_bits(it.bits[0])).sum::<f32>();
        self.bits = [from_bits(win), loss].map(|size| to_bits(size + 1.0).min(MOST_BITS));
        self.solved = children().all(|it| it.solved)
            || children().any(|it| it.solved && it.bits[1] == win && win < MOST_BITS);
    }

    fn grow(&mut self, model: &Model) {
        self.opened += 1;
        let urge = |node: &Self| node.appeal() - 0.7 * to_bits(node.opened as f32 + 1.0);
        let open = self.children.iter_mut().filter(|it| !it.solved);
        match open.max_by(|a, b| urge(a).total_cmp(&urge(b))) {
            Some(child) => child.grow(model),
            None => {
                let grids = safe_moves(&self.grid).map(|mv| after(&self.grid, mv));
                self.children.extend(grids.map(|grid| Self::new(grid, model)));
            }
        }
        self.back_up();
    }

    /// Plays on, at random for `wild` moves. The side that is behind then strays as a proof must.
    fn play(&mut self, wild: u32, model: &Model, random: &mut Random) {
        for _ in 0..EFFORT {
            if !self.solved {
                self.grow(model);
            }
        }
        let behind = self.bits[0] > self.bits[1];
        let heat = if wild > 0 || random.random_bool(0.02) { 100.0 } else { 0.4 };
        let heat = if behind { heat + 0.8 } else { heat };
        let open = self.children.iter_mut().filter(|it| !it.solved && !self.solved);
        let drawn = open.map(|it| (it.appeal() - heat * (-random.random::<f32>().ln()).ln(), it));
        if let Some((_, child)) = drawn.max_by(|a, b| a.0.total_cmp(&b.0)) {
            child.play(wild.saturating_sub(1), model, random);
            self.back_up();
        }
    }

    fn lessons(&self, lessons: &mut Vec<(Grid, [f32; 2])>) {
        if self.opened > 0 {
            lessons.push((self.grid, self.bits));
        }
        self.children.iter().for_each(|child| child.lessons(lessons));
    }
}

/// One step of gradient descent. Gives the error in the smaller proof. `met` counts how often each
/// row was used, so that rare ones can take longer steps.
fn learn(model: &mut Model, grid: &Grid, wanted: [f32; 2], rate: f32, met: &mut [f32]) -> f32 {
    let mut list = [0; MOST_INPUTS];
    let inputs = inputs(grid, &mut list);
    let (first, second, bits) = model.layers(inputs);
    let smaller = usize::from(wanted[1] < wanted[0]);
    let mut to_second = Row::default();
    for at in 0..2 {
        let miss = if wanted[at] >= MOST_BITS { bits[at].min(MOST_BITS) } else { bits[at] };
        let weight = if at == smaller { 1.0 } else { 0.3 };
        let step = (wanted[at] - miss).clamp(-OUTLIER, OUTLIER) * weight * rate / BITS_PER_UNIT;
        to_second.add(&model.0[OUTPUTS + at], step);
        model.0[OUTPUTS + at].add(&second, step * 0.3);
        model.0[BIASES + 2].0[at] += step;
    }
    let gate = |layer: &Row, mut step: Row| {
        (0..LANES).for_each(|lane| step.0[lane] *= if layer.0[lane] > 0.0 { 1.0 } else { 0.02 });
        step
    };
    let to_second = gate(&second, to_second);
    let to_first = gate(&first, Row(from_fn(|lane| model.0[SECOND + lane].dot(&to_second))));
    (0..LANES).for_each(|lane| model.0[SECOND + lane].add(&to_second, first.0[lane] * 0.3));
    model.0[BIASES + 1].add(&to_second, 1.0);
    for row in inputs.iter().map(|&input| input.into()).chain([BIASES]) {
        met[row] += 1.0;
        model.0[row].add(&to_first, (0.05 * met[BIASES] / met[row]).sqrt().clamp(0.3, 6.0));
    }
    (wanted[smaller] - bits[smaller]).abs()
}

fn untrained(random: &mut Random) -> Model {
    let mut model = Model::from_bytes(&[]);
    for row in &mut model.0[SECOND..=BIASES] {
        *row = Row(from_fn(|_| random.random_range(-0.35..0.35)));
    }
    model.0[BIASES] = Row([0.2; LANES]);
    model.0[BIASES + 2].0[..2].fill(MOST_BITS / 2.0 / BITS_PER_UNIT);
    model
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, file, games, rate] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("give the model's file, the number of games and the first rate".into());
    };
    let (rounds, rate) = (games.parse::<usize>()? / GAMES_PER_ROUND, rate.parse::<f32>()?);
    let mut random = Random::seed_from_u64(rounds as u64);
    let mut model = match fs::exists(file)? {
        true => Model::from_bytes(&fs::read(file)?),
        false => untrained(&mut random),
    };
    let (mut lessons, mut met) = (Vec::new(), vec![0.0; model.0.len()]);
    for round in 1..=rounds {
        let mut at_start = 0.0;
        for _ in 0..GAMES_PER_ROUND {
            let mut root = Node::new(Grid::START, &model);
            let wild = if random.random_bool(0.3) { random.random_range(1..10) } else { 0 };
            root.play(wild, &model, &mut random);
            root.lessons(&mut lessons);
            at_start += root.bits[0] / GAMES_PER_ROUND as f32;
        }
        met.iter_mut().for_each(|count| *count *= 0.9);
        lessons.shuffle(&mut random);
        let (rate, count) = (rate * (1.02 - round as f32 / rounds as f32), lessons.len());
        let errors =
            lessons.drain(..).map(|(grid, bits)| learn(&mut model, &grid, bits, rate, &mut met));
        let error = errors.sum::<f32>() / count as f32;
        if round % 20 == 0 || round == rounds {
            println!(
                "round {round}: {count} positions, error {error:.2}, start {at_start:.1} bits"
            );
            fs::write(file, model.to_bytes())?;
        }
    }
    Ok(())
}
