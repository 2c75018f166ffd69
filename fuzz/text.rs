//! Records, positions and rule sets, of every game.

use std::fmt::Display;

use ninefold_rules::{
    Game, GameKind, NodeId, ReadOptions, Record, RecordError, Roll, decode, with_game,
};

/// What is read is legal, and comes back the same from its own text. Line endings change nothing.
pub(crate) fn record(bytes: &[u8]) {
    let Ok(text) = decode(bytes) else { return };
    match GameKind::of_record(&text) {
        Ok(Some(kind)) => with_game!(kind, G => record_of::<G>(&text)),
        Ok(None) => GameKind::ALL.iter().for_each(|&it| with_game!(it, G => record_of::<G>(&text))),
        Err(error) => check_message(&error),
    }
}

fn record_of<G: Game>(text: &str) {
    let read = |text: &str| text.parse::<Record<G>>();
    let found = read(text);
    if text.contains('\n') && !text.contains('\r') {
        let written = |found: Result<Record<G>, _>| found.map(|it| it.to_string());
        assert_eq!(written(read(&text.replace('\n', "\r\n"))), written(found.clone()));
    }
    match found {
        Ok(record) => {
            for (position, ply) in record.positions().zip(record.moves()) {
                assert!(position.moves().any(|mv| mv == ply.mv));
            }
            let written = record.to_string();
            assert_eq!(GameKind::of_record(&written).unwrap().unwrap_or_default().name(), G::NAME);
            let again = read(&written).unwrap_or_else(|error| panic!("{written}: {error}"));
            assert_eq!(facts(&again), facts(&record), "{written}");
            assert_eq!(
                Record::from_moves(record.start(), &record.move_list()).unwrap().end(),
                record.end()
            );
        }
        Err(RecordError::Ambiguous(readings)) => {
            assert!(readings.len() > 1);
            for reading in readings {
                let options =
                    ReadOptions { notation: Some(reading.notation), ..Default::default() };
                let chosen = Record::<G>::read(text, &options).unwrap();
                assert_eq!(chosen.end().to_string(), reading.position);
            }
        }
        Err(error) => check_message(&error),
    }
}

/// All that a record holds.
fn facts<G: Game>(record: &Record<G>) -> impl std::fmt::Debug + PartialEq {
    let (mut nodes, mut places) = (vec![NodeId::ROOT], Vec::new());
    while let Some(node) = nodes.pop() {
        let notes = (record.glyph(node), record.comment(node).to_owned());
        places.push((record.ply(node), record.position(node), record.children(node).len(), notes));
        nodes.extend(record.children(node));
    }
    let tags: Vec<_> = record.tags().map(|(name, value)| format!("{name}={value}")).collect();
    (places, tags, record.result())
}

/// The first line is the rules. What is read can be played on, and each step survives its text.
pub(crate) fn position(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let (rules, text) = text.split_once('\n').unwrap_or(("", &text));
    GameKind::ALL.iter().for_each(|&it| with_game!(it, G => position_of::<G>(rules, text)));
}

fn position_of<G: Game>(rules_text: &str, text: &str) {
    let Ok(rules) = rules_text.parse() else { return };
    let options = ReadOptions { rules: Some(rules_text), ..ReadOptions::default() };
    let found = Record::<G>::read_position(text, &options);
    if let Ok(ours) = G::from_text(rules, text) {
        assert_eq!(found, Ok(ours));
    }
    let mut position = match found {
        Ok(position) => position,
        Err(error) => return check_message(&error),
    };
    for choice in text.bytes().rev().take(12).map(usize::from) {
        let written = position.to_string();
        let again = G::from_text(position.rules(), &written).map_err(|error| error.to_string());
        assert_eq!(again, Ok(position), "{written}");
        assert!(!position.diagram().is_empty() && !position.status().is_empty());
        let moves: Vec<_> = position.moves().collect();
        assert_eq!(moves.len(), position.count_moves());
        assert_eq!(moves.is_empty(), position.result().is_some() || position.awaits_roll());
        if position.awaits_roll() {
            position.try_roll(Roll::all().nth(choice % 11).unwrap()).unwrap();
        } else if let Some(&mv) = moves.get(choice % moves.len().max(1)) {
            position.try_play(mv).unwrap();
        }
    }
}

/// A rule set has one text, which gives it back, in any letter case.
pub(crate) fn rules(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    GameKind::ALL.iter().for_each(|&it| with_game!(it, G => rules_of::<G>(&text)));
}

fn rules_of<G: Game>(text: &str) {
    let read = |text: &str| text.parse::<G::Rules>().inspect_err(check_message).ok();
    assert_eq!(read(&text.to_ascii_uppercase()), read(text));
    let Some(rules) = read(text) else { return };
    assert_eq!(read(&rules.to_string()), Some(rules));
    let start = G::start(rules);
    assert!(start.awaits_roll() || start.count_moves() > 0);
}

/// A refusal is one short line that a terminal will not obey.
pub(crate) fn check_message(error: &impl Display) {
    let message = error.to_string();
    assert!(
        (1..1500).contains(&message.len()) && !message.contains(char::is_control),
        "{message:?}"
    );
}
