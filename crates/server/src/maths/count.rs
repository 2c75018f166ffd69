//! Counts of games, each worked out once.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::Json;
use axum::extract::State;
use ninefold_maths::{Count, Figure};
use ninefold_rules::GameKind;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::api::maths::{CountFigure, CountLength, CountPositions, GameCount};
use crate::api::play::{GameName, GameSpec};
use crate::app::App;
use crate::error::{Error, Result};
use crate::http::{Address, Query};
use crate::limits::Limit;
use crate::play::replay;
use crate::pool::Pool;

/// The command's default, so that page and terminal agree.
const SEED: u64 = 1;
const NEW_COUNTS: Limit = Limit::new("new counts from this address", 100, 5000);

/// By game and canonical rules, of which there are about a thousand.
static KNOWN: LazyLock<Mutex<HashMap<(GameKind, String), GameCount>>> =
    LazyLock::new(Mutex::default);
/// A count takes seconds, so it holds up nothing but other counts.
static COUNTER: LazyLock<Pool> = LazyLock::new(|| Pool::new(1, 64));

#[derive(Default, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Asked {
    game: GameName,
    rules: String,
}

pub(super) async fn count(
    State(app): State<App>,
    address: Address,
    Query(Asked { game, rules }): Query<Asked>,
) -> Result<Json<GameCount>> {
    let key = (game.0, replay(&GameSpec { game, rules, ..GameSpec::default() })?.spec().rules);
    let known = |key: &_| KNOWN.lock().get(key).cloned();
    if let Some(count) = known(&key) {
        return Ok(Json(count));
    }
    app.limits.spend(NEW_COUNTS, address)?;
    let hung_up = CancellationToken::new();
    let _asking = hung_up.clone().drop_guard();
    let work = move || {
        if let Some(count) = known(&key) {
            return Ok(count);
        }
        let count = ninefold_maths::count_until(key.0, &key.1, SEED, &|| hung_up.is_cancelled());
        // Nobody is left to hear that it was stopped.
        let count = shown(count.map_err(Error::invalid)?.ok_or(Error::Busy)?);
        KNOWN.lock().insert(key, count.clone());
        Ok(count)
    };
    COUNTER.run(work).await.map(Json)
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
