//! `ninefold play`.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::Result;
use ninefold_engine::Level;
use ninefold_rules::{ByPlayer, Game, GameKind, Player, Position};

use crate::input::{BadFlag, RecordFlags, StartFlags, read_text};
use crate::output::printable;
use crate::terminal::{self, Keyboard, Session, Side};
use crate::thinking::fresh_seed;

/// Play in the terminal, against a friend or the computer
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Carry on from this game record
    #[arg(conflicts_with_all = ["moves", "position"])]
    file: Option<PathBuf>,
    /// Only Ultimate Tic-Tac-Toe is played in the terminal
    #[arg(long, value_name = "NAME", default_value_t, hide = true)]
    game: GameKind,
    #[command(flatten)]
    start: StartFlags,
    /// Play against the computer at this level, from 1 to 8
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Your side against the computer [default: x]
    #[arg(long, ignore_case = true, requires = "level")]
    side: Option<SideChoice>,
    /// The name of X
    #[arg(short = 'x', long, value_name = "NAME")]
    x_name: Option<String>,
    /// The name of O
    #[arg(short = 'o', long, value_name = "NAME")]
    o_name: Option<String>,
    /// Your keyboard's layout, so that the blocks of keys stay where they are
    #[arg(long, ignore_case = true, default_value = "qwerty")]
    keyboard: Keyboard,
    /// Play line by line, as on a pipe; it suits screen readers
    #[arg(long)]
    lines: bool,
    /// Makes the dice and the lower levels repeat themselves
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SideChoice {
    X,
    O,
    Random,
}

pub(crate) fn run(args: Args) -> Result<()> {
    if args.game != GameKind::Ultimate {
        let (ours, other) = (Position::TITLE, args.game.title());
        let advice = format!("run `ninefold` and find {other} under More games");
        return Err(BadFlag(format!("only {ours} is played in the terminal; {advice}")).into());
    }
    let StartFlags { rules, notation, .. } = args.start.clone();
    let record = match &args.file {
        Some(path) => RecordFlags { game: None, rules, notation }.record(&read_text(path)?)?,
        None => args.start.record()?,
    };
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let computer = match args.side {
        Some(SideChoice::O) => Player::X,
        Some(SideChoice::Random) if seed % 2 == 1 => Player::X,
        _ => Player::O,
    };
    let names = ByPlayer::new(args.x_name, args.o_name);
    let sides = ByPlayer::from_fn(|player| Side {
        name: names[player].as_deref().or(record.player(player.into())).map(printable),
        level: args.level.filter(|_| player == computer),
    });
    let session = Session::new(record, sides, seed);
    let dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if args.lines || dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        terminal::play_by_lines(session)
    } else {
        terminal::play_full_screen(session, args.keyboard, args.file)
    }
}
