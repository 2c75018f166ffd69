//! `ninefold bench`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use ninefold_engine::training::Network;
use ninefold_engine::{Engine, Limits, Options, Solution, Stop, Verdict};
use ninefold_rules::{Game, Grid, Move, Position, Record, RuleSet, random_descent};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

const PERFT: (u32, u64) = (8, 281_067_408);
const RANDOM_GAMES: u32 = 500_000;
/// The search is measured this many random moves into a game, under both of its rule sets.
const SEARCH_PLIES: [usize; 6] = [0, 6, 12, 18, 24, 30];
const SEARCH_DEPTH: u32 = 18;
const SOLVER_CELLS: usize = 44;
const SOLVER_TIME: Duration = Duration::from_secs(20);
const MIDDLE_GAMES: &str = include_str!("middle_games.txt");

/// Measure the speed of the rules and the search
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Threads for the search; with one, the node count is the same on every run and machine
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
    /// Instead time the solver, on this many random positions with 44 playable cells
    #[arg(long, value_name = "POSITIONS", value_parser = value_parser!(u16).range(1..))]
    solver: Option<u16>,
    /// Instead time the solver, on 20 positions after 28 moves of the engine's own games
    #[arg(long, conflicts_with = "solver")]
    middle_games: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut engine = Engine::new(Options { threads: args.threads.into(), ..Options::default() })?;
    engine.warm_up();
    if let Some(positions) = args.solver {
        return solver(&mut engine, positions.into());
    }
    if args.middle_games {
        return solve_middle_games(&mut engine);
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
        let solution = solve(engine, &position, &Limits::time(SOLVER_TIME))?;
        unknown += usize::from(solution.verdict == Verdict::Unknown);
        times.push(solution.time.as_secs_f64());
    }
    times.sort_by(f64::total_cmp);
    let median = (times[(count - 1) / 2] + times[count / 2]) / 2.0;
    say!("median {median:.3} s; {unknown} of {count} unsolved after {} s", SOLVER_TIME.as_secs())
}

fn solve_middle_games(engine: &mut Engine) -> Result<()> {
    let games = middle_games()?;
    let (mut log_seconds, mut nodes) = (0.0, 0);
    for (position, result) in &games {
        let solution = solve(engine, position, &Limits::default())?;
        let found = solution.verdict.to_string();
        ensure!(found == *result, "the solver found a {found} instead of a {result}");
        log_seconds += solution.time.as_secs_f64().ln();
        nodes += solution.nodes;
    }
    say!("geometric mean {:.3} s; total {nodes} nodes", (log_seconds / games.len() as f64).exp())
}

/// Each position, with its result for the player to move.
fn middle_games() -> Result<Vec<(Position, &'static str)>> {
    let game = |line: &'static str| {
        let (rules, rest) = line.split_once(" | ").context("a middle game has no moves")?;
        let (moves, result) = rest.split_once(" | ").context("a middle game has no result")?;
        Ok((Record::from_moves(Position::start(rules.parse()?), moves)?.end(), result))
    };
    MIDDLE_GAMES.lines().filter(|line| !line.starts_with('#')).map(game).collect()
}

/// Solves `position` from an empty table, and says how it went.
fn solve(engine: &mut Engine, position: &Position, limits: &Limits) -> Result<Solution<Move>> {
    engine.clear();
    let solution = engine.solve(position, limits, &Stop::new())?;
    let seconds = solution.time.as_secs_f64();
    say!("{position} | {:7} {seconds:7.3} s {:>10} nodes", solution.verdict, solution.nodes)?;
    Ok(solution)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_middle_games_are_twenty_unfinished_games_with_a_result() {
        let games = middle_games().unwrap();
        assert_eq!(games.len(), 20);
        for (position, result) in games {
            assert_eq!(position.result(), None);
            assert!(["win", "draw", "loss"].contains(&result));
        }
    }
}
