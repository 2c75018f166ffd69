//! The catalogue says what the constants say, and errors keep their causes as sentences.

use ninefold_rules::{Game, GameKind, Position, ReadOptions, Record, RecordError, RuleSet};
use ninefold_words::{Language, Sentence, Worded};

#[test]
fn constants_are_the_english_of_the_catalogue() {
    let same = |sentence: Sentence, english: &str| assert_eq!(sentence.to_string(), english);
    for preset in RuleSet::PRESETS {
        same(preset.title_sentence(), preset.title);
        same(preset.summary_sentence(), preset.summary);
    }
    for option in RuleSet::OPTIONS {
        same(option.title_sentence(), option.title);
        for value in option.values {
            same(option.label_sentence(value), value.label);
            same(option.meaning_sentence(value), value.meaning);
        }
    }
    GameKind::ALL.iter().for_each(|kind| same(kind.sentence(), kind.title()));
    Position::NOTATIONS.iter().for_each(|notation| same(notation.sentence(), notation.title));
}

#[test]
fn the_causes_of_a_bad_record_are_translated_too() {
    let accented = Language::from_tag("en-XA").unwrap();
    let position = format!("[Position \"{} free=9\"]", Position::default());
    for text in ["55 55", "55 0", "55 (", "{\\rtf1 }", "[Rules \"tied=claim\"]", &position] {
        let error = Record::<Position>::read_worded(text, &ReadOptions::default()).unwrap_err();
        let said = accented.say(&error.sentence());
        let unquoted: String = said.split('`').step_by(2).collect();
        assert!(!unquoted.contains(|it: char| it.is_ascii_lowercase()), "{said}");
        assert_eq!(RecordError::from(error.clone()).to_string(), error.to_string());
    }
}
