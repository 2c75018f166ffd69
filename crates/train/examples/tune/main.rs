//! Tunes the margins of the search, and compares versions of it. See `docs/training.md`.

mod duel;

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Parser;
use ninefold_arena::Pairs;
use ninefold_engine::training::weights::Weights;
use ninefold_engine::training::{Margins, Network};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use duel::Version;

/// The pairs of games between two lines of progress.
const REPORT_EVERY: u32 = 100;
/// How far one half point moves each margin at the start, as a share of its step.
const RATE: f32 = 0.03;

/// Tune the search's margins, or compare a version of the search with the program's own
#[derive(Parser)]
struct Args {
    /// Play against the program's own search and report the Elo, instead of tuning
    #[arg(long)]
    compare: bool,
    /// Margins to start from, as a line of progress prints them
    #[arg(value_name = "NAME=VALUE")]
    margins: Vec<String>,
    /// A network file to use instead of the program's
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Pairs of games
    #[arg(long, default_value_t = 2000)]
    pairs: u32,
    /// Nodes for each move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// Play the standard rules, not CodinGame's
    #[arg(long)]
    standard: bool,
    /// Decides the openings and the trials
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let own = Network::shared();
    let network = match &args.network {
        Some(path) => Arc::new(Network::new(&Weights::from_bytes(&std::fs::read(path)?)?)),
        None => Arc::clone(&own),
    };
    anyhow::ensure!(network.rules().fits_grid(), "that network plays `{}`", network.rules());
    let version = Version { network: &network, margins: read(&args.margins)?, nodes: args.nodes };
    if args.compare {
        compare(&args, [version, Version { network: &own, margins: Margins::TUNED, ..version }]);
    } else {
        tune(&args, version);
    }
    Ok(())
}

fn read(settings: &[String]) -> Result<Margins> {
    let mut margins = Margins::TUNED;
    for setting in settings {
        let (name, value) = setting.split_once('=').context("a margin is written NAME=VALUE")?;
        let margin = margins.each().into_iter().find(|margin| margin.0 == name);
        *margin.with_context(|| format!("there is no margin `{name}`"))?.1 = value.parse()?;
    }
    Ok(margins)
}

fn is_report_due(done: u32, args: &Args) -> bool {
    done.is_multiple_of(REPORT_EVERY) || done == args.pairs
}

fn compare(args: &Args, versions: [Version; 2]) -> Pairs {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let mut pairs = Pairs::default();
    for done in 1..=args.pairs {
        pairs.0[duel::pair(versions, !args.standard, &mut rng)] += 1;
        if let Some(elo) = pairs.elo().filter(|_| is_report_due(done, args)) {
            println!("{} games: {elo}", 2 * done);
        }
    }
    pairs
}

/// Simultaneous perturbation (SPSA): each pair is played between two versions whose margins all lie
/// a step to either side, and the margins then move a little towards the winner.
fn tune(args: &Args, mut version: Version) -> Margins {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    let start = version.margins;
    // How far each margin has moved, in its own steps.
    let mut moved = vec![0.0; version.margins.each().len()];
    for done in 1..=args.pairs {
        let trial: Vec<f32> = moved.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }).collect();
        let versions = [1.0, -1.0].map(|side| {
            let steps = moved.iter().zip(&trial).map(|(moved, trial)| moved + side * trial);
            Version { margins: shifted(start, steps), ..version }
        });
        let lead = duel::pair(versions, !args.standard, &mut rng) as f32 - 2.0;
        let rate = RATE * (1.0 - 0.8 * done as f32 / args.pairs as f32);
        moved.iter_mut().zip(trial).for_each(|(moved, trial)| *moved += rate * lead * trial);
        version.margins = shifted(start, moved.iter().copied());
        if is_report_due(done, args) {
            let each = version.margins.each().into_iter();
            let settings: Vec<_> = each.map(|(name, value, _)| format!("{name}={value}")).collect();
            println!("{} games: {}", 2 * done, settings.join(" "));
        }
    }
    version.margins
}

fn shifted(mut margins: Margins, steps: impl Iterator<Item = f32>) -> Margins {
    for ((_, value, step), steps) in margins.each().into_iter().zip(steps) {
        *value += (steps * step as f32).round() as i32;
    }
    margins
}

#[test]
fn more_nodes_win_a_comparison_and_tuning_moves_the_margins() {
    let args = Args::parse_from(["tune", "--pairs", "30", "forced=70"]);
    let (network, margins) = (Network::shared(), read(&args.margins).unwrap());
    assert_eq!(margins, Margins { forced: 70, ..Margins::TUNED });
    let version = |nodes| Version { network: &network, margins, nodes };
    let Pairs([lost, behind, _, ahead, won]) = compare(&args, [version(2000), version(20)]);
    assert!(won + ahead > 4 * (lost + behind));
    assert_ne!(tune(&args, version(100)), margins);
}
