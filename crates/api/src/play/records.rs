//! Records of any game, to and from the form that crosses the wire.

use ninefold_rules::{
    BadRecord, Game, GameKind, GameResult, Notation, ReadOptions, Record, RecordError, Roll,
    decode, with_game,
};
use ninefold_words::{Sentence, Worded, sentence};

use super::replay::{replay, start_text};
use crate::error::{Error, Result};
use crate::wire::play::{GameName, GameRecord, GameSpec, RecordQuery, RecordText};

/// The text of a record.
pub fn write_record(record: &GameRecord) -> Result<RecordText> {
    Ok(RecordText { text: replay(&record.game)?.record(&record.tags, record.result.as_deref())? })
}

/// Reads a record of any game from the bytes of a file. One that names no game is of the
/// expected one, or failing that of the main one. `seed` fixes the rolls that are still to come.
pub fn read_record(file: &[u8], query: &RecordQuery, seed: u32) -> Result<GameRecord> {
    let expected = query.game.0;
    let text = decode(file).map_err(Error::invalid)?;
    let read = |kind| with_game!(kind, G => read_as::<G>(GameName(kind), &text, seed));
    match GameKind::of_record_worded(&text).map_err(Error::invalid)? {
        Some(kind) => read(kind),
        None if expected == GameKind::default() => read(expected),
        None => read(expected).or_else(|error| read(GameKind::default()).or(Err(error))),
    }
}

fn read_as<G: Game>(name: GameName, text: &str, seed: u32) -> Result<GameRecord> {
    let read = Record::<G>::read_worded(text, &ReadOptions::default());
    let (record, notation) = read.map_err(|error| match error {
        BadRecord::Other(RecordError::Ambiguous(_)) => {
            Error::Invalid(sentence!("call-record-ambiguous", cause = error.sentence()))
        }
        error => Error::invalid(error),
    })?;
    let read_as_worded = (notation.name != Notation::OURS.name).then(|| notation.sentence());
    let read_as = read_as_worded.as_ref().map(Sentence::to_string);
    Ok(GameRecord { read_as, read_as_worded, ..main_line(name, &record, seed) })
}

/// The main line, the tags and the result of `record`.
pub(crate) fn main_line<G: Game>(name: GameName, record: &Record<G>, seed: u32) -> GameRecord {
    let game = GameSpec {
        game: name,
        rules: record.start().rules().to_string(),
        start: start_text(&record.start()),
        moves: record.moves().map(|ply| ply.mv.to_string()).collect(),
        rolls: record.positions().map_while(|position| position.rolled()).map(Roll::sum).collect(),
        seed: if record.start().has_dice() { seed } else { 0 },
    };
    GameRecord {
        game,
        tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        result: record.result().map(|result| GameResult::text::<G>(Some(result)).to_owned()),
        read_as: None,
        read_as_worded: None,
    }
}
