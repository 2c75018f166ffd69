//! Finds the puzzle in a position, and checks that a puzzle keeps its promises.

use ninefold_rules::{Game, Move, Position};

use super::distance::{Distances, OutOfNodes};
use super::grade::wins_board;
use super::puzzle::wins_at_once;
use super::{Puzzle, Source, Theme};
use crate::{Engine, Limits, Options, Stop, Verdict};

/// The most moves that a solver is asked to find.
const LONGEST: usize = 9;

/// The promise that a puzzle breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says it")]
pub enum Flaw {
    #[error("{other} wins as well as {mv}")]
    SecondWin { mv: Move, other: Move },
    #[error("{mv} does not force a win in {moves}")]
    NoWin { mv: Move, moves: usize },
    #[error("the win takes fewer than {moves} moves, so the defence is not the most stubborn")]
    QuickerWin { moves: usize },
    #[error("the proof needs more nodes than were allowed")]
    Unproven,
    #[error("{mv} does not lead to a draw")]
    NoDraw { mv: Move },
    #[error("{other} does not lose in {moves}")]
    NoLoss { other: Move, moves: usize },
    #[error("every wrong move loses in fewer than {moves} moves")]
    QuickerLoss { moves: usize },
}

impl From<OutOfNodes> for Flaw {
    fn from(_: OutOfNodes) -> Self {
        Self::Unproven
    }
}

/// Proves puzzles. The engine's solver shows that other moves never win, and a search of its own
/// counts the moves of the one that does.
#[derive(Debug)]
pub struct Prover {
    engine: Engine,
    pub(super) distances: Distances,
    pub(super) nodes: u64,
}

impl Prover {
    /// A prover that gives up on any one question after `nodes`.
    pub fn new(nodes: u64) -> Self {
        let engine = Engine::new(Options { hash_mb: 4, ..Options::default() });
        Self { engine: engine.expect("4 MB is in range"), distances: Distances::default(), nodes }
    }

    /// Checks every promise of `puzzle`.
    pub fn check(&mut self, puzzle: &Puzzle) -> Result<(), Flaw> {
        self.distances.restart(self.nodes);
        if let Some(threat) = puzzle.threat {
            return self.check_hold(puzzle, threat);
        }
        for ((position, mv), moves) in puzzle.steps().zip((2..=puzzle.win_in()).rev()) {
            if self.distances.wins_within(&position, moves - 1)? {
                return Err(Flaw::QuickerWin { moves });
            }
            if !self.distances.loses_within(&position.after(mv), moves - 1)? {
                return Err(Flaw::NoWin { mv, moves });
            }
            self.require_only_win(&position, mv)?;
        }
        Ok(())
    }

    /// The wins in a game of legal moves, from its end back to where it is too hard to solve.
    /// Each gets `number`. What was proven before does not change the answer.
    pub fn find(&mut self, game: &[Move], source: Source, number: u32) -> Vec<Puzzle> {
        self.find_of(Theme::Win, game, source, number)
    }

    /// As [`find`](Self::find), for any theme.
    pub fn find_of(
        &mut self,
        theme: Theme,
        game: &[Move],
        source: Source,
        number: u32,
    ) -> Vec<Puzzle> {
        self.engine.clear();
        let before = |at: &mut Position, &mv| Some(std::mem::replace(at, at.after(mv)));
        let positions: Vec<_> = game.iter().scan(Position::default(), before).collect();
        let mut found = Vec::new();
        for (played, &position) in positions.iter().enumerate().rev() {
            let line = match theme {
                Theme::Win => self.solution(&position).map(|it| it.map(|line| (line, None))),
                Theme::Hold => self.hold(&position).map(|it| it.map(|(line, n)| (line, Some(n)))),
            };
            match line {
                Ok(Some((solution, threat))) => {
                    let game = game[..played].to_vec();
                    found.push(Puzzle { number, source, game, position, solution, threat });
                }
                Err(Flaw::Unproven) => break,
                Ok(None) | Err(_) => {}
            }
        }
        found
    }

    fn solution(&mut self, position: &Position) -> Result<Option<Vec<Move>>, Flaw> {
        if let Some(mv) = position.moves().find(|&mv| wins_at_once(position, mv)) {
            return Ok(Some(vec![mv]));
        }
        let (Verdict::Win, mv) = self.solve(position)? else { return Ok(None) };
        self.require_only_win(position, mv)?;
        self.distances.restart(self.nodes);
        for moves in 2..=LONGEST {
            if self.distances.loses_within(&position.after(mv), moves - 1)? {
                return self.line_from(position, mv, moves);
            }
        }
        Ok(None)
    }

    /// The line that starts with `mv`, the only win, which takes exactly `moves`. There is none if
    /// each of the most stubborn defences can be beaten in two ways.
    fn line_from(
        &mut self,
        position: &Position,
        mv: Move,
        moves: usize,
    ) -> Result<Option<Vec<Move>>, Flaw> {
        let defender = position.after(mv);
        let mut replies: Vec<_> = defender.moves().collect();
        // Of replies that hold out equally long, people expect the one that takes a board.
        replies.sort_by_key(|&reply| !wins_board(&defender, reply));
        for reply in replies {
            let next = defender.after(reply);
            if self.distances.wins_within(&next, moves - 2)? {
                continue;
            }
            let rest = match next.moves().find(|&last| wins_at_once(&next, last)) {
                Some(last) => Some(vec![last]),
                None => {
                    let (_, best) = self.solve(&next)?;
                    match self.require_only_win(&next, best) {
                        Err(Flaw::SecondWin { .. }) => None,
                        only => only.and_then(|()| self.line_from(&next, best, moves - 1))?,
                    }
                }
            };
            if let Some(rest) = rest {
                return Ok(Some([vec![mv, reply], rest].concat()));
            }
        }
        Ok(None)
    }

    /// Proves that no move but `mv` wins, in a position where none wins at once.
    fn require_only_win(&mut self, position: &Position, mv: Move) -> Result<(), Flaw> {
        for other in position.moves().filter(|&other| other != mv) {
            let next = position.after(other);
            if next.result().is_none() && self.solve(&next)?.0 == Verdict::Loss {
                return Err(Flaw::SecondWin { mv, other });
            }
        }
        Ok(())
    }

    pub(super) fn solve(&mut self, position: &Position) -> Result<(Verdict, Move), Flaw> {
        let solved = self.engine.solve(position, &Limits::nodes(self.nodes), &Stop::new());
        let known = solved.ok().filter(|solved| solved.verdict != Verdict::Unknown);
        known.map(|solved| (solved.verdict, solved.best)).ok_or(Flaw::Unproven)
    }
}
