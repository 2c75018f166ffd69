//! `ninefold match`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use ninefold_arena::{Clock, Entrant, Limit, Match, Openings, Setting, Sprt, Standings};
use ninefold_engine::{Playable, Stop};
use ninefold_rules::with_game;
use signal_hook::{consts::SIGINT, flag};

use crate::input::{BadFlag, GameFlag, StartFlags, read_text};

const GAMES: u32 = 100;
const GAMES_FOR_SPRT: u32 = 20_000;
const EXAMPLES: &str = "\
Examples:
  ninefold match self ./my-bot --rules codingame --ms 20 --games 1000 --out games
  ninefold match self self -a Threads=2 --sprt 0,20
  ninefold match self self --ms 10 -b Algorithm=mcts -b ms=100
  ninefold match self \"python3 bot.py\" -b protocol=codingame --rules codingame --plies 0";

/// Play two engines against each other, and measure the difference in Elo
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The command that starts engine A, or `self` for this program's engine
    #[arg(value_name = "A")]
    first: String,
    /// The same for engine B
    #[arg(value_name = "B")]
    second: String,
    /// A setting for A: name, protocol (ugi or codingame), ms, clock, nodes, depth, or a UGI option
    #[arg(short, value_name = "KEY=VALUE")]
    a: Vec<Setting>,
    /// A setting for B
    #[arg(short, value_name = "KEY=VALUE")]
    b: Vec<Setting>,
    /// How many games, rounded up to whole pairs [default: 100, or 20000 with --sprt]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: Option<u32>,
    /// Stop when A is shown to lead by ELO1 rather than ELO0, or the reverse, in logistic Elo
    #[arg(long, value_name = "ELO0,ELO1[,ALPHA,BETA]", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// How many games to play at once
    #[arg(short = 'j', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    concurrency: u16,
    /// Decides the openings, the dice and the engines' Seed options
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    game: GameFlag,
    #[command(flatten)]
    start: StartFlags,
    #[command(flatten, next_help_heading = "Limits")]
    limits: LimitFlags,
    #[command(flatten, next_help_heading = "Openings")]
    openings: OpeningFlags,
    #[command(flatten, next_help_heading = "Output")]
    output: OutputFlags,
}

#[derive(clap::Args)]
struct LimitFlags {
    /// Milliseconds for each move [default: 100, if there is no other limit]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=3_600_000))]
    ms: Option<u32>,
    /// Seconds for the game, and seconds added after each move: 10+0.1
    #[arg(long, value_name = "TIME+INC")]
    clock: Option<Clock>,
    /// Nodes for each move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1 << 62))]
    nodes: Option<u64>,
    /// The depth of each search
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// How late a move may be before it loses on time; on a clock, how far below zero it may run
    #[arg(long, value_name = "MS", default_value_t = 100)]
    margin: u32,
    /// How long to wait for an answer that is not on the clock
    #[arg(long, value_name = "MS", default_value_t = 30_000)]
    patience: u32,
}

#[derive(clap::Args)]
struct OpeningFlags {
    /// The number of random moves that begin each pair of games
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = value_parser!(u16).range(..=200))]
    plies: u16,
    /// Keep to openings in which a short search expects a score within this of 50%
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(1..=50))]
    balance: Option<u8>,
    /// Take the openings from a file: one a line, as moves or position text
    #[arg(long, value_name = "FILE", conflicts_with_all = ["plies", "balance", "moves", "position"])]
    openings: Option<PathBuf>,
}

#[derive(clap::Args)]
struct OutputFlags {
    /// Save each game as a record in this folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Count the games that the folder holds, and play the rest
    #[arg(long, requires = "out")]
    resume: bool,
    /// Add all that is said to and by the engines to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let standings = with_game!(args.game.game, G => play(&plan::<G>(&args)?)?);
    if args.output.json {
        say!("{}", serde_json::to_string(&standings)?)
    } else {
        say!("{standings}")
    }
}

