//! The review of a whole game, with its progress, and of one move.

use std::time::Duration;

use ninefold_engine::review;
use ninefold_rules::{Position, Record};
use ninefold_words::sentence;

use super::replay_ultimate;
use crate::error::{Error, Result};
use crate::wire::analysis::{Review, ReviewedMove};
use crate::wire::play::GameSpec;
use crate::{Cost, Search};

/// About how long one move takes to review with the nodes of the least effort.
const LEAST_EFFORT: Duration = Duration::from_millis(8);

/// A game, judged move by move.
pub fn review(game: &GameSpec) -> Result<Search<Review>> {
    let game = replay_ultimate(game)?;
    let record = game.rolled();
    Ok(Search::new(Cost::Series, game, move |game, turn| {
        // A review brings its own engine. This one keeps the network ready between reviews.
        game.prepare(turn.engine);
        let nodes = turn.share.map(|share| nodes_within(share, &record));
        let found = review::Review::of(&record, nodes, turn.stop, turn.progress);
        found.map(Review::from).ok_or(Error::Stopped)
    }))
}

/// The nodes of each search in a review that should take about `time`. Too few would judge wrongly,
/// so there is a floor.
fn nodes_within(time: Duration, record: &Record<Position>) -> u64 {
    let least = review::Evaluation::least_nodes(&record.start());
    let efforts = time.div_duration_f64(LEAST_EFFORT) / record.moves().count().max(1) as f64;
    (least as f64 * efforts.clamp(0.25, 4.0)) as u64
}

/// What the last move of a game cost.
pub fn judge(game: &GameSpec) -> Result<Search<ReviewedMove>> {
    let game = replay_ultimate(game)?;
    let record = game.played();
    let last = record.positions().zip(record.moves()).last();
    let (position, ply) = last.ok_or(Error::Invalid(sentence!("call-no-move-to-judge")))?;
    Ok(Search::new(Cost::Verdict, game, move |_, turn| {
        turn.engine.prepare(&position);
        let found = review::ReviewedMove::of(position, ply.mv, turn.stop);
        found.map(ReviewedMove::from).ok_or(Error::Stopped)
    }))
}
