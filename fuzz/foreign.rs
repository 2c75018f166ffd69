//! Other tools' notations, written here and read by the library.

use ninefold_rules::{Game, Move, Position, ReadOptions, Record, RecordError, Square};

/// The bytes choose the moves of a game. In each notation it is read as that game, or that game is
/// among the readings offered: never silently as another.
pub(crate) fn games(bytes: &[u8]) {
    let (mut end, mut moves) = (Position::default(), Vec::new());
    for &byte in bytes {
        let Some(mv) = end.moves().nth(usize::from(byte) % end.count_moves().max(1)) else { break };
        end.play_unchecked(mv);
        moves.push(mv);
    }
    let Some(&last) = moves.last() else { return };
    let each = |gap: &str, spell: &dyn Fn(usize, usize) -> String| {
        let words = moves.iter().map(|mv| spell(mv.board.index(), mv.cell.unwrap().index()));
        words.collect::<Vec<_>>().join(gap)
    };
    let letter = |index: usize| char::from(b'a' + index as u8);
    let place = |board: usize, cell: usize| (board / 3 * 3 + cell / 3, board % 3 * 3 + cell % 3);
    let chess = |(row, column): (usize, usize)| format!("{}{}", letter(column), 9 - row);
    let point = |index: usize| ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"][index];
    let react = |index: usize| format!("{}{}", letter(index % 3), index / 3 + 1);
    let actions = moves.iter().zip("xo".chars().cycle());
    let actions = actions.map(|(&mv, mark)| format!("{mark}{}", Position::move_index(mv)));
    let mut texts = vec![
        ("ninefold", each("-", &|board, cell| format!("{}{}", board + 1, cell + 1))),
        ("pairs", each("\n", &|board, cell| format!("{}\t{}", board + 1, cell + 1))),
        ("codingame", each("\n", &|b, c| format!("{} {}", place(b, c).0, place(b, c).1))),
        ("chess", each(" ", &|board, cell| chess(place(board, cell)))),
        ("compass", each(" ", &|board, cell| format!("{}/{}", point(board), point(cell)))),
        ("letters", each("\n", &|board, cell| format!("{}{}", letter(board), letter(cell)))),
        ("uttt-react", each(" ", &|board, cell| react(board).to_uppercase() + &react(cell))),
        ("uttt.ai", actions.collect()),
    ];
    let rows = groups(&end, |row, column| Move::from_row_column(row, column).unwrap());
    texts.push(("rows", format!("{rows} {} 1 {}", end.turn(), chess(last.row_column().unwrap()))));
    if let Some(required) = end.required() {
        let boards = groups(&end, |board, cell| Move::new(Square::ALL[board], Square::ALL[cell]));
        texts.push(("boards", format!("{boards} {} {required}", end.turn())));
        texts.push(("uttt-react", format!("{boards} {} {}", end.turn(), required.index())));
    }
    for (notation, text) in texts {
        let options = ReadOptions { notation: Some(notation), ..ReadOptions::default() };
        assert_eq!(Record::read(&text, &options).map(|it| it.end()), Ok(end), "{notation}: {text}");
        match text.parse::<Record<Position>>() {
            Err(RecordError::Ambiguous(readings)) => {
                assert!(readings.iter().any(|it| it.position == end.to_string()), "{text}");
            }
            found => assert_eq!(found.map(|it| it.end()), Ok(end), "{text}"),
        }
    }
}

/// Nine groups of nine cells, with digits for runs of empty ones.
fn groups(position: &Position, at: impl Fn(usize, usize) -> Move) -> String {
    let mark = |mv: Move| position.mark(mv.board, mv.cell.unwrap());
    let group = |group| {
        let marks = (0..9).map(|it| mark(at(group, it)).map_or(".".into(), |it| it.to_string()));
        let marks: String = marks.collect();
        (1..=9).rev().fold(marks, |text, run| text.replace(&".".repeat(run), &run.to_string()))
    };
    (0..9).map(group).collect::<Vec<_>>().join("/")
}
