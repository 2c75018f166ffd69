//! `ninefold show`.

use std::path::PathBuf;

use anyhow::Result;
use ninefold_rules::{Game, GameResult, Record, with_game};

use crate::input::{RecordFlags, read_text};
use crate::output::printable;

/// Replay a game record and show where it ends
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A record, a list of moves or a position; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    flags: RecordFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print the record again, in Ninefold's own notation
    #[arg(long, conflicts_with = "json")]
    record: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let text = read_text(&args.file)?;
    with_game!(args.flags.kind(&text)?, G => show(&args, &args.flags.record::<G>(&text)?))
}

fn show<G: Game>(args: &Args, record: &Record<G>) -> Result<()> {
    if args.record {
        return say!("{}", printable(record.to_string().trim_end()));
    }
    let end = record.end();
    let legal: Vec<_> = end.moves().map(|mv| mv.to_string()).collect();
    let result = GameResult::text::<G>(record.result());
    if args.json {
        let report = serde_json::json!({
            "game": G::NAME,
            "rules": end.rules().to_string(),
            "moves": record.moves().map(|ply| ply.to_string()).collect::<Vec<_>>(),
            "position": end.to_string(),
            "legal": legal,
            "result": result,
            "status": record.status(),
        });
        return say!("{report}");
    }
    say!("{}\n\n{}\n", end.diagram(), record.status())?;
    let facts = [
        ("Rules", end.rules().to_string()),
        ("Moves", record.move_list()),
        ("Position", end.to_string()),
        ("Legal", legal.join(" ")),
        ("Result", result.to_owned()),
    ];
    let facts = facts.iter().map(|(name, value)| (*name, value.as_str()));
    let mut lines = record.tags().chain(facts).filter(|(_, value)| !value.is_empty());
    lines.try_for_each(|(name, value)| say!("{:9} {value}", format!("{name}:")))
}
