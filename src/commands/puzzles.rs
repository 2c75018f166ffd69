//! `ninefold puzzles`.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use indicatif::ProgressBar;
use ninefold_engine::puzzles::{self, Grade, Prover, Puzzle, Theme};
use ninefold_rules::Move;
use ninefold_train::mine::Miner;

use crate::input::{BadFlag, read_text};
use crate::output::replace_file;

/// List the puzzles, prove them again, or mine new ones
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    task: Option<Task>,
    /// `win`, or `hold` for those in which only one move holds the draw
    #[arg(long, default_value = "win")]
    theme: Theme,
    /// List only this grade, from 1 (win in 1) to 6 (deep sacrifice)
    #[arg(long, value_name = "N")]
    grade: Option<Grade>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Prove that every puzzle has one solution, and that no two are alike
    Verify {
        /// A file that `mine` wrote, instead of the built-in puzzles; `-` is standard input
        file: Option<PathBuf>,
    },
    /// Mine puzzles from the engine's games against itself
    ///
    /// Run the same command again to go on after a kill, or with a higher --each to add more.
    Mine {
        /// The file to make, or to add to
        file: PathBuf,
        /// `win` or `hold`
        #[arg(long, default_value = "win")]
        theme: Theme,
        /// How many puzzles of each of the theme's grades the file should hold
        #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u16).range(1..=700))]
        each: u16,
        /// Decides every game
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

/// Far more than any mined puzzle takes, and yet a position that cannot be solved is soon given up.
const NODES_A_PROOF: u64 = 10_000_000;

pub(crate) fn run(args: Args) -> Result<()> {
    match args.task {
        None => list(args.theme, args.grade, args.json),
        Some(Task::Verify { file: None }) => {
            verify(&[Puzzle::all(), Theme::Hold.puzzles()].concat())
        }
        Some(Task::Verify { file: Some(file) }) => verify(&puzzles::read(&read_text(&file)?)?),
        Some(Task::Mine { file, theme, each, seed }) => mine(&file, theme, each.into(), seed),
    }
}

fn list(theme: Theme, grade: Option<Grade>, json: bool) -> Result<()> {
    theme.check(grade).map_err(|why| BadFlag(format!("--grade: {why}")))?;
    let texts = |moves: &[Move]| moves.iter().map(Move::to_string).collect::<Vec<_>>();
    for puzzle in theme.puzzles().iter().filter(|it| grade.is_none_or(|grade| it.grade() == grade))
    {
        let (number, position) = (puzzle.number(), puzzle.position());
        let solution = texts(puzzle.solution());
        if json {
            let report = serde_json::json!({
                "number": number,
                "theme": theme.to_string(),
                "threat": puzzle.threat(),
                "grade": puzzle.grade().number(),
                "rating": puzzle.rating(),
                "win_in": puzzle.win_in(),
                "sacrifice": puzzle.is_sacrifice(),
                "position": position.to_string(),
                "solution": solution,
                "moves": texts(puzzle.game()),
            });
            say!("{report}")?;
        } else {
            say!(
                "{number:4}  {:14}  {position}  {}",
                theme.title(puzzle.grade()),
                solution.join(" ")
            )?;
        }
    }
    Ok(())
}

fn verify(puzzles: &[Puzzle]) -> Result<()> {
    ensure!(!puzzles.is_empty(), "the file holds no puzzles");
    let mut prover = Prover::new(NODES_A_PROOF);
    let mut seen = HashMap::new();
    for puzzle in ProgressBar::new(puzzles.len() as u64).wrap_iter(puzzles.iter()) {
        let number = puzzle.number();
        prover.check(puzzle).with_context(|| format!("puzzle {number}"))?;
        for position in puzzle.canonical_positions() {
            if let Some(twin) = seen.insert(position, number) {
                bail!("puzzles {twin} and {number} share a position, up to symmetry");
            }
        }
    }
    say!("Puzzles proven, no two alike: {}", puzzles.len())
}

fn mine(path: &Path, theme: Theme, each: usize, seed: u64) -> Result<()> {
    let cannot_write = || format!("cannot write to {}", path.display());
    let open = || -> Result<File> {
        let file = File::options().append(true).create(true).open(path);
        let file = file.with_context(cannot_write)?;
        ensure!(file.try_lock().is_ok(), "another miner is writing to {}", path.display());
        Ok(file)
    };
    let is_file = path != Path::new("-") && (path.is_file() || !path.exists());
    ensure!(is_file, "{} is not a file", path.display());
    let held = open()?;
    let text = read_text(path)?;
    let known = puzzles::read(&text)?;
    // However an editor saved it, lines of UTF-8 must be able to follow.
    let ending = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    if text.contains(char::REPLACEMENT_CHARACTER) {
        // Writing it again would destroy the letters that could not be read.
        (&held).write_all(ending.as_bytes()).with_context(cannot_write)?;
    } else {
        replace_file(&path.canonicalize()?, &(text + ending)).with_context(cannot_write)?;
    }
    drop(held);

    let mut file = open()?;
    let miner = Miner::of(theme, &known, seed, each);
    let missing = miner.missing();
    for puzzle in ProgressBar::new(missing as u64).wrap_iter(miner) {
        // One write for each line, so that a kill leaves no half of one.
        file.write_all(format!("{puzzle}\n").as_bytes()).with_context(cannot_write)?;
    }
    say!("Puzzles in {}: {} ({missing} new)", path.display(), known.len() + missing)
}
