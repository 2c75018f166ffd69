//! The links that the browser app shares: `/?rules=codingame&moves=55-53&levels=0-3`, and from the
//! analysis board `/analysis?moves=55-53#line=1:51-15&note=2:?!:Too+soon`.

use std::str::FromStr;

use ninefold_words::sentence;

use super::error::syntax;
use super::read::{require_game, start};
use super::{NodeId, ReadOptions, Record, Termination};
use crate::{BadRecord, Game, GameKind, GameResult, RecordError, Roll, Seat};

/// An address with none of these names no game.
const GAME_PARTS: [&str; 6] = ["game", "rules", "start", "moves", "levels", "name"];

/// The names and values of a link's query and fragment.
pub(super) struct Link(Vec<(String, String)>);

impl Link {
    /// The link that `text` is, alone or in a sentence. One in a record's tag or comment is not meant.
    pub(super) fn find(text: &str) -> Result<Option<Self>, BadRecord> {
        let mut links = Vec::new();
        for word in text.split_whitespace() {
            match Self::parse(word) {
                Some(link) => links.push(link),
                None if word.contains(|it: char| it.is_numeric() || "[{".contains(it)) => {
                    return Ok(None);
                }
                None => {}
            }
        }
        if links.len() > 1 {
            return Err(syntax(1, sentence!("record-several-links")));
        }
        Ok(links.pop())
    }

    fn parse(word: &str) -> Option<Self> {
        let word = word.trim_matches(['<', '>', '(', ')', '"', '`']);
        let (address, fragment) = word.split_once('#').unwrap_or((word, ""));
        let query = match address.split_once('?') {
            Some((page, query)) if !page.contains(['[', '{']) => query,
            None if address.contains("moves=") && !address.contains(['[', '{']) => address,
            _ => return None,
        };
        let query = query.trim_end_matches(['.', ',', '!', ')']).replace("&amp;", "&");
        let parts = [&query, fragment].map(|it| form_urlencoded::parse(it.as_bytes()).into_owned());
        let link = Self(parts.into_iter().flatten().collect());
        GAME_PARTS.iter().any(|name| link.get(name).is_some()).then_some(link)
    }

    fn all(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(it, _)| it == name).map(|(_, value)| value.as_str())
    }

    fn get(&self, name: &'static str) -> Option<&str> {
        self.all(name).next()
    }

    fn list(&self, name: &'static str) -> impl Iterator<Item = &str> {
        items(self.get(name).unwrap_or_default())
    }

    fn values<T: FromStr>(&self, name: &'static str) -> Result<Vec<T>, RecordError> {
        self.list(name).map(|it| it.parse().map_err(|_| RecordError::Link(name))).collect()
    }

    pub(super) fn game(&self) -> Result<Option<GameKind>, RecordError> {
        Ok(Some(self.get("game").map(str::parse).transpose()?.unwrap_or_default()))
    }

    pub(super) fn record<G: Game>(&self, given: &ReadOptions<'_>) -> Result<Record<G>, BadRecord> {
        require_game::<G>(self.game()?)?;
        let [rules, position] =
            ["rules", "start"].map(|it| self.get(it).filter(|it| !it.is_empty()));
        let mut record = Record::new(start(given.rules.or(rules), given.position.or(position))?);
        self.play(&mut record)?;
        self.name_players(&mut record)?;
        self.annotate(&mut record)?;
        self.finish(&mut record)?;
        if let Some(date) = self.get("date").filter(|date| !date.is_empty()) {
            record.set_tag("Date", date);
        }
        for tag in self.all("tag") {
            let (name, value) = tag.split_once(':').ok_or(RecordError::Link("tag"))?;
            record.append_tag(name, value);
        }
        Ok(record)
    }

    /// Plays the main line, with the rolls that the link lists and then those of its seed.
    fn play<G: Game>(&self, record: &mut Record<G>) -> Result<(), BadRecord> {
        let (rolls, seed) = (self.values::<Roll>("rolls")?, self.values::<u32>("seed")?);
        let roll = |ply: usize| {
            let seeded = || seed.first().map(|&seed| Roll::seeded(seed, ply));
            let start = record.start();
            let own = start.rolled().filter(|_| ply == 0);
            own.or(rolls.get(ply).copied()).or_else(seeded).filter(|_| start.has_dice())
        };
        let moves = self.list("moves").enumerate().map(|(ply, mv)| match roll(ply) {
            Some(roll) if !mv.contains(':') => format!("{roll}:{mv}"),
            _ => mv.to_owned(),
        });
        let moves: Vec<_> = moves.collect();
        let waiting = roll(moves.len());
        record.add_line_worded(NodeId::ROOT, moves.iter().map(String::as_str))?;
        waiting.into_iter().for_each(|roll| record.roll_with(|| roll));
        Ok(())
    }

    fn name_players<G: Game>(&self, record: &mut Record<G>) -> Result<(), BadRecord> {
        let (levels, mut names) = (self.values::<u8>("levels")?, self.all("name"));
        for seat in Seat::all(record.start().players()) {
            match (levels.get(seat.index()), names.next()) {
                (Some(level @ 1..), _) => {
                    record.set_tag(seat.name::<G>(), &format!("Level {level}"))
                }
                (_, None | Some("")) => {}
                (_, Some(name)) => record.set_tag(seat.name::<G>(), name),
            }
        }
        Ok(())
    }

    /// Adds the variations and notes. Places are numbered along the main line, and then along each
    /// variation in turn.
    fn annotate<G: Game>(&self, record: &mut Record<G>) -> Result<(), BadRecord> {
        let mut places: Vec<_> = record.main_line().collect();
        for line in self.all("line") {
            let (from, moves) = place(&places, line).ok_or(RecordError::Link("line"))?;
            places.extend(record.add_line_worded(from, items(moves))?);
        }
        for note in self.all("note") {
            let parts = place(&places, note).and_then(|(at, it)| Some((at, it.split_once(':')?)));
            let (at, (glyph, comment)) = parts.ok_or(RecordError::Link("note"))?;
            record.set_glyph(at, glyph);
            record.set_comment(at, comment);
        }
        Ok(())
    }

    /// Declares an end that did not come about on the board.
    fn finish<G: Game>(&self, record: &mut Record<G>) -> Result<(), BadRecord> {
        let result = match self.get("winner") {
            None | Some("") => return Ok(()),
            Some("draw") => GameResult::Draw,
            Some(seat) => {
                let seat = seat.parse().ok().filter(|&it| it < record.start().players());
                GameResult::Win(seat.and_then(Seat::from_index).ok_or(RecordError::Link("winner"))?)
            }
        };
        let how = self.get("by").and_then(Termination::from_name);
        record.finish(result, how.unwrap_or(Termination::Agreement));
        if how.is_none() || self.all("tag").any(|it| it.starts_with("Termination:")) {
            record.remove_tag("Termination");
        }
        Ok(())
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(|it: char| it.is_whitespace() || "-,".contains(it)).filter(|it| !it.is_empty())
}

/// Splits `3:…` into the place with that number and the rest.
fn place<'a>(places: &[NodeId], text: &'a str) -> Option<(NodeId, &'a str)> {
    let (number, rest) = text.split_once(':')?;
    Some((*places.get(number.parse::<usize>().ok()?)?, rest))
}