fn plan<G: Playable>(args: &Args) -> Result<Match<G>> {
    let LimitFlags { ms, clock, nodes, depth, margin, patience } = args.limits;
    let limit = Limit { ms, clock, nodes, depth };
    let openings = match &args.openings.openings {
        Some(path) => Openings::read(&read_text(path)?, args.start.rules.parse::<G>()?)?,
        None => Openings::Random {
            stem: args.start.record()?,
            plies: args.openings.plies.into(),
            balance: args.openings.balance.map(|percent| f32::from(percent) / 100.0),
        },
    };
    let games = args.games.unwrap_or(if args.sprt.is_some() { GAMES_FOR_SPRT } else { GAMES });
    Ok(Match {
        entrants: [entrant(&args.first, &args.a, limit)?, entrant(&args.second, &args.b, limit)?],
        openings,
        pairs: games.div_ceil(2),
        sprt: args.sprt,
        seed: args.seed,
        concurrency: args.concurrency.into(),
        margin: Duration::from_millis(margin.into()),
        patience: Duration::from_millis(patience.into()),
        out: args.output.out.clone(),
        resume: args.output.resume,
        log: args.output.log.clone(),
    })
}

/// An engine from its command, which is split into words as a shell would split it.
fn entrant(command: &str, settings: &[Setting], limit: Limit) -> Result<Entrant> {
    let escaped = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    let words = shlex::split(&escaped);
    let words = words.ok_or_else(|| BadFlag(format!("a quote is not closed in `{command}`")))?;
    match words.split_first() {
        None => Err(BadFlag("an engine's command is empty".to_owned()).into()),
        Some((program, rest)) if program == "self" => {
            let program = std::env::current_exe().context("cannot find this program's file")?;
            let arguments = [&["engine".to_owned()], rest].concat();
            Ok(Entrant::new(&program.to_string_lossy(), &arguments, settings, limit))
        }
        Some((program, rest)) => Ok(Entrant::new(program, rest, settings, limit)),
    }
}

fn play<G: Playable>(plan: &Match<G>) -> Result<Standings> {
    // The first Ctrl+C ends the match in good order, and the second at once.
    let interrupted = Arc::default();
    flag::register_conditional_shutdown(SIGINT, 130, Arc::clone(&interrupted))?;
    flag::register(SIGINT, Arc::clone(&interrupted))?;
    let stop = Stop::from(interrupted);
    let mut progress = Progress::new(plan.pairs * 2)?;
    let standings = plan.run(&stop, |standings| progress.show(standings));
    progress.bar.finish_and_clear();
    if stop.is_stopped() {
        let advice = if plan.out.is_some() { "; add --resume to go on" } else { "" };
        note!("The match was interrupted{advice}.");
    }
    Ok(standings?)
}

/// A bar on a terminal; anywhere else, a line now and then. Forfeits are told as they happen.
struct Progress {
    bar: ProgressBar,
    last_line: Instant,
    /// The forfeits that have been told, or `None` before the first game.
    told: Option<usize>,
}

impl Progress {
    const BETWEEN_LINES: Duration = Duration::from_secs(30);

    fn new(games: u32) -> Result<Self> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left")?;
        let bar = ProgressBar::new(games.into()).with_style(style);
        Ok(Self { bar, last_line: Instant::now(), told: None })
    }

    fn show(&mut self, standings: &Standings) {
        self.bar.set_message(standings.headline());
        self.bar.set_position(standings.games.into());
        match self.told.replace(standings.forfeits.len()) {
            None => self.bar.reset_eta(),
            Some(told) => {
                for forfeit in &standings.forfeits[told..] {
                    self.bar.suspend(|| note!("{forfeit}"));
                }
            }
        }
        if !io::stderr().is_terminal() && self.last_line.elapsed() >= Self::BETWEEN_LINES {
            self.last_line = Instant::now();
            note!("{} games: {}", standings.games, standings.headline());
        }
    }
}
