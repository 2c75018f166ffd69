//! The notations of other Ultimate Tic-Tac-Toe tools, translated into ours.

use crate::record::Translation::{Moves, Pairs, Whole};
use crate::{Move, Notation, Player, Square};

#[rustfmt::skip]
pub(super) const NOTATIONS: &[Notation] = &[
    Notation::OURS,
    Notation { name: "chess", title: "columns a-i and rows 1-9 from the bottom", code: "notation-chess", translation: Moves(chess) },
    Notation { name: "compass", title: "compass points, board then cell", code: "notation-compass", translation: Moves(compass) },
    Notation { name: "letters", title: "ultimattt's letters a-i, board then cell", code: "notation-letters", translation: Moves(letters) },
    Notation { name: "pairs", title: "board and cell, with a gap between them", code: "notation-pairs", translation: Pairs(board_and_cell) },
    Notation { name: "codingame", title: "CodinGame's row and column", code: "notation-codingame", translation: Pairs(codingame) },
    Notation { name: "uttt.ai", title: "a game or position of uttt.ai", code: "notation-uttt-ai", translation: Whole(uttt_ai) },
    Notation { name: "ultimattt", title: "a position of ultimattt", code: "notation-ultimattt", translation: Whole(ultimattt) },
    Notation { name: "rows", title: "a position whose groups are rows of the grid", code: "notation-rows", translation: Whole(by_rows) },
    Notation { name: "boards", title: "a position whose groups are boards", code: "notation-boards", translation: Whole(by_boards) },
    Notation { name: "uttt-react", title: "a game of uttt-react", code: "notation-react-game", translation: Moves(react_move) },
    Notation { name: "uttt-react", title: "a position of uttt-react, which counts boards from 0", code: "notation-react-position", translation: Whole(react_position) },
];

/// The 81 cells by board, each `X`, `O` or `.`.
type Cells = [char; 81];

fn chess_move(word: &str) -> Option<Move> {
    let &[column, row @ b'1'..=b'9'] = word.as_bytes() else { return None };
    Move::from_row_column(usize::from(b'9' - row), letter(column)?.index())
}

fn chess(word: &str) -> Option<String> {
    Some(chess_move(word)?.to_string())
}

fn compass(word: &str) -> Option<String> {
    let point = |text: &str| {
        let points = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];
        Square::from_index(points.iter().position(|it| it.eq_ignore_ascii_case(text))?)
    };
    let (board, cell) = word.split_once(['/', '-'])?;
    Some(Move::new(point(board)?, point(cell)?).to_string())
}

fn letters(word: &str) -> Option<String> {
    let &[board, cell] = word.as_bytes() else { return None };
    Some(Move::new(letter(board)?, letter(cell)?).to_string())
}

fn letter(letter: u8) -> Option<Square> {
    Square::from_index(letter.to_ascii_lowercase().wrapping_sub(b'a').into())
}

/// Board A-C and 1-3, then cell a-c and 1-3, with row 1 at the top.
fn react_move(word: &str) -> Option<String> {
    let square = |column, row: u8| {
        let (column, row) = (letter(column)?.index(), usize::from(row.wrapping_sub(b'1')));
        Square::from_index(row * 3 + column).filter(|_| column < 3)
    };
    let &[a, b, c, d] = word.as_bytes() else { return None };
    Some(Move::new(square(a, b)?, square(c, d)?).to_string())
}

/// Two digits with a gap between them. `5,3` is no pair, but a move of ours.
fn pair(word: &str) -> Option<(u8, u8)> {
    match *word.as_bytes() {
        [_, b',', _] => None,
        [first @ b'0'..=b'9', gap, .., second @ b'0'..=b'9'] if b" \t,;|\"".contains(&gap) => {
            Some((first - b'0', second - b'0'))
        }
        _ => None,
    }
}

fn board_and_cell(word: &str) -> Option<String> {
    let (board, cell) = pair(word)?;
    Some(Move::new(Square::from_number(board)?, Square::from_number(cell)?).to_string())
}

fn codingame(word: &str) -> Option<String> {
    if word.split_whitespace().eq(["-1", "-1"]) {
        return Some(String::new());
    }
    let (row, column) = pair(word)?;
    Some(Move::from_row_column(row.into(), column.into())?.to_string())
}

/// The value of `actions` or `state`, by itself or in an address.
fn uttt_ai(text: &str) -> Option<String> {
    if text.contains(char::is_whitespace) {
        return None;
    }
    let parameter = |key| text.split(['?', '&', '#']).find_map(|part| part.strip_prefix(key));
    uttt_ai_game(parameter("actions=").unwrap_or(text))
        .or_else(|| uttt_ai_state(parameter("state=").unwrap_or(text)))
}

fn uttt_ai_game(text: &str) -> Option<String> {
    let marks = || text.chars().filter_map(Player::from_letter);
    let alternate = marks().zip(Player::ALL.into_iter().cycle()).all(|(mark, turn)| mark == turn);
    let actions = text.strip_prefix(['x', 'X']).filter(|_| alternate)?.split(['x', 'X', 'o', 'O']);
    let mv = |action: &str| {
        let index: usize = action.parse().ok()?;
        Some(format!("{} ", Move::new(Square::from_index(index / 9)?, Square::ALL[index % 9])))
    };
    actions.map(mv).collect()
}

