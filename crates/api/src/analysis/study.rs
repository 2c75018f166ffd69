//! Records with their variations and comments, to and from the flat form that crosses the wire.

use ninefold_rules::{
    BadRecord, Game, GameKind, NodeId, Notation, Position, ReadOptions, Record, RecordError,
    decode, excerpt,
};
use ninefold_words::{Worded, sentence};

use crate::error::{Error, Result};
use crate::play::records::main_line;
use crate::play::replay::declare;
use crate::wire::analysis::{Annotation, Reading, ReadingQuery, Study, Variation, WrittenStudy};
use crate::wire::play::{GameName, GameRecord};

/// The most moves of a study, in all its lines.
const MAX_MOVES: usize = 5_000;

/// Every way to read the bytes of a file. `seed` fixes the rolls that are still to come.
pub fn read_study(file: &[u8], query: &ReadingQuery, seed: u32) -> Result<Vec<Reading>> {
    let text = decode(file).map_err(Error::invalid)?;
    super::require_ultimate(
        GameKind::of_record_worded(&text).map_err(Error::invalid)?.unwrap_or_default(),
    )?;
    let read = |notation| {
        let options = ReadOptions { rules: query.rules.as_deref(), position: None, notation };
        Record::<Position>::read_worded(&text, &options)
    };
    let found = match read(query.notation.as_deref()) {
        Err(BadRecord::Other(RecordError::Ambiguous(ways))) => {
            ways.iter().map(|way| read(Some(way.notation))).collect()
        }
        only => vec![only],
    };
    let reading = |found: Result<_, BadRecord>| {
        let (record, notation): (_, Notation) = found.map_err(Error::invalid)?;
        Ok(Reading {
            notation: notation.name.into(),
            title: notation.title.into(),
            title_worded: notation.sentence(),
            study: flatten(&record, seed)?,
        })
    };
    found.into_iter().map(reading).collect()
}

fn check_size(moves: usize) -> Result<()> {
    if moves > MAX_MOVES {
        return Err(Error::Invalid(sentence!("call-study-too-long", most = MAX_MOVES)));
    }
    Ok(())
}

fn flatten(record: &Record<Position>, seed: u32) -> Result<Study> {
    let mut places: Vec<_> = record.main_line().collect();
    let mut variations = Vec::new();
    let mut from = 0;
    while let Some(&place) = places.get(from) {
        for &first in record.children(place).iter().skip(1) {
            let next = |&node: &NodeId| record.children(node).first().copied();
            let line: Vec<_> = std::iter::successors(Some(first), next).collect();
            let waiting = line.last().and_then(|&end| record.position(end).rolled());
            let plies = line.iter().filter_map(|&node| record.ply(node)).map(|ply| ply.to_string());
            let moves = plies.chain(waiting.map(|roll| format!("{roll}:"))).collect();
            variations.push(Variation { from, moves });
            places.extend(line);
            check_size(places.len() - 1)?;
        }
        from += 1;
    }
    let notes = places.iter().enumerate().map(|(at, &place)| Annotation {
        at,
        glyph: record.glyph(place).to_owned(),
        comment: record.comment(place).to_owned(),
    });
    Ok(Study {
        record: main_line(GameName::default(), record, seed),
        variations,
        notes: notes.filter(|note| !(note.glyph.is_empty() && note.comment.is_empty())).collect(),
    })
}

/// The record of a study, if all its moves are legal.
pub fn write_study(Study { record: main, variations, notes }: &Study) -> Result<WrittenStudy> {
    super::require_ultimate(main.game.game.0)?;
    let moves = variations.iter().flat_map(|it| &it.moves).filter(|text| !text.ends_with(':'));
    check_size(main.game.moves.len() + moves.count())?;
    let mut record = played(main)?;
    let mut places: Vec<_> = record.main_line().collect();
    let find = |places: &[NodeId], number: usize| {
        let place = places.get(number).copied();
        place.ok_or_else(|| Error::Invalid(sentence!("call-no-such-place", number)))
    };
    for (Variation { from, moves }, number) in variations.iter().zip(1_usize..) {
        let line = add_variation(&mut record, find(&places, *from)?, moves);
        places.extend(line.map_err(|error| match error {
            BadRecord::Move { text, reason: cause, .. } => {
                Error::IllegalMove(sentence!("call-variation-illegal", number, text, cause))
            }
            error => Error::invalid(error),
        })?);
    }
    for Annotation { at, glyph, comment } in notes {
        let place = find(&places, *at)?;
        record.set_comment(place, comment);
        record.set_glyph(place, glyph);
        if record.glyph(place) != glyph {
            return Err(Error::Invalid(sentence!("call-not-a-glyph", text = excerpt(glyph))));
        }
    }
    let before = places.iter().filter_map(|&place| record.parent(place));
    let movers = before.map(|place| record.position(place).seat().index() as u8).collect();
    Ok(WrittenStudy { text: record.to_string(), movers })
}

/// The main line with its tags and result. It ends with a roll only if `main` lists one.
fn played(main: &GameRecord) -> Result<Record<Position>> {
    let game = super::replay_ultimate(&main.game)?;
    let is_listed = main.game.rolls.len() > main.game.moves.len();
    let mut record = if is_listed { game.rolled() } else { game.played() };
    declare(&mut record, main.result.as_deref())?;
    main.tags.iter().for_each(|(name, value)| record.append_tag(name, value));
    Ok(record)
}

/// Adds `moves` at `from`, and gives the place after each. After a game that ended off the board
/// they are analysis: a variation that repeats its last move.
fn add_variation(
    record: &mut Record<Position>,
    mut from: NodeId,
    moves: &[String],
) -> Result<Vec<NodeId>, BadRecord> {
    if from == record.last()
        && record.result().is_some()
        && moves.iter().any(|text| !text.ends_with(':'))
        && let Some((before, last)) = record.parent(from).zip(record.ply(from))
    {
        from = record.add_line_worded(before, [last.to_string().as_str()])?[0];
    }
    record.add_line_worded(from, moves.iter().map(String::as_str))
}
