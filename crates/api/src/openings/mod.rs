//! The opening book: the best lines after every first move and reply, from `book.txt`.
//!
//! The file has one of each set of positions that are mirror images. The values of first moves and
//! replies follow from it by minimax.

mod file;

use std::sync::LazyLock;

use ninefold_engine::review::Outlook;
use ninefold_rules::{Game, Move, Player, Position, Record, RuleSet};
use ninefold_words::{Worded, sentence};

#[doc(hidden)]
pub use self::file::write_book;
use crate::error::{Error, Result};
use crate::wire::analysis::{OpeningMove, Openings, OpeningsQuery};

/// The moves of a line that have values of their own.
const DEPTH: usize = 3;

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let text = String::from_utf8_lossy(ninefold_engine::stored!("book.txt"));
    Book::read(&text).expect("a test reads the book")
});

struct Book {
    nodes: u64,
    /// In all eight orientations, the file's own first.
    lines: Vec<Line>,
}

#[derive(Clone)]
struct Line {
    rules: RuleSet,
    depth: u32,
    outlook: Outlook,
    moves: Vec<Move>,
}

impl Book {
    fn rule_sets(&self) -> Vec<RuleSet> {
        let presets = RuleSet::PRESETS.iter().map(|preset| preset.rules());
        presets.filter(|&rules| self.lines.iter().any(|line| line.rules == rules)).collect()
    }

    /// The book's moves after `played`, the best first.
    fn moves(&self, position: Position, played: &[Move]) -> Vec<OpeningMove> {
        let ply = played.len();
        let fits = |line: &&Line| {
            ply < DEPTH && line.rules == position.rules() && line.moves.starts_with(played)
        };
        let lines: Vec<_> = self.lines.iter().filter(fits).collect();
        let mut sets: Vec<(Position, Vec<Move>, &Line)> = Vec::new();
        for (mv, line) in position.moves().filter_map(|mv| Some((mv, best_after(&lines, ply, mv)?)))
        {
            let image = position.after(mv).canonical().0;
            match sets.iter_mut().find(|set| set.0 == image) {
                Some(set) => set.1.push(mv),
                None => sets.push((image, vec![mv], line)),
            }
        }
        let points = |line: &Line| line.outlook.points(position.turn());
        sets.sort_by(|a, b| points(b.2).total_cmp(&points(a.2)));
        let texts = |moves: &[Move]| moves.iter().map(Move::to_string).collect();
        let shown = sets.into_iter().map(|(_, alike, line)| OpeningMove {
            alike: texts(&alike),
            line: texts(&line.moves[ply..]),
            outlook: line.outlook.into(),
            depth: line.depth,
        });
        shown.collect()
    }
}

/// The line that best play follows after `mv`, among `lines` that share their first `ply` moves.
fn best_after<'a>(lines: &[&'a Line], ply: usize, mv: Move) -> Option<&'a Line> {
    let lines: Vec<_> = lines.iter().copied().filter(|line| line.moves[ply] == mv).collect();
    // At the book's end, X's third move may have been valued in two orientations.
    let (chooser, choices) = if ply + 1 == DEPTH {
        (Player::X, lines)
    } else {
        let mut answers: Vec<_> = lines.iter().map(|line| line.moves[ply + 1]).collect();
        answers.sort();
        answers.dedup();
        let choices = answers.into_iter().filter_map(|answer| best_after(&lines, ply + 1, answer));
        (Player::ALL[(ply + 1) % 2], choices.collect())
    };
    choices
        .into_iter()
        .min_by(|a, b| b.outlook.points(chooser).total_cmp(&a.outlook.points(chooser)))
}

/// What the book knows of a position.
pub fn openings(place: &OpeningsQuery) -> Result<Openings> {
    let rules = place.rules.as_deref().map_or(Ok(RuleSet::STANDARD), str::parse);
    let rules = rules.map_err(Error::invalid)?;
    let covered: Vec<_> = BOOK.rule_sets().iter().map(RuleSet::to_string).collect();
    if !covered.contains(&rules.to_string()) {
        return Err(Error::Invalid(sentence!("call-book-covers", names = covered.join(", "))));
    }
    let record = Record::from_moves_worded(Position::start(rules), &place.moves.replace('-', " "));
    let record = record.map_err(|why| Error::IllegalMove(why.sentence()))?;
    let played: Vec<_> = record.moves().map(|ply| ply.mv).collect();
    Ok(Openings { rules: covered, nodes: BOOK.nodes, moves: BOOK.moves(record.end(), &played) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_the_book_is_legal() {
        assert_eq!(BOOK.rule_sets(), [RuleSet::STANDARD, RuleSet::CODINGAME]);
        for line in &BOOK.lines {
            let mut position = Position::start(line.rules);
            line.moves.iter().for_each(|&mv| position.try_play(mv).unwrap());
            assert!((0.0..=1.0).contains(&line.outlook.points(Player::X)));
        }
    }

    #[test]
    fn a_move_is_worth_what_the_best_answer_leaves() {
        let rows = "nodes 1\nstandard 9 0.7 0 55 51 15\nstandard 9 0.4 0 55 51 19\nstandard 8 0.6 0 55 52 25";
        let book = Book::read(rows).unwrap();
        let first = &book.moves(Position::default(), &[])[0];
        assert_eq!((first.line.join(" "), first.outlook.points), ("55 52 25".to_owned(), 0.6));
    }
}
