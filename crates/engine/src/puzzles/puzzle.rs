//! One puzzle, and the collection that is built in.

use std::sync::LazyLock;

use ninefold_rules::{Game, Move, Position};

use super::{Source, Theme, read};

/// A position from a game, and the one way to win it, or to hold the draw.
///
/// In a win, before the last step every move but the solution's fails to win, however long the game goes on.
/// At the last step any move that wins at once will do. Each reply holds out as long as any can.
///
/// In a hold, best play draws, and at each step every move but the solution's loses.
///
/// `Display` writes its line of a [puzzle file](read).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) number: u32,
    pub(super) source: Source,
    pub(super) game: Vec<Move>,
    pub(super) position: Position,
    pub(super) solution: Vec<Move>,
    pub(super) threat: Option<usize>,
}

/// The built-in puzzles of each theme.
pub(super) static COLLECTION: LazyLock<[Vec<Puzzle>; 2]> = LazyLock::new(|| {
    let text = String::from_utf8_lossy(crate::stored!("collection.txt"));
    let all = read(&text).expect("a test reads the collection");
    let (wins, holds) = all.into_iter().partition(|it| it.theme() == Theme::Win);
    [wins, holds]
});

impl Puzzle {
    /// The built-in wins, in order of number. [`Theme::puzzles`] has the others.
    pub fn all() -> &'static [Self] {
        Theme::Win.puzzles()
    }

    /// The built-in puzzle, of any theme, that has this number.
    pub fn numbered(number: u32) -> Option<&'static Self> {
        let find = |all: &'static Vec<Self>| {
            all.get(all.binary_search_by_key(&number, Self::number).ok()?)
        };
        COLLECTION.iter().find_map(find)
    }

    /// What it asks for.
    pub fn theme(&self) -> Theme {
        if self.threat.is_some() { Theme::Hold } else { Theme::Win }
    }

    /// In a hold: the most moves that the opponent needs to win after a wrong move.
    pub fn threat(&self) -> Option<usize> {
        self.threat
    }

    /// Its place in its collection, from 1. A collection only ever grows at its end.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Which of the miner's games it comes from.
    pub fn source(&self) -> Source {
        self.source
    }

    /// The moves from the empty board to the [position](Self::position).
    pub fn game(&self) -> &[Move] {
        &self.game
    }

    /// Where it starts. The solver is to move.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Both sides' moves, from the solver's first to the solver's last.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// How many moves the solver makes: 3 for a "win in 3".
    pub fn win_in(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    /// Each position in which the solver is to move, with the solution's move.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        self.plies().step_by(2)
    }

    /// The positions of its [steps](Self::steps), each as the image that stands for all eight.
    /// No two puzzles of a collection share one.
    pub fn canonical_positions(&self) -> impl Iterator<Item = Position> {
        self.steps().map(|(position, _)| position.canonical().0)
    }

    /// Each move of the solution, with the position before it.
    fn plies(&self) -> impl Iterator<Item = (Position, Move)> {
        self.solution.iter().scan(self.position, |position, &mv| {
            Some((std::mem::replace(position, position.after(mv)), mv))
        })
    }

    /// Whether `moves`, both sides', are the solution, or differ only in how the last one wins.
    pub fn is_solved_by(&self, moves: &[Move]) -> bool {
        if self.theme() == Theme::Hold {
            return moves == self.solution;
        }
        let (Some((&last, before)), Some((position, _))) =
            (moves.split_last(), self.steps().last())
        else {
            return false;
        };
        before == &self.solution[..self.solution.len() - 1]
            && position.check(last).is_ok()
            && wins_at_once(&position, last)
    }
}

/// Whether the legal move `mv` wins the game.
pub(super) fn wins_at_once(position: &Position, mv: Move) -> bool {
    position.after(mv).grid().has_won(position.turn())
}
