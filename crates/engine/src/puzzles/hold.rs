//! Finds and proves the puzzles in which only one move holds the draw.

use ninefold_rules::{Game, Move, Position};

use super::grade::wins_board;
use super::{Flaw, Prover, Puzzle};
use crate::Verdict;

/// The most moves that the opponent may need to punish a wrong move.
const LONGEST_THREAT: usize = 7;
/// The most moves that a solver is asked to find.
const MOST_STEPS: usize = 3;
/// With fewer moves to choose from, a step is not worth asking.
const FEWEST_CHOICES: usize = 3;

impl Prover {
    /// Checks that each step keeps the draw, and that every other move loses within `threat`.
    pub(super) fn check_hold(&mut self, puzzle: &Puzzle, threat: usize) -> Result<(), Flaw> {
        let mut longest = 0;
        for (position, mv) in puzzle.steps() {
            longest = longest.max(self.threat(&position, mv, threat)?);
            if !self.is_draw(&position.after(mv))? {
                return Err(Flaw::NoDraw { mv });
            }
        }
        if longest < threat { Err(Flaw::QuickerLoss { moves: threat }) } else { Ok(()) }
    }

    /// The solution and the threat of the hold that starts at `position`, if one does.
    pub(super) fn hold(&mut self, position: &Position) -> Result<Option<(Vec<Move>, usize)>, Flaw> {
        self.distances.restart(self.nodes);
        let Some((mv, threat)) = self.only_hold(position, LONGEST_THREAT)? else { return Ok(None) };
        let (mut line, mut opponent) = (vec![mv], position.after(mv));
        while line.len().div_ceil(2) < MOST_STEPS
            && let Some([reply, next]) = self.next_test(&opponent, threat)?
        {
            line.extend([reply, next]);
            opponent = opponent.after(reply).after(next);
        }
        Ok(Some((line, threat)))
    }

    /// A reply that keeps the draw and leaves the solver one move again, with that move.
    fn next_test(&mut self, opponent: &Position, threat: usize) -> Result<Option<[Move; 2]>, Flaw> {
        let mut replies: Vec<_> = opponent.moves().collect();
        replies.sort_by_key(|&reply| !wins_board(opponent, reply));
        for reply in replies {
            if let Some((mv, _)) = self.only_hold(&opponent.after(reply), threat)? {
                return Ok(Some([reply, mv]));
            }
        }
        Ok(None)
    }

    /// The one move that draws, if all others lose within `most` moves, and how many they take.
    fn only_hold(&mut self, at: &Position, most: usize) -> Result<Option<(Move, usize)>, Flaw> {
        if at.count_moves() < FEWEST_CHOICES {
            return Ok(None);
        }
        let (Verdict::Draw, mv) = self.solve(at)? else { return Ok(None) };
        if at.after(mv).result().is_some() {
            return Ok(None);
        }
        // The solver tells a second draw far sooner than counting moves does.
        for other in at.moves().filter(|&other| other != mv) {
            if self.is_draw(&at.after(other))? {
                return Ok(None);
            }
        }
        match self.threat(at, mv, most) {
            Err(Flaw::NoLoss { .. }) => Ok(None),
            threat => Ok(Some((mv, threat?))),
        }
    }

    /// How many moves the opponent needs, at `most`, to win after the best move other than `mv`.
    fn threat(&mut self, at: &Position, mv: Move, most: usize) -> Result<usize, Flaw> {
        let mut moves = 1;
        for other in at.moves().filter(|&other| other != mv) {
            while !self.distances.wins_within(&at.after(other), moves)? {
                if moves == most {
                    return Err(Flaw::NoLoss { other, moves });
                }
                moves += 1;
            }
        }
        Ok(moves)
    }

    fn is_draw(&mut self, at: &Position) -> Result<bool, Flaw> {
        match at.result() {
            Some(result) => Ok(result.winner().is_none()),
            None => Ok(self.solve(at)?.0 == Verdict::Draw),
        }
    }
}
