//! A game with its moves numbered.

use ninefold_rules::{Game, Player, Position, Record};

use crate::boards::rules_note;
use crate::diagram::{Extras, diagram};
use crate::document::{Document, escape};

/// The most letters of a tag that the page has room for.
const LONGEST_TAG: usize = 100;
/// Longer lists of moves are set in small type.
const MANY_MOVES: usize = 108;

/// One page: the players, the result, the board with a number on each mark, and the main line.
pub fn game_sheet(record: &Record<Position>) -> Document {
    let end = record.end();
    let names = Player::ALL.map(|player| record.player(player.into()).map(shorten));
    let [x, o] = Player::ALL.map(|player| match &names[player as usize] {
        Some(name) => format!("<bdi>{}</bdi> <small>({player})</small>", escape(name)),
        None => player.to_string(),
    });
    let tags = ["Title", "Event", "Date"].into_iter().filter_map(|name| record.tag(name));
    let tags = tags
        .filter(|tag| !tag.is_empty())
        .map(|tag| format!("<bdi>{}</bdi>", escape(&shorten(tag))));
    let moves: Vec<_> = record.moves().map(|ply| ply.mv).collect();
    let mut facts = tags.collect::<Vec<_>>();
    facts.push(format!("{} move{}", moves.len(), if moves.len() == 1 { "" } else { "s" }));
    let items = record.positions().zip(record.moves()).zip(1..).map(|((before, ply), number)| {
        format!("<li><i>{number}.</i> {} <b>{ply}</b></li>", before.turn())
    });
    let extras = Extras { numbered: &moves, choices: record.result().is_none(), last: None };
    let body = format!(
        "<header><h1 class=\"players\">{x} <small>against</small> {o}</h1>\n\
         <p class=\"facts\">{facts}</p></header>\n<h2>{status}</h2>\n\
         <div class=\"figures\"><div><figure>{picture}</figure></div></div>\n\
         <ol class=\"moves{long}\">{items}</ol>\n\
         <p class=\"facts\">A move is its board, then its cell, each counted 1 to 9 in reading \
         order.{dice} {differences}</p>",
        facts = facts.join(" · "),
        status = record.status(),
        picture = diagram(&end, extras, &record.status()),
        long = if moves.len() > MANY_MOVES { " long" } else { "" },
        items = items.collect::<String>(),
        dice = if end.has_dice() { " The roll stands before it." } else { "" },
        differences = end.rules().differences().join(" "),
    );
    let [x, o] = names.each_ref().map(Option::as_deref);
    let title = format!("{} against {}", x.unwrap_or("X"), o.unwrap_or("O"));
    Document::new(&title).page(&body, &rules_note(end.rules()))
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(LONGEST_TAG) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
