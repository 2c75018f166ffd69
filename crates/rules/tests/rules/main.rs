//! Tests of the rules, notation and records.

mod annotated;
mod cases;
mod cousin_models;
mod cousins;
mod foreign;
mod links;
mod model;
mod position_text;
mod properties;
mod reach;
mod records;
mod rule_sets;
mod vectors;
mod words;

use ninefold_rules::{Game, Position, Record};

fn record(rules: &str, moves: &str) -> Record<Position> {
    Record::from_moves(Position::start(rules.parse().unwrap()), moves).unwrap()
}

fn after(rules: &str, moves: &str) -> Position {
    record(rules, moves).end()
}

/// Position text in which `-` stands for an empty board, and `X`, `O` and `#` for won and tied ones.
fn long_text(short: &str) -> String {
    let (boards, rest) = short.split_once(' ').unwrap_or((short, ""));
    let boards = boards.split('/').map(|board| match board {
        "-" => ".........",
        "X" => "XXX......",
        "O" => "OOO......",
        "#" => "XOXXOOOXX",
        other => other,
    });
    format!("{} {rest}", boards.collect::<Vec<_>>().join("/"))
}

fn setup(rules: &str, short: &str) -> Position {
    Position::from_text(rules.parse().unwrap(), &long_text(short)).unwrap()
}