fn uttt_ai_state(text: &str) -> Option<String> {
    let digits: &[u8; 93] = text.as_bytes().try_into().ok()?;
    let mark = |digit: &u8| ['.', 'X', 'O'].get(usize::from(digit.wrapping_sub(b'0'))).copied();
    let cells: Vec<_> = digits[..81].iter().map(mark).collect::<Option<_>>()?;
    let owners = digits[81..90].iter().map(|digit| mark(digit).unwrap_or('.'));
    let turn = Player::from_letter(mark(&digits[90])?)?;
    let required = Square::from_index(char::from(digits[91]).to_digit(10)? as usize);
    Some(position(&cells.try_into().ok()?, turn, required, owners))
}

fn ultimattt(text: &str) -> Option<String> {
    let (turn, rest) = text.split_once(';')?;
    let (boards, cells) = rest.split_once(';').filter(|(boards, _)| boards.len() == 9)?;
    let required = boards.find('@').filter(|&at| boards.rfind('@') == Some(at));
    let cells = expand(&cells.replace('/', ""))?.try_into().ok()?;
    let turn = Player::from_letter(turn.parse().ok()?)?;
    Some(position(&cells, turn, required.and_then(Square::from_index), boards.chars()))
}

fn by_rows(text: &str) -> Option<String> {
    let grouped = Grouped::read(text, 1)?;
    let mut cells = ['.'; 81];
    for (index, mark) in grouped.cells.into_iter().enumerate() {
        let Move { board, cell } = Move::from_row_column(index / 9, index % 9)?;
        cells[board.index() * 9 + cell?.index()] = mark;
    }
    Some(position(&cells, grouped.turn, grouped.required, []))
}

fn by_boards(text: &str) -> Option<String> {
    let grouped = Grouped::read(text, 1).filter(|grouped| !grouped.is_engine_fen)?;
    Some(position(&grouped.cells, grouped.turn, grouped.required, []))
}

/// With no required board it is the same as [`by_boards`].
fn react_position(text: &str) -> Option<String> {
    let grouped = Grouped::read(text, 0).filter(|it| !it.is_engine_fen && it.required.is_some())?;
    Some(position(&grouped.cells, grouped.turn, grouped.required, []))
}

/// Nine groups of nine cells between slashes, in a text that is not a whole position of ours.
struct Grouped {
    cells: Cells,
    turn: Player,
    required: Option<Square>,
    /// It has the counter and last move of the engines that write rows.
    is_engine_fen: bool,
}

impl Grouped {
    /// `first` is the number that the text gives the first board.
    fn read(text: &str, first: usize) -> Option<Self> {
        let fields: Vec<_> = text.split_whitespace().take(5).collect();
        let groups = fields.first()?.split('/').map(|it| expand(it).filter(|it| it.len() == 9));
        let cells: Cells = groups.take(10).collect::<Option<Vec<_>>>()?.concat().try_into().ok()?;
        let count = |mark| cells.iter().filter(|&&cell| cell == mark).count();
        let turn = match fields.get(1) {
            Some(turn) => Player::from_letter(turn.parse().ok()?)?,
            None if count('X') > count('O') => Player::O,
            None => Player::X,
        };
        let required = match fields[fields.len().min(2)..] {
            [_] if !fields[0].contains(|letter: char| letter.is_ascii_digit()) => return None,
            [] | ["-"] => None,
            [board] => Some(Square::from_index(board.parse::<usize>().ok()?.checked_sub(first)?)?),
            [counter, _] if counter.parse::<u32>().is_err() => return None,
            [_, "-" | "0000"] => None,
            [_, last_move] => chess_move(last_move)?.cell,
            _ => return None,
        };
        Some(Self { cells, turn, required, is_engine_fen: fields.len() == 4 })
    }
}

/// Marks, with a digit standing for that many empty cells.
fn expand(text: &str) -> Option<Vec<char>> {
    let run = |letter: char| match letter {
        'x' | 'X' | 'o' | 'O' | '.' => Some(vec![letter.to_ascii_uppercase()]),
        _ => Some(vec!['.'; letter.to_digit(10)? as usize]),
    };
    let text = Some(text).filter(|text| text.len() <= 81)?;
    Some(text.chars().map(run).collect::<Option<Vec<_>>>()?.concat())
}

/// A record that starts from this position. `owners` has a letter for each board.
fn position(
    cells: &Cells,
    turn: Player,
    required: Option<Square>,
    owners: impl IntoIterator<Item = char>,
) -> String {
    let boards: Vec<String> = cells.chunks(9).map(String::from_iter).collect();
    let required = required.map_or("-".to_owned(), |board| board.to_string());
    let owned = Square::ALL.into_iter().zip(owners);
    let owner = |(board, letter)| Some(format!(" owner={board}{}", Player::from_letter(letter)?));
    let owners: String = owned.filter_map(owner).collect();
    format!("[Position \"{} {turn} {required}{owners}\"]", boards.join("/"))
}
