//! Other tools' notations.

use ninefold_rules::{Game, Position, ReadOptions, Record, RecordError, Square};

use crate::{after, long_text};

#[track_caller]
fn read(text: &str) -> (Record<Position>, &'static str) {
    let (record, notation) = Record::read_with_notation(text, &ReadOptions::default()).unwrap();
    (record, notation.name)
}

#[test]
fn games_are_recognised() {
    for (text, notation, moves) in [
        ("x40o38x20o26", "uttt.ai", "55 53 33 39"),
        ("https://uttt.ai/init?actions=x40o38x20o26\n", "uttt.ai", "55 53 33 39"),
        ("4 4\n3 5", "codingame", "55 53"),
        ("[X Ada]\nRow Column\n0 0 {corner}\n1 1", "codingame", "11 15"),
        ("5 5\n5 3", "pairs", "55 53"),
        ("5\t5\r\n5\t3\r\n", "pairs", "55 53"),
        ("5 5 5 3, 3 5", "pairs", "55 53 35"),
        ("No;Board;Cell\n1;5;5\n2;5;3", "pairs", "55 53"),
        ("1. 5 5 5 3!\n2. 3, 5", "pairs", "55 53 35"),
        ("1. B2b2 B2c1 2. C1a3", "uttt-react", "55 53 37"),
        ("[X Ada]\nae ea", "letters", "15 51"),
        ("-1 -1\r\n4 4\r\n3 5\r\n", "codingame", "55 53"),
        ("1. e4 e1 2. f3 i9", "chess", "58 88 83 33"),
        ("[X \"Ada\"]\nE4 {low}\ne1#", "chess", "58 88"),
        ("C/SW\nsw/n", "compass", "57 72"),
        ("ae\nea", "letters", "15 51"),
        ("[Position \"9/9/9/9/4x4/9/9/9/9 o 1 e5\"] 1... f6", "chess", "53"),
        ("1. 5-5 5-1", "ninefold", "55 51"),
    ] {
        let (record, found) = read(text);
        assert_eq!((found, record.move_list().as_str()), (notation, moves), "{text}");
    }
}

#[test]
fn positions_are_recognised() {
    let state = format!("{}1{}{}220", "0".repeat(38), "0".repeat(42), "0".repeat(9));
    for (text, notation) in [
        (format!("https://uttt.ai/?state={state}"), "uttt.ai"),
        (state, "uttt.ai"),
        (format!("O;..@......;{}", long_text("-/-/-/-/..X....../-/-/-/-")), "ultimattt"),
        ("9/9/9/5x3/9/9/9/9/9 o 0 f6".to_owned(), "rows"),
    ] {
        let (record, found) = read(&text);
        assert_eq!((found, record.end()), (notation, after("standard", "53")));
    }
    let (record, _) = read("9/3x5/3oo4/4x2o1/1o7/3x1o3/4o2x1/1x3x3/ox3o1x1 x 0 h6");
    assert_eq!(record.end().required(), Some(Square::Top));
    assert_eq!(read("9/9/9/9/9/9/9/9/9 x 1 0000").0.end(), Position::default());
    assert_eq!(read("9/9/9/9/x8/9/9/9/9 o 0").0.end(), after("standard", "51"));
}

#[test]
fn two_readings_are_named_and_one_can_be_chosen() {
    for (text, names, chosen, moves) in [
        ("9/9/9/5x3/9/9/9/9/9 o 3", "rows boards uttt-react", "rows", "53"),
        ("9/9/9/9/4x4/9/9/9/9 o 4", "boards uttt-react", "uttt-react", "55"),
        ("9/9/9/9/4x4/9/9/9/9 o 5", "boards uttt-react", "boards", "55"),
        ("4 4", "pairs codingame", "codingame", "55"),
        ("4 4", "pairs codingame", "pairs", "44"),
    ] {
        let Err(RecordError::Ambiguous(ways)) = text.parse::<Record<Position>>() else { panic!() };
        assert_eq!(ways.iter().map(|it| it.notation).collect::<Vec<_>>().join(" "), names);
        let options = ReadOptions { notation: Some(chosen), ..ReadOptions::default() };
        assert_eq!(Record::read_position(text, &options), Ok(after("standard", moves)));
    }
    assert_eq!(read("9/9/9/9/4x4/9/9/9/9 o -").0.end().count_moves(), 80, "all agree");
}

#[test]
fn errors_come_from_the_notation_that_was_meant() {
    let error = |text: &str| text.parse::<Record<Position>>().unwrap_err().to_string();
    assert_eq!(error("e4 a9"), "line 1, move 2, `a9`: O was sent to board 8");
    assert_eq!(error("[X Ada]\nae ae"), "line 2, move 2, `ae`: O was sent to board 5");
    assert_eq!(
        error("4 4\n0 0"),
        "line 2, move 2, `0 0`: O was sent to board 5 (read as CodinGame's row and column)"
    );
    assert!(error("5 5\n5 3\n4 5").starts_with("line 3, move 3, `4 5`: X was sent to board 3 ("));
}
