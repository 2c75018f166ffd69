//! `ninefold solve`.

use anyhow::Result;
use ninefold_engine::{Limits, Playable, Solution, Stop, Verdict};
use ninefold_rules::with_game;

use crate::input::{GameFlag, StartFlags};
use crate::thinking::{EngineFlags, milliseconds};

/// Prove the result of perfect play for the player to move, and give a move that keeps it
///
/// The last line is `win`, `loss` or `draw` and that move. If time runs out, it is `unknown` and
/// the most promising move.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameFlag,
    #[command(flatten)]
    start: StartFlags,
    /// Milliseconds before giving up, up to an hour
    #[arg(long, value_name = "N", default_value = "60000", value_parser = milliseconds)]
    ms: std::time::Duration,
    #[command(flatten)]
    engine: EngineFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    with_game!(args.game.game, G => solve(&args, &args.start.position::<G>()?))
}

fn solve<G: Playable>(args: &Args, position: &G) -> Result<()> {
    let mut engine = args.engine.engine(0)?;
    let Solution { verdict, best, nodes, time } =
        engine.solve(position, &Limits::time(args.ms), &Stop::new())?;
    let ms = time.as_millis();
    if args.json {
        let (result, mv) = (verdict.to_string(), best.to_string());
        return say!(
            "{}",
            serde_json::json!({ "result": result, "move": mv, "nodes": nodes, "ms": ms })
        );
    }
    let advice =
        if verdict == Verdict::Unknown { "; more --ms or --hash may settle it" } else { "" };
    if Solution::stored(position).is_some() {
        note!("From the stored proof, which `ninefold prove` can make and check again.");
    } else {
        note!("{nodes} nodes in {ms} ms{advice}");
    }
    say!("{verdict} {best}")
}
