//! `ninefold bench`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::value_parser;
use ninefold_engine::training::Network;
use ninefold_engine::{Engine, Limits, Options, Stop, Verdict};
use ninefold_rules::{Game, Grid, Position, RuleSet, random_descent};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

const PERFT: (u32, u64) = (8, 281_067_408);
const RANDOM_GAMES: u32 = 500_000;
/// The search is measured this many random moves into a game, under both of its rule sets.
const SEARCH_PLIES: [usize; 6] = [0, 6, 12, 18, 24, 30];
const SEARCH_DEPTH: u32 = 18;
const SOLVER_CELLS: usize = 44;
const SOLVER_TIME: Duration = Duration::from_secs(20);

/// Measure the speed of the rules and the search
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Threads for the search; with one, the node count is the same on every run and machine
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Instead time the solver, on this many random positions with 44 playable cells
    #[arg(long, value_name = "POSITIONS", value_parser = value_parser!(u16).range(1..))]
    solver: Option<u16>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut engine = Engine::new(Options { threads: args.threads.into(), ..Options::default() })?;
    engine.warm_up();
    if let Some(positions) = args.solver {
        return solver(&mut engine, positions.into());
    }
    perft()?;
    random_games()?;
    search(&mut engine)
}

fn per_second(count: u64, time: Duration) -> u64 {
    (count as f64 / time.as_secs_f64()) as u64
}

fn perft() -> Result<()> {
    let (depth, expected) = PERFT;
    let start = Instant::now();
    let leaves = black_box(Grid::START).perft(depth);
    ensure!(leaves == expected, "perft {depth} counted {leaves} instead of {expected}");
    say!("perft         {:>12} leaves/s", per_second(leaves, start.elapsed()))
}

fn random_games() -> Result<()> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let start = Instant::now();
    for _ in 0..RANDOM_GAMES {
        black_box(Grid::START.random_game(&mut rng));
    }
    say!("random games  {:>12} games/s", per_second(RANDOM_GAMES.into(), start.elapsed()))
}

/// The positions of a random game that still have a move.
fn random_game(rules: RuleSet, seed: u64) -> Vec<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let start = Position::start(rules);
    let later = random_descent(start, &mut rng).map(|(position, _)| position);
    std::iter::once(start).chain(later).filter(|position| position.result().is_none()).collect()
}

fn search(engine: &mut Engine) -> Result<()> {
    let limits = Limits { depth: Some(SEARCH_DEPTH), ..Limits::default() };
    let (mut nodes, mut time) = (0, Duration::ZERO);
    for (seed, rules) in (1..).zip([RuleSet::STANDARD, RuleSet::CODINGAME]) {
        let game = random_game(rules, seed);
        for position in SEARCH_PLIES.iter().filter_map(|&ply| game.get(ply)) {
            engine.clear();
            let report = engine.search(position, &limits, &Stop::new(), |_| {})?;
            nodes += report.nodes;
            time += report.time;
        }
    }
    let instructions = Network::shared().instruction_set();
    say!("search        {:>12} nodes/s ({instructions})", per_second(nodes, time))?;
    say!("search total  {nodes:>12} nodes")
}

fn solver(engine: &mut Engine, count: usize) -> Result<()> {
    let has_size = |position: &Position| position.grid().playable_cells() == SOLVER_CELLS;
    let positions =
        (1..).filter_map(|seed| random_game(RuleSet::STANDARD, seed).into_iter().find(has_size));
    let (mut times, mut unknown) = (Vec::new(), 0);
    for position in positions.take(count) {
        engine.clear();
        let solution = engine.solve(&position, &Limits::time(SOLVER_TIME), &Stop::new())?;
        let seconds = solution.time.as_secs_f64();
        say!("{position} | {:7} {seconds:7.3} s {:>10} nodes", solution.verdict, solution.nodes)?;
        unknown += usize::from(solution.verdict == Verdict::Unknown);
        times.push(seconds);
    }
    times.sort_by(f64::total_cmp);
    let median = (times[(count - 1) / 2] + times[count / 2]) / 2.0;
    say!("median {median:.3} s; {unknown} of {count} unsolved after {} s", SOLVER_TIME.as_secs())
}
