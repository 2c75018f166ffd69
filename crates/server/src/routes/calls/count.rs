//! Counts of games, each worked out once.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::Json;
use ninefold_api::maths;
use ninefold_api::wire::maths::{CountQuery, GameCount};
use ninefold_words::sentence;
use parking_lot::Mutex;

use super::Computer;
use crate::engines::StopOnDrop;
use crate::error::Result;
use crate::http::Query;
use crate::limits::Limit;
use crate::pool::Pool;

const NEW_COUNTS: Limit = Limit::new(sentence!("server-too-many-counts"), 100, 5000);

/// By canonical query, of which there are about a thousand.
static KNOWN: LazyLock<Mutex<HashMap<CountQuery, GameCount>>> = LazyLock::new(Mutex::default);
/// A count takes seconds, so it holds up nothing but other counts.
static COUNTER: LazyLock<Pool> = LazyLock::new(|| Pool::new(1, 64));

pub(super) async fn count(
    computer: Computer,
    Query(query): Query<CountQuery>,
) -> Result<Json<GameCount>> {
    let query = query.canonical()?;
    let known = |query: &_| KNOWN.lock().get(query).cloned();
    if let Some(count) = known(&query) {
        return Ok(Json(count));
    }
    computer.spend(NEW_COUNTS)?;
    let asking = StopOnDrop::default();
    let stop = asking.0.clone();
    let work = move || {
        let count = known(&query).map_or_else(|| maths::count(&query, &stop), Ok)?;
        KNOWN.lock().insert(query, count.clone());
        Ok(count)
    };
    COUNTER.run(work).await.map(Json)
}
