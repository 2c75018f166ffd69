//! A game with its moves numbered.

use ninefold_rules::{Game, Player, Position, Record};
use ninefold_words::sentence;

use crate::diagram::{Extras, diagram};
use crate::document::{Document, Press, escape};

/// The most letters of a tag that the page has room for.
const LONGEST_TAG: usize = 100;
/// Longer lists of moves are set in small type.
const MANY_MOVES: usize = 108;

/// One page: the players, the result, the board with a number on each mark, and the main line.
pub fn game_sheet(record: &Record<Position>) -> Document {
    Press::default().game_sheet(record)
}

impl Press {
    /// See [`game_sheet`].
    pub fn game_sheet(self, record: &Record<Position>) -> Document {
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
        facts.push(self.text(&sentence!("sheet-moves", count = moves.len())));
        let items =
            record.positions().zip(record.moves()).zip(1..).map(|((before, ply), number)| {
                format!("<li><i>{number}.</i> {} <b>{ply}</b></li>", before.turn())
            });
        let extras =
            Extras { numbered: &moves, choices: record.result().is_none(), ..Extras::default() };
        let mut notes = vec![sentence!("sheet-move-key")];
        notes.extend(end.has_dice().then(|| sentence!("sheet-roll-key")));
        notes.extend(end.rules().different_sentences());
        let status = self.text(&record.status_sentence());
        let body = format!(
            "<header><h1 class=\"players\">{players}</h1>\n\
         <p class=\"facts\">{facts}</p></header>\n<h2>{status}</h2>\n\
         <div class=\"figures\"><div><figure>{picture}</figure></div></div>\n\
         <ol class=\"moves{long}\">{items}</ol>\n<p class=\"facts\">{notes}</p>",
            players = self.markup(&sentence!("sheet-players-html", x, o)),
            facts = facts.join(" · "),
            picture = diagram(&end, extras, &status),
            long = if moves.len() > MANY_MOVES { " long" } else { "" },
            items = items.collect::<String>(),
            notes = notes.iter().map(|it| self.text(it)).collect::<Vec<_>>().join(" "),
        );
        let [x, o] = names.each_ref().map(Option::as_deref);
        let title = sentence!("sheet-game-title", x = x.unwrap_or("X"), o = o.unwrap_or("O"));
        self.document(&title).page(&body, &self.rules_note(end.rules()))
    }
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(LONGEST_TAG) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
