//! Counts of games.

use ninefold_engine::Stop;
use ninefold_maths::{Count, Figure};

use crate::error::{Error, Result};
use crate::replay;
use crate::wire::maths::{CountFigure, CountLength, CountPositions, CountQuery, GameCount};
use crate::wire::play::GameSpec;

/// The command's default, so that page and terminal agree.
const SEED: u64 = 1;

impl CountQuery {
    /// The same query in the one spelling that it shares with all that have its answer.
    pub fn canonical(self) -> Result<Self> {
        let spec = GameSpec { game: self.game, rules: self.rules, ..GameSpec::default() };
        Ok(Self { game: self.game, rules: replay(&spec)?.spec().rules })
    }
}

/// How many games there are. It takes seconds, and always gives the same.
pub fn count(query: &CountQuery, stop: &Stop) -> Result<GameCount> {
    let CountQuery { game, rules } = query.clone().canonical()?;
    let count = ninefold_maths::count_until(game.0, &rules, SEED, &|| stop.is_stopped());
    count.map_err(Error::invalid)?.map(shown).ok_or(Error::Stopped)
}

fn shown(count: Count) -> GameCount {
    let lengths = count.lengths.iter().map(|length| CountLength {
        moves: length.moves,
        games: figure(length.games),
        up_to_symmetry: length.up_to_symmetry.map(figure),
        check: length.check.map(figure),
    });
    GameCount {
        games: figure(count.games),
        up_to_symmetry: count.up_to_symmetry.map(figure),
        wins: count.wins.iter().map(|&(_, games)| figure(games)).collect(),
        draws: figure(count.draws),
        lengths: lengths.collect(),
        positions: count.positions.map(|positions| CountPositions {
            all: positions.all,
            up_to_symmetry: positions.up_to_symmetry,
            games_between: positions.games_between,
        }),
        assumptions: count.assumptions,
        assumptions_worded: count.notes,
    }
}

fn figure(figure: Figure) -> CountFigure {
    CountFigure {
        value: figure.value(),
        log10: (!figure.is_zero()).then(|| figure.log10()),
        margin: match figure {
            Figure::Exact(_) => None,
            Figure::Estimate { margin, .. } => Some(margin),
        },
        rough: figure.is_rough(),
    }
}
