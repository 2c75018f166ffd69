//! The file of the opening book: how it is written, and how it is read.

use std::collections::HashSet;
use std::fmt;

use ninefold_engine::review::Outlook;
use ninefold_engine::{Chances, Engine, EngineError, Limits, Options, Stop};
use ninefold_rules::{Game, Move, Position, RuleSet, Symmetry};

use super::{Book, DEPTH, Line};

/// How many third moves are kept after each reply, and how many moves of each line.
const THIRD_MOVES: usize = 3;
const LINE_LENGTH: usize = 10;

/// The text of a new book. The same `nodes`, for each position, give the same text.
pub fn write_book(nodes: u64, progress: &dyn Fn(RuleSet, Move)) -> Result<String, EngineError> {
    let limits = Limits { lines: THIRD_MOVES, ..Limits::nodes(nodes) };
    let mut engine = Engine::new(Options { hash_mb: 64, ..Options::default() })?;
    let mut text = format!(
        "# Written by the `openings` example of ninefold-api.\n\
         # rules, depth, X's chance of a win, the chance of a draw, the line from the start\n\
         nodes {nodes}\n"
    );
    for rules in [RuleSet::STANDARD, RuleSet::CODINGAME] {
        let start = Position::start(rules);
        for first in distinct_moves(&start) {
            progress(rules, first);
            for reply in distinct_moves(&start.after(first)) {
                let position = start.after(first).after(reply);
                engine.clear();
                let report = engine.search(&position, &limits, &Stop::new(), |_| {})?;
                for line in &report.lines {
                    let moves = [first, reply].into_iter().chain(line.moves.iter().copied());
                    let moves = moves.take(LINE_LENGTH).collect();
                    let outlook = Outlook::of_line(line, &position);
                    text += &format!("{}\n", Line { rules, depth: report.depth, outlook, moves });
                }
            }
        }
    }
    Ok(text)
}

/// One of each set of moves that are mirror images of each other.
fn distinct_moves(position: &Position) -> Vec<Move> {
    let mut seen = HashSet::new();
    position.moves().filter(|&mv| seen.insert(position.after(mv).canonical().0)).collect()
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Chances { win, draw, .. } = self.outlook.chances;
        write!(f, "{} {} {win:.3} {draw:.3}", self.rules, self.depth)?;
        self.moves.iter().try_for_each(|mv| write!(f, " {mv}"))
    }
}

impl Line {
    fn read(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (rules, depth) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let (win, draw): (f32, f32) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let outlook = Outlook {
            chances: Chances { win, draw, loss: 1.0 - win - draw },
            proof: None,
            repeats: false,
        };
        let moves: Vec<_> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        (moves.len() >= DEPTH).then_some(Self { rules, depth, outlook, moves })
    }

    fn transformed(&self, symmetry: Symmetry) -> Self {
        Self { moves: self.moves.iter().map(|mv| mv.transformed(symmetry)).collect(), ..*self }
    }
}

impl Book {
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut rows = text.lines().filter(|row| !row.starts_with('#'));
        let nodes = rows.next()?.strip_prefix("nodes ")?.parse().ok()?;
        let own: Vec<_> = rows.map(Line::read).collect::<Option<_>>()?;
        let images = |symmetry| own.iter().map(move |line| line.transformed(symmetry));
        Some(Self { nodes, lines: Symmetry::ALL.into_iter().flat_map(images).collect() })
    }
}
