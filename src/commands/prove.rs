//! `ninefold prove`.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use ninefold_engine::{Stop, Verdict};
use ninefold_prover::{Checked, Estimate, Progress, Proof, check, run_job};
use ninefold_rules::with_game;

use crate::input::{GameFlag, StartFlags};

/// Make a long proof that others can check
///
/// It estimates the cost, splits the position into jobs, joins their results into a certificate and
/// checks that. The last line is `win`, `loss` or `draw`, for the player to move. Run the same
/// command again to go on after a kill.
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    /// The folder that keeps the results and the certificate
    #[arg(required = true)]
    folder: Option<PathBuf>,
    #[command(flatten)]
    game: GameFlag,
    #[command(flatten)]
    start: StartFlags,
    /// Nodes after which a job is split into smaller ones
    #[arg(long, value_name = "N", default_value_t = 5_000_000)]
    #[arg(value_parser = value_parser!(u64).range(100..=1_000_000_000))]
    effort: u64,
    /// Random paths through the proof from which its cost is estimated
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = value_parser!(u32).range(2..=100_000))]
    samples: u32,
    /// Stop after the estimate
    #[arg(long)]
    estimate: bool,
    /// Run nothing: write a file for each job that is ready, and list them
    #[arg(long, conflicts_with = "estimate")]
    jobs: bool,
    /// Jobs that run at once
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    threads: u16,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Verify a certificate against every defence, using only the rules
    Check {
        /// The certificate
        file: PathBuf,
    },
    /// Answer one of the files that --jobs lists, and write the result beside it
    Job {
        /// The job
        file: PathBuf,
    },
}

/// The time between two lines of progress, where there is no terminal for a bar.
const BETWEEN_LINES: Duration = Duration::from_secs(30);

pub(crate) fn run(args: Args) -> Result<()> {
    let stop = Stop::new();
    let folder = match &args.action {
        Some(Action::Check { file }) => return verify(file),
        Some(Action::Job { file }) => return say!("{}", run_job(file, &stop)?.display()),
        None => args.folder.as_deref().context("give a folder")?,
    };
    let mut proof = with_game!(args.game.game, G => {
        Proof::open(folder, &args.start.position::<G>()?, args.effort)?
    });
    if args.jobs {
        return proof.write_jobs()?.iter().try_for_each(|job| say!("{}", job.display()));
    }

    let bar = bar("Sampling {wide_bar} {pos}/{len}", args.samples.into())?;
    let estimate = proof.estimate(args.samples as usize, &stop, &mut || bar.inc(1))?;
    bar.finish_and_clear();
    if args.estimate {
        return say!("{}", in_words(estimate));
    }
    note!("{}", in_words(estimate));
    verify(&finish(&mut proof, args.threads.into(), &stop)?)
}

fn finish(proof: &mut Proof, threads: usize, stop: &Stop) -> Result<PathBuf> {
    let (bar, mut last_line) = (bar("Proving {wide_bar} {msg}", 1000)?, Instant::now());
    let certificate = proof.run(threads, stop, &mut |Progress { done, jobs, nodes, .. }| {
        let line = format!("{:.3}% done, {jobs} jobs, {:.1e} nodes", done * 100.0, nodes as f64);
        if !io::stderr().is_terminal() && (done == 1.0 || last_line.elapsed() >= BETWEEN_LINES) {
            last_line = Instant::now();
            note!("{line}");
        }
        bar.set_position((done * 1000.0) as u64);
        bar.set_message(line);
    })?;
    bar.finish_and_clear();
    note!("Wrote {}", certificate.display());
    Ok(certificate)
}

fn verify(path: &Path) -> Result<()> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let bar = bar("Checking {wide_bar} {bytes}/{total_bytes}", file.metadata()?.len())?;
    let checked = check(&mut BufReader::new(bar.wrap_read(file)));
    bar.finish_and_clear();
    let Checked { game, rules, position, mover, verdict, moves, .. } =
        checked.with_context(|| format!("{} proves nothing", path.display()))?;
    let outcome = match verdict {
        Verdict::Win => "wins",
        Verdict::Loss => "loses",
        Verdict::Draw | Verdict::Unknown => "draws",
    };
    let rules = if rules.is_empty() { rules } else { format!(" under the rules `{rules}`") };
    say!("{}{rules}: {position}", game.title())?;
    say!("Checked {moves} moves against every defence: {mover}, to play, {outcome}.")?;
    say!("{verdict}")
}

fn bar(template: &str, length: u64) -> Result<ProgressBar> {
    Ok(ProgressBar::new(length).with_style(ProgressStyle::with_template(template)?))
}

fn in_words(Estimate { nodes, interval: [low, high], nodes_per_second, .. }: Estimate) -> String {
    let [time, least, most] = [nodes, low, high].map(|nodes| span(nodes / nodes_per_second));
    format!(
        "Estimate: {nodes:.1e} nodes (90% interval {low:.1e} to {high:.1e}), \
         or {time} on one thread ({least} to {most})"
    )
}

fn span(seconds: f64) -> String {
    match seconds {
        0.0..120.0 => format!("{seconds:.1} s"),
        120.0..7200.0 => format!("{:.0} min", seconds / 60.0),
        7200.0..36e6 => format!("{:.0} h", seconds / 3600.0),
        _ => format!("{:.1e} h", seconds / 3600.0),
    }
}
