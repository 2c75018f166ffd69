//! Training samples: the searched positions of games, each with the score to learn.

use ninefold_engine::training::{Inputs, LOGIT, Pattern, Patterns};
use ninefold_rules::{Game as _, Position, RuleSet, Square};

use super::games::{Game, PROVEN};

/// A position from the side of the player to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Sample {
    pub(super) inputs: Inputs,
    /// The expected result, in 65,535ths.
    score: u16,
    pub(super) drawn: bool,
}

impl Sample {
    /// The expected result: 0 for a loss, 1 for a win.
    pub(super) fn score(&self) -> f32 {
        f32::from(self.score) / f32::from(u16::MAX)
    }

    pub(super) fn set_score(&mut self, score: f32) {
        self.score = (score * f32::from(u16::MAX)).round() as u16;
    }
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// How much of a label comes from the next position's label, and not from its own search.
const LOOKAHEAD: f32 = 0.8;

/// Adds the samples of `game`; `None` if it holds an illegal move.
///
/// A proven position is labelled with its exact result. Any other mixes its search's score with
/// those that followed (TD(λ)), which sees further than the search did.
pub(super) fn collect(game: &Game, samples: &mut Vec<Sample>) -> Option<()> {
    let first = samples.len();
    let unsearched = game.moves.len() - game.scores.len();
    let mut position = Position::start(game.rules);
    let mut movers = Vec::new();
    for (ply, &mv) in game.moves.iter().enumerate() {
        if ply >= unsearched {
            let inputs = Inputs::of(&position, game.rules);
            samples.push(Sample { inputs, score: 0, drawn: false });
            movers.push(position.turn());
        }
        position.try_play(mv).ok()?;
    }
    let (mut later, mut drawn) = (None, true);
    for ((sample, score), mover) in samples[first..].iter_mut().zip(&game.scores).zip(movers).rev()
    {
        let label = if let Some(result) = PROVEN.iter().position(|proven| proven == score) {
            drawn = result == 1;
            result as f32 / 2.0
        } else {
            let own = sigmoid(f32::from(*score) / LOGIT as f32);
            let next =
                later.map_or(own, |(label, of)| if of == mover { label } else { 1.0 - label });
            own + LOOKAHEAD * (next - own)
        };
        sample.set_score(label);
        sample.drawn = drawn;
        later = Some((label, mover));
    }
    Some(())
}

/// The eight symmetries, as tables over squares and patterns.
pub(super) struct Symmetries(Vec<([Square; 9], Vec<Pattern>)>);

impl Symmetries {
    pub(super) fn new(rules: RuleSet) -> Self {
        let patterns = Patterns::of(rules);
        let tables = ninefold_rules::Symmetry::ALL.map(|symmetry| {
            let squares = Square::ALL.map(|square| symmetry.square(square));
            let mapped = |pattern| patterns.mapped(pattern, |square| squares[square.index()]);
            (squares, patterns.all().map(mapped).collect())
        });
        Self(tables.into())
    }

    /// `sample` under the symmetry numbered `which`, from 0 to 7.
    pub(super) fn apply(&self, which: usize, sample: &Sample) -> Sample {
        let (squares, patterns) = &self.0[which];
        let mut mapped = *sample;
        for (board, pattern) in squares.iter().zip(sample.inputs.boards) {
            mapped.inputs.boards[board.index()] = patterns[pattern.index()];
        }
        mapped.inputs.required = sample.inputs.required.map(|board| squares[board.index()]);
        mapped
    }
}
