//! `ninefold best`.

use anyhow::{Result, ensure};
use ninefold_engine::{EngineError, Level, Limits, Playable, Report, Score, Stop};
use ninefold_rules::with_game;
use serde_json::{Value, json};

use crate::input::{GameFlag, StartFlags};
use crate::thinking::{EngineFlags, fresh_seed, milliseconds};

/// Find the best move, or the move that a level plays
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameFlag,
    #[command(flatten)]
    start: StartFlags,
    /// Milliseconds to think at full strength, up to an hour; lower levels answer at once
    #[arg(long, value_name = "N", default_value = "750", value_parser = milliseconds)]
    ms: std::time::Duration,
    /// From 1, which a child can beat, to 8, full strength
    #[arg(long, value_name = "N", default_value_t = Level::MAX)]
    level: Level,
    #[command(flatten)]
    engine: EngineFlags,
    /// Makes a lower level play the same move every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    with_game!(args.game.game, G => best(&args, &args.start.position::<G>()?))
}

fn best<G: Playable>(args: &Args, position: &G) -> Result<()> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let mut engine = args.engine.engine(seed)?;
    let advice = "end --moves with the roll, as in \"7:53 4:\"";
    ensure!(!position.awaits_roll(), "{}: {advice}", EngineError::RollNeeded);
    if args.level != Level::MAX {
        let mv = engine.choose(position, args.level, seed, &Stop::new())?.to_string();
        let facts = json!({ "move": mv, "level": args.level.number() });
        return if args.json { say!("{facts}") } else { say!("{mv}") };
    }
    let report = engine.search(position, &Limits::time(args.ms), &Stop::new(), |_| {})?;
    let line: Vec<_> = report.best().moves.iter().map(ToString::to_string).collect();
    if args.json {
        return say!("{}", facts(&report, &line));
    }
    let Report { depth, nodes, time, .. } = report;
    let (score, time) = (report.best().score, time.as_millis());
    note!("{score} at depth {depth}, {nodes} nodes in {time} ms: {}", line.join(" "));
    say!("{}", report.best_move())
}

fn facts<M: Copy>(report: &Report<M>, line: &[String]) -> Value {
    let best = report.best();
    let rounded = |chance: f32| (f64::from(chance) * 1000.0).round() / 1000.0;
    let score = match best.score {
        Score::Estimate(value) => json!({ "kind": "estimate", "value": value }),
        Score::Win(plies) => json!({ "kind": "win", "plies": plies }),
        Score::Loss(plies) => json!({ "kind": "loss", "plies": plies }),
        Score::Draw => json!({ "kind": "draw" }),
    };
    json!({
        "move": line[0],
        "level": Level::MAX.number(),
        "line": line,
        "score": score,
        "chances": {
            "win": rounded(best.chances.win),
            "draw": rounded(best.chances.draw),
            "loss": rounded(best.chances.loss),
        },
        "depth": report.depth,
        "nodes": report.nodes,
        "ms": report.time.as_millis(),
    })
}
