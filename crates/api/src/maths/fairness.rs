//! Quick games of the engine against itself, a few to a request so that they hold nobody up.

use ninefold_rules::{GameResult, Position, Seat};

use crate::error::{Error, Result};
use crate::play::replay::Typed;
use crate::wire::maths::{FairnessQuery, Tally};
use crate::wire::play::GameSpec;
use crate::{Cost, Search};

const GAMES: u64 = 5;
const NODES: u64 = 500;

/// How a few games of the engine against itself end.
pub fn fairness(query: &FairnessQuery) -> Result<Search<Tally>> {
    let spec = GameSpec { rules: query.rules.clone(), ..GameSpec::default() };
    let game = Box::new(Typed::<Position>::new(&spec)?);
    let (start, seed) = (game.played().start(), query.seed);
    Ok(Search::new(Cost::Series, game, move |_, turn| {
        let mut tally = Tally { x: 0, o: 0, draws: 0 };
        for seed in (0..GAMES).map(|game| u64::from(seed) * GAMES + game) {
            let result = turn.engine.play_itself(&start, NODES, seed, turn.stop);
            match result.map_err(Error::internal)?.ok_or(Error::Stopped)? {
                GameResult::Win(Seat::FIRST) => tally.x += 1,
                GameResult::Win(_) => tally.o += 1,
                GameResult::Draw => tally.draws += 1,
            }
        }
        Ok(tally)
    }))
}
