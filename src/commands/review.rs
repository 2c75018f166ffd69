//! `ninefold review`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use ninefold_api::wire::analysis as wire;
use ninefold_engine::Stop;
use ninefold_engine::review::{Review, ReviewedMove, Severity};
use ninefold_rules::{Game, GameKind, GameResult, Move, Player, Ply, Position, Record};
use serde_json::{Value, json};

use crate::input::{RecordFlags, read_text};
use crate::output::printable;

/// The graph's rows above its middle, and below; and the most columns that it takes.
const HALF_HEIGHT: usize = 4;
const GRAPH_WIDTH: usize = 81;

/// Find a game's turning points, with the better moves and the reasons
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A record or a list of moves; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    flags: RecordFlags,
    /// Nodes for each search, 100 to 100,000,000; more is slower and surer
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(100..=100_000_000))]
    nodes: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let text = read_text(&args.file)?;
    let kind = args.flags.kind(&text)?;
    ensure!(
        kind == GameKind::Ultimate,
        "only {} is reviewed, not {}",
        Position::TITLE,
        kind.title()
    );
    let record = args.flags.record::<Position>(&text)?;
    let style = ProgressStyle::with_template("Reviewing {wide_bar} {pos}/{len} moves")?;
    let bar = ProgressBar::new(record.moves().count() as u64).with_style(style);
    let review =
        Review::of(&record, args.nodes, &Stop::new(), |done| bar.set_position(done as u64));
    bar.finish_and_clear();
    let review = review.context("the review was stopped")?;
    if args.json { say!("{}", as_json(&record, &review)) } else { print(&record, &review) }
}

fn text_of(reviewed: &ReviewedMove) -> String {
    Ply { roll: reviewed.position.rolled(), mv: reviewed.mv }.to_string()
}

fn best_line(reviewed: &ReviewedMove) -> Vec<String> {
    reviewed.best.iter().map(Move::to_string).collect()
}

/// The review as the API gives it, with what the record says of each move.
fn as_json(record: &Record<Position>, review: &Review) -> Value {
    let wire::Review { start, moves, accuracy: [x, o] } = review.clone().into();
    let moves = moves.iter().zip(&review.moves).zip(1_usize..).map(|((shown, it), number)| {
        let mut shown = json!(shown);
        shown["number"] = number.into();
        shown["player"] = it.player().to_string().into();
        shown["move"] = text_of(it).into();
        shown["best"] = best_line(it).into();
        shown
    });
    json!({
        "rules": record.start().rules().to_string(),
        "result": GameResult::text::<Position>(record.result()),
        "nodes": review.nodes,
        "accuracy": {"X": x, "O": o},
        "start": start,
        "moves": moves.collect::<Vec<_>>(),
    })
}

fn print(record: &Record<Position>, review: &Review) -> Result<()> {
    say!("{}\n", record.status())?;
    if review.moves.is_empty() {
        return say!("There is no move to review. The position stands at: {}.", review.start);
    }
    say!("{}\n", graph(review))?;
    say!("   Accuracy  Inaccuracies  Mistakes  Blunders")?;
    for player in Player::ALL {
        let accuracy =
            review.accuracy()[player].map_or("-".into(), |it| format!("{:.0}%", 100.0 * it));
        let own = || review.moves.iter().filter(|it| it.player() == player);
        let [few, more, most] = Severity::ALL.map(|severity| {
            own().filter(|it| it.fault.as_ref().is_some_and(|it| it.severity == severity)).count()
        });
        let name = printable(record.player(player.into()).unwrap_or_default());
        say!(
            "{}",
            format!("{player}  {accuracy:>8}  {few:>12}  {more:>8}  {most:>8}  {name}").trim_end()
        )?;
    }
    let mut any = false;
    for (it, number) in review.moves.iter().zip(1..) {
        let Some(fault) = it.fault.as_ref().filter(|it| it.severity >= Severity::Mistake) else {
            continue;
        };
        let (player, severity, line) = (it.player(), fault.severity.name(), best_line(it));
        say!(
            "\nMove {number}: {player} plays {}, a {severity} ({}, then {}).",
            text_of(it),
            it.before,
            it.after
        )?;
        say!("  {}", fault.reason)?;
        let why = &fault.explanation;
        if why.played.len().max(why.better.len()) > 1 {
            let [played, better] = [&why.played, &why.better]
                .map(|plies| plies.iter().map(Ply::to_string).collect::<Vec<_>>().join(" "));
            say!("  Compare {played} with {better}.")?;
        }
        match &line[1..] {
            [] => say!("  Better was {}.", line[0]),
            rest => say!("  Better was {}, and then {}.", line[0], rest.join(" ")),
        }?;
        any = true;
    }
    if any { Ok(()) } else { say!("\nNo move was a turning point.") }
}

/// Who is ahead after each move: X's bars rise from the middle, and O's hang from it.
fn graph(review: &Review) -> String {
    let step = review.moves.len().div_ceil(GRAPH_WIDTH);
    let columns: Vec<_> = review.moves.chunks(step).collect();
    let row = |player: Player, height: usize| {
        let bars = columns.iter().map(|moves| {
            let lead = moves.last().map_or(0.0, |it| 2.0 * it.after.points(player) - 1.0);
            if (lead * HALF_HEIGHT as f32).round() >= height as f32 {
                player.to_string()
            } else {
                " ".into()
            }
        });
        let label = if height == HALF_HEIGHT { format!("{player} wins") } else { String::new() };
        format!("{label:>6} |{}", bars.collect::<String>())
    };
    let middle = columns.iter().map(|moves| {
        let worst = moves.iter().filter_map(|it| Some(it.fault.as_ref()?.severity)).max();
        if worst >= Some(Severity::Mistake) { '?' } else { '-' }
    });
    let numbers = (1..=columns.len() / 10).map(|tens| format!("{:>10}", tens * 10 * step));
    let rows = (1..=HALF_HEIGHT)
        .rev()
        .map(|height| row(Player::X, height))
        .chain([format!("  even +{}", middle.collect::<String>())])
        .chain((1..=HALF_HEIGHT).map(|height| row(Player::O, height)))
        .chain([format!("  move  {}", numbers.collect::<String>())]);
    rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}
