//! Games to learn from, and the file that holds them.

use ninefold_rules::{Game as _, Move, Position, RuleSet, Square};

/// A game from the empty board until it is solved. Its last moves, one for each score, were searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Game {
    pub(super) rules: RuleSet,
    /// At most [`LONGEST`].
    pub(super) moves: Vec<Move>,
    /// For the player to move, before each searched move: an estimate, or one of [`PROVEN`].
    pub(super) scores: Vec<i16>,
}

/// The most moves that the file has room for.
pub(super) const LONGEST: usize = 255;
/// The scores of a proven loss, draw and win.
pub(super) const PROVEN: [i16; 3] = [-i16::MAX, i16::MIN, i16::MAX];

/// Each game is three bytes (whether its rules are CodinGame's, the numbers of moves and of
/// scores), a byte for each move, and the scores as little-endian 16-bit numbers.
pub(super) fn encode(games: &[Game]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Game { rules, moves, scores } in games {
        bytes.extend([
            (*rules == RuleSet::CODINGAME).into(),
            moves.len() as u8,
            scores.len() as u8,
        ]);
        bytes.extend(moves.iter().map(|&mv| Position::move_index(mv) as u8));
        bytes.extend(scores.iter().flat_map(|score| score.to_le_bytes()));
    }
    bytes
}

/// The games that [`encode`] wrote for a network of these `rules`, unless the bytes are damaged.
pub(super) fn decode(rules: RuleSet, mut bytes: &[u8]) -> Option<Vec<Game>> {
    let mut games = Vec::new();
    while !bytes.is_empty() {
        let &[codingame, moves, scores] = bytes.split_off(..3)? else { return None };
        let moves = bytes.split_off(..usize::from(moves))?;
        let scores = bytes.split_off(..2 * usize::from(scores))?.as_chunks().0;
        if scores.len() > moves.len() || codingame > u8::from(rules.fits_grid()) {
            return None;
        }
        games.push(Game {
            rules: if codingame == 1 { RuleSet::CODINGAME } else { rules },
            moves: moves.iter().map(|&index| numbered(index.into())).collect::<Option<_>>()?,
            scores: scores.iter().copied().map(i16::from_le_bytes).collect(),
        });
    }
    Some(games)
}

/// The inverse of `Position::move_index`.
fn numbered(index: usize) -> Option<Move> {
    let last = Square::ALL[index % 9];
    match index / 9 {
        9 => Some(Move::claim(last)),
        board => Some(Move::new(Square::from_index(board)?, last)),
    }
}
