//! What happens in a game when nobody acts: flags fall and computers move. Any server may do either,
//! and if two do, one is too late and changes nothing.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use ninefold_engine::Level;
use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::{Game, Live, cache};
use crate::db::args;
use crate::error::{Error, Result};
use crate::ids::GameId;

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A quicker answer is hard to follow.
const COMPUTER_PAUSE: Duration = Duration::from_millis(400);

/// The games and steps that computers on this server are thinking about.
#[derive(Default)]
pub(super) struct Thinking(Mutex<HashSet<(GameId, u32)>>);

/// Looks after the games for as long as the server runs.
pub(crate) async fn keep(live: Arc<Live>) {
    loop {
        if look(&live).await.is_err() {
            live.uptime.interrupt();
        }
        live.cache.sweep();
        sleep(LOOK_EVERY).await;
    }
}

async fn look(live: &Arc<Live>) -> Result<()> {
    let first = "SELECT due FROM games WHERE due IS NOT NULL ORDER BY due LIMIT 1";
    // With no clock running there is nothing to write, and an idle server leaves the disk alone.
    let Some(first) = live.db.read(move |sql| Ok(sql.value::<i64>(first, &[])?)).await? else {
        return Ok(());
    };
    let now = live.uptime.keep(live).await?;
    if first > now {
        return Ok(());
    }
    let due = "SELECT id FROM games WHERE due <= $1 ORDER BY due DESC LIMIT 500";
    let mut attending = JoinSet::new();
    for (id,) in live.db.read(move |sql| Ok(sql.all::<(GameId,)>(due, args![now])?)).await? {
        attending.spawn(attend(live.clone(), id, now));
    }
    attending.join_all().await;
    Ok(())
}

async fn attend(live: Arc<Live>, id: GameId, now: i64) {
    let mut expire = |game: &mut Game| {
        game.pass_time(now, None);
        Ok(())
    };
    match cache::change(&live, &id, &mut expire).await {
        Ok(snapshot) => prompt_computer(&live, &snapshot.game),
        Err(error) => _ = error.report(),
    }
}

/// Sets the computer thinking if it is to move. Should that fail, the game falls due again.
pub(super) fn prompt_computer(live: &Arc<Live>, game: &Game) {
    let Some(level) = game.computer_to_move() else { return };
    let key = (game.id.clone(), game.step);
    if live.thinking.0.lock().insert(key.clone()) {
        let (live, game) = (live.clone(), game.clone());
        live.tasks.clone().background(async move {
            if let Err(error) = move_computer(&live, &game, level).await {
                error.report();
            }
            live.thinking.0.lock().remove(&key);
        });
    }
}

async fn move_computer(live: &Arc<Live>, asked: &Game, level: u8) -> Result<()> {
    let earliest = Instant::now() + COMPUTER_PAUSE;
    let (replay, level) = (asked.replay()?, Level::new(level).map_err(Error::internal)?);
    let choice = live.engines.move_seat(replay, level).await?;
    sleep_until(earliest).await;
    let now = live.uptime.now(live).await?;
    let mut play = |game: &mut Game| {
        let still_wanted = game.step == asked.step && game.computer_to_move().is_some();
        if still_wanted { game.play(&choice, now, 0) } else { Ok(()) }
    };
    cache::change(live, &asked.id, &mut play).await.map(drop)
}
