//! Trains the solver's cost network on its own proofs. It goes on from FILE if that exists:
//!
//!     cargo run --release -p ninefold-engine --example costs -- ROUNDS FILE

use std::error::Error;

use ninefold_engine::training::{Costs, Lesson, Network, Node, Searcher, Table};
use ninefold_rules::Grid;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

/// The games of a round.
const GAMES: usize = 300;
/// The steps of learning for each new lesson.
const REPEATS: usize = 4;
/// The most lessons that are kept.
const MEMORY: usize = 2_500_000;
/// Work is raised to this power in the loss, so that rare huge proofs do not rule it.
const POWER: f32 = 0.6;

type Row = [f32; Costs::LANES];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, rounds, file] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the number of rounds, and the file to write".into());
    };
    let rounds: usize = rounds.parse()?;
    let rng = &mut Random::seed_from_u64(rounds as u64);
    let (network, mut table) = (Network::shared(), Table::new(2 << 20));
    let (mut model, mut lessons) = (Model::new(rng), Vec::new());
    if std::fs::exists(file)? {
        let costs = Costs::from_bytes(&std::fs::read(file)?);
        model.rows = costs.ok_or("the file does not hold a cost network of this shape")?.unpack();
    }
    for round in 0..rounds {
        table.clear();
        let costs = Costs::from_bytes(&Costs::pack(&model.rows)).expect("the model has every row");
        let mut searcher = Searcher::new(&network, &table, &|_| false);
        searcher.use_costs(&costs);
        // Older lessons tell of a slower solver.
        lessons
            .drain(..(lessons.len() / (round / 2 + 1)).max(lessons.len().saturating_sub(MEMORY)));
        let old = lessons.len();
        for _ in 0..GAMES {
            let Some(node) = middle_game(&mut searcher, rng) else { continue };
            for goal in [0, 1].repeat(2) {
                table.start_search();
                let size = 30.0 * 300f32.powf(rng.random::<f32>().powi(3));
                searcher.study(&node, goal, size, rng, &mut lessons);
            }
        }
        let fresh = lessons[old..].iter().step_by(8);
        let loss = fresh.map(|lesson| model.learn(lesson, 0.0)).sum::<f32>() * 8.0
            / (lessons.len() - old) as f32;
        let rate = 0.002 * (1.0 - round as f32 / rounds as f32);
        for _ in 0..REPEATS * (lessons.len() - old) {
            let lesson = lessons[rng.random_range(..lessons.len())];
            let is_aided = rng.random_ratio(2, 3);
            model.learn(&if is_aided { lesson } else { lesson.unaided() }, rate);
        }
        eprintln!("round {round}: loss {loss:.3} on {} new lessons", lessons.len() - old);
        std::fs::write(file, Costs::pack(&model.rows))?;
    }
    Ok(())
}

/// A position from a quick game with a random opening, unless the game is over by then.
fn middle_game(searcher: &mut Searcher, rng: &mut Random) -> Option<Node> {
    let mut node = Node::new(Grid::START, rng.random());
    let opening = if rng.random_ratio(1, 8) { 30 } else { rng.random_range(2..8) };
    for ply in 0..rng.random_range(20..36) {
        let step = if ply < opening {
            node.steps().choose(rng)?
        } else {
            searcher.quick_search(&node, 60, 240).0
        };
        node = Some(node.after(step)).filter(|node| !node.is_over())?;
    }
    Some(node)
}

/// The network in floating point, with each row's running mean of its squared gradient.
struct Model {
    rows: Vec<Row>,
    squares: Vec<f32>,
}

impl Model {
    fn new(rng: &mut Random) -> Self {
        // The first lane starts as a count of traits, which makes every estimate a few dozen nodes.
        let row = |index: usize| {
            let is_trait = index % Costs::ROWS < Costs::ROWS - 2;
            let (first, spread) = if is_trait { (0.13, 0.05) } else { (1.0, 0.2) };
            std::array::from_fn(
                |lane| if lane == 0 { first } else { rng.random_range(-spread..spread) },
            )
        };
        let rows: Vec<Row> = (0..Costs::QUESTIONS * Costs::ROWS).map(row).collect();
        Self { squares: vec![1.0; rows.len()], rows }
    }

    /// Takes one step down the loss of `lesson`, and gives that loss.
    ///
    /// The two answers race, each after a Weibull-distributed amount of work whose scale is its
    /// output. The loss is the negative log-likelihood of what happened first.
    fn learn(&mut self, lesson: &Lesson, rate: f32) -> f32 {
        let first = usize::from(lesson.question) * Costs::ROWS;
        let traits = lesson.traits().iter().map(|&row| first + usize::from(row));
        let mut hidden = [0.0; Costs::LANES];
        traits.clone().for_each(|row| add(&mut hidden, &self.rows[row], 1.0));
        let hidden = hidden.map(|lane| lane.max(0.0));

        let (mut loss, mut back) = (0.0, [0.0; Costs::LANES]);
        for (row, (nodes, happened)) in (first + Costs::ROWS - 2..).zip(lesson.outcomes) {
            let surplus = POWER * (nodes.ln() - dot(&hidden, &self.rows[row]) * 2f32.ln());
            let happened = f32::from(happened);
            loss += surplus.exp().min(20.0) - happened * surplus;
            let slope = happened - surplus.exp().min(8.0);
            add(&mut back, &self.rows[row], slope);
            self.step(row, &hidden, slope, slope * slope * dot(&hidden, &hidden), rate * 0.3);
        }
        let back = std::array::from_fn(|lane| if hidden[lane] > 0.0 { back[lane] } else { 0.0 });
        let square = dot(&back, &back);
        traits.for_each(|row| self.step(row, &back, 1.0, square, rate));
        loss
    }

    fn step(&mut self, row: usize, gradient: &Row, scale: f32, square: f32, rate: f32) {
        self.squares[row] += (square - self.squares[row]) / 256.0;
        add(&mut self.rows[row], gradient, -rate * scale / (self.squares[row] + 1e-3).sqrt());
    }
}

fn add(sum: &mut Row, row: &Row, scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, lane)| *sum += scale * lane);
}

fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 16];
    for (a, b) in a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0) {
        (0..16).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.iter().sum()
}
