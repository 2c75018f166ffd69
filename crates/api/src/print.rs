//! Sheets for the printer, as `ninefold print` makes them: each a whole HTML document.

use std::fmt::Display;
use std::str::FromStr;

use ninefold_print::{BadChoice, blank_boards, game_sheet, rule_sheet, worksheet};
use ninefold_rules::{GameKind, ReadOptions, Record, excerpt};
use ninefold_words::sentence;

use crate::error::{Error, Result};
use crate::wire::print::{BoardsQuery, GameQuery, PuzzlesQuery, RulesQuery};

/// Empty boards to play on.
pub fn boards(query: &BoardsQuery) -> Result<String> {
    Ok(blank_boards(read(&query.rules)?, read(&query.per_page)?).html(read(&query.paper)?))
}

/// The rules, with pictures.
pub fn rules(query: &RulesQuery) -> Result<String> {
    Ok(rule_sheet(read(&query.rules)?).html(read(&query.paper)?))
}

/// A worksheet of puzzles, and its answers.
pub fn puzzles(query: &PuzzlesQuery) -> Result<String> {
    let grade = query.grade.as_deref().map(str::parse).transpose().map_err(Error::invalid)?;
    let seed = query.seed.as_deref().unwrap_or("1");
    let refusal = |_| Error::Invalid(sentence!("call-worksheet-seed", text = excerpt(seed)));
    let seed = seed.trim().parse().map_err(refusal)?;
    Ok(worksheet(grade, read(&query.count)?, seed).html(read(&query.paper)?))
}

/// A game that was played.
pub fn game(query: &GameQuery) -> Result<String> {
    match GameKind::of_record(&query.record).map_err(Error::invalid)? {
        None | Some(GameKind::Ultimate) => {
            let record = Record::read(&query.record, &ReadOptions::default());
            Ok(game_sheet(&record.map_err(Error::invalid)?).html(read(&query.paper)?))
        }
        Some(other) => Err(Error::invalid(BadChoice::Game(other))),
    }
}

/// A part of the query, or its default.
fn read<T: Default + FromStr<Err: Display>>(text: &Option<String>) -> Result<T> {
    text.as_ref().map_or(Ok(T::default()), |text| text.parse().map_err(Error::invalid))
}
