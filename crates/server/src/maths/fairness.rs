//! Quick games of the engine against itself, a few to a request so that they hold nobody up.

use axum::Json;
use axum::extract::State;
use ninefold_rules::{Game, GameResult, Position, Seat};

use crate::api::maths::Tally;
use crate::app::App;
use crate::engines::Work;
use crate::error::{Error, Result};
use crate::http::{Address, Query};
use crate::play::SEARCHES;

const GAMES: u64 = 5;
const NODES: u64 = 500;

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Asked {
    rules: String,
    seed: u32,
}

pub(super) async fn games(
    State(app): State<App>,
    address: Address,
    Query(Asked { rules, seed }): Query<Asked>,
) -> Result<Json<Tally>> {
    let start = match rules.trim() {
        "" => Position::default(),
        text => Position::start(text.parse().map_err(Error::invalid)?),
    };
    app.limits.spend(SEARCHES, address)?;
    let games = app.engines.run(Work::Review, move |turn| {
        let mut tally = Tally { x: 0, o: 0, draws: 0 };
        for seed in (0..GAMES).map(|game| u64::from(seed) * GAMES + game) {
            let result = turn.engine.play_itself(&start, NODES, seed, turn.stop);
            // Nobody is left to hear that it was stopped.
            match result.map_err(Error::internal)?.ok_or(Error::Busy)? {
                GameResult::Win(Seat::FIRST) => tally.x += 1,
                GameResult::Win(_) => tally.o += 1,
                GameResult::Draw => tally.draws += 1,
            }
        }
        Ok(tally)
    });
    games.await.map(Json)
}
