use ninefold_rules::{Game, Position};

use crate::{after, long_text, setup};

#[test]
fn house_rules_add_their_fields() {
    for (rules, moves, short) in [
        ("standard", "53", "-/-/-/-/..X....../-/-/-/- O 3"),
        ("free-moves", "55 11", "O......../-/-/-/....X..../-/-/-/- X 1 free=2,1"),
        ("dice", "7:", "-/-/-/-/-/-/-/-/- X 5 roll=7"),
        ("clear", "53", "-/-/-/-/..X....../-/-/-/- O 3 played=1"),
    ] {
        assert_eq!(after(rules, moves).to_string(), long_text(short));
    }
}

#[test]
fn typed_and_unreachable_positions_are_read() {
    let position = after("standard", "53");
    let typed = format!("\u{feff} {}\r\n", position.to_string().to_lowercase().replace("...", "…"));
    assert_eq!(Position::from_text(position.rules(), &typed), Ok(position));
    assert_eq!(
        setup("standard", "X/X/-/X/-/-/-/-/- X 1"),
        setup("standard", "X/X/-/X/-/-/-/-/- X -")
    );
    assert_eq!(setup("dice", "-/-/-/-/-/-/-/-/- X 5"), after("dice", "7:"));
    assert_eq!(setup("free-moves", "-/-/-/-/-/-/-/-/- X -"), after("free-moves", ""));
}

#[test]
fn bad_positions_name_the_cause() {
    for (rules, short, cause) in [
        ("standard", "-/-/-/-/-/-/-/-/- X", "three fields"),
        ("standard", "-/- X -", "not 2"),
        ("standard", "-/../-/-/-/-/-/-/- X -", "board 2 has 2 cells"),
        ("standard", "-/-/0......../-/-/-/-/-/- X -", "board 3 holds '0'"),
        ("standard", "-/-/-/-/-/-/-/-/- Y -", "not `Y`"),
        ("standard", "-/-/-/-/-/-/-/-/- X 0", "not `0`"),
        ("standard", "-/-/-/-/-/-/-/-/- X - 12", "`12` is not a field"),
        ("original", "XXXOOO.../-/-/-/-/-/-/-/- X -", "board 1 has lines for both"),
        ("standard", "X/-/-/-/-/-/-/-/- X - owner=1O", "do not let O own it"),
        ("standard", "#/-/-/-/-/-/-/-/- X - owner=1O", "do not let O own it"),
        ("standard", "X/X/X/O/O/O/-/-/- X -", "both players have won"),
        ("standard", "-/-/-/-/-/-/-/-/- X - roll=7", "no dice"),
        ("dice", "-/-/-/-/-/-/-/-/- X 1 roll=7", "does not name board 1"),
        ("dice", "-/-/-/-/-/-/-/-/- X - roll=2 roll=2", "given twice"),
        ("free=1", "-/-/-/-/-/-/-/-/- X - free=2,0", "that many free moves"),
        ("clear", "-/-/-/-/-/-/-/-/- X - played=401", "0 to 400"),
    ] {
        let error = Position::from_text(rules.parse().unwrap(), &long_text(short)).unwrap_err();
        assert!(error.to_string().contains(cause), "{short}: {error}");
    }
}
