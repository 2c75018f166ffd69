//! `ninefold count`.

use anyhow::{Result, ensure};
use ninefold_maths::{Count, Figure, MOST_EXACT_MOVES, first_board_games};
use ninefold_rules::{GameKind, Position, RuleSet};
use serde_json::{Value, json};

use crate::input::{BadFlag, GameFlag, RulesFlag};

/// Count the different games that can be played
///
/// Try `--game classic` and `--rules first-board`. What cannot be counted exactly is estimated.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameFlag,
    #[command(flatten)]
    rules: RulesFlag,
    /// Decides the random games of the estimates
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// For `first-board`: only work out afresh the games of up to this many moves
    ///
    /// 15 takes a second or two, and each further move five or six times as long.
    #[arg(long, value_name = "MOVES", value_parser = clap::value_parser!(u8).range(1..=MOST_EXACT_MOVES as i64))]
    exact: Option<u8>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    if let Some(moves) = args.exact {
        return work_out(&args, moves.into());
    }
    let (game, rules) = (args.game.game, args.rules.rules.as_deref().unwrap_or_default());
    let count = ninefold_maths::count(game, rules, args.seed)
        .map_err(|cause| BadFlag(format!("--rules: {cause}")))?;
    if args.json { say!("{}", to_json(game, args.seed, &count)) } else { report(game, &count) }
}

fn work_out(args: &Args, moves: usize) -> Result<()> {
    let fits = args.game.game == GameKind::Ultimate
        && args.rules.parse::<Position>()? == "first-board".parse::<RuleSet>()?;
    ensure!(fits, BadFlag("--exact needs `--rules first-board`, and no other game".to_owned()));
    if moves > 16 {
        note!("Counting. This can take minutes.");
    }
    let mut lengths = (1..).zip(first_board_games(moves));
    if args.json {
        let length =
            |(moves, games)| json!({"moves": moves, "games": figure(Figure::Exact(games))});
        return say!("{}", json!({"lengths": lengths.map(length).collect::<Vec<_>>()}));
    }
    lengths.try_for_each(|(moves, games)| say!("{moves} {games}"))
}

fn report(game: GameKind, count: &Count) -> Result<()> {
    let rules = if count.rules.is_empty() { "" } else { ", rules: " };
    say!("{}{rules}{}\n", game.title(), count.rules)?;
    table(count)?;

    let mut totals = vec![("Games".to_owned(), count.games)];
    totals.extend(count.wins.iter().map(|(seat, games)| (format!("  won by {seat}"), *games)));
    totals.push(("  drawn".to_owned(), count.draws));
    totals.extend(count.up_to_symmetry.map(|games| ("  up to symmetry".to_owned(), games)));
    if let Some(positions) = count.positions {
        let more = [
            ("  symmetric choices merged", positions.games_between),
            ("Positions", positions.all),
            ("  up to symmetry", positions.up_to_symmetry),
        ];
        totals.extend(more.map(|(name, count)| (name.to_owned(), Figure::Exact(count.into()))));
    }
    let width = totals.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
    say!("\nAssumptions")?;
    count.assumptions.iter().try_for_each(|text| say!("- {}", wrapped(text)))?;
    say!("")?;
    totals.iter().try_for_each(|(name, figure)| say!("{name:width$}  {figure}"))
}

/// The games by length, without the columns that would be empty.
fn table(count: &Count) -> Result<()> {
    let text = |figure: Option<Figure>| figure.as_ref().map(Figure::to_string).unwrap_or_default();
    let mut rows =
        vec![["Moves", "Games", "Up to symmetry", "Estimate, as a check"].map(String::from)];
    rows.extend(count.lengths.iter().map(|it| {
        [it.moves.to_string(), it.games.to_string(), text(it.up_to_symmetry), text(it.check)]
    }));
    let used = (0..4).filter(|&column| rows[1..].iter().any(|row| !row[column].is_empty()));
    let widest = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let columns: Vec<_> = used.map(|column| (column, widest(column).unwrap_or(0))).collect();
    rows.iter().try_for_each(|row| {
        let cells = columns.iter().map(|&(column, width)| format!("{:>width$}", row[column]));
        say!("{}", cells.collect::<Vec<_>>().join("  ").trim_end())
    })
}

/// `text` in lines that fit 80 columns, for an item of a list.
fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 78 => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n  ")
}

fn figure(figure: Figure) -> Value {
    match figure.interval() {
        None => json!({"value": figure.value(), "exact": true}),
        Some((low, high)) => json!({
            "value": figure.value(), "exact": false, "low": low, "high": high,
        }),
    }
}

fn to_json(game: GameKind, seed: u64, count: &Count) -> Value {
    let wins = count.wins.iter().map(|&(seat, games)| (seat.to_owned(), figure(games)));
    let lengths = count.lengths.iter().map(|it| {
        json!({
            "moves": it.moves,
            "games": figure(it.games),
            "upToSymmetry": it.up_to_symmetry.map(figure),
            "check": it.check.map(figure),
        })
    });
    let positions = count.positions.map(|it| {
        json!({"all": it.all, "upToSymmetry": it.up_to_symmetry, "gamesBetween": it.games_between})
    });
    json!({
        "game": game.name(),
        "rules": count.rules,
        "seed": seed,
        "games": figure(count.games),
        "upToSymmetry": count.up_to_symmetry.map(figure),
        "wins": wins.collect::<serde_json::Map<_, _>>(),
        "draws": figure(count.draws),
        "lengths": lengths.collect::<Vec<_>>(),
        "positions": positions,
        "assumptions": count.assumptions,
    })
}
