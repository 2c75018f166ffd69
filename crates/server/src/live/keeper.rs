//! What happens in a game when nobody acts: flags fall and computers move. Any server may do either,
//! and if two do, one is too late and changes nothing.

use std::collections::HashSet;
use std::time::Duration;

use ninefold_engine::Level;
use parking_lot::Mutex;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::{Game, cache};
use crate::app::App;
use crate::db::args;
use crate::error::{Error, Result};

const LOOK_EVERY: Duration = Duration::from_millis(250);
/// A quicker answer is hard to follow.
const COMPUTER_PAUSE: Duration = Duration::from_millis(400);

/// The games and steps that computers on this server are thinking about.
#[derive(Default)]
pub(super) struct Thinking(Mutex<HashSet<(String, u32)>>);

/// Looks after the games for as long as the server runs.
pub(crate) async fn keep(app: App) {
    loop {
        if look(&app).await.is_err() {
            app.live.uptime.interrupt();
        }
        app.live.cache.sweep();
        sleep(LOOK_EVERY).await;
    }
}

async fn look(app: &App) -> Result<()> {
    let first = "SELECT due FROM games WHERE due IS NOT NULL ORDER BY due LIMIT 1";
    // With no clock running there is nothing to write, and an idle server leaves the disk alone.
    let Some(first) = app.db.read(move |sql| Ok(sql.value::<i64>(first, &[])?)).await? else {
        return Ok(());
    };
    let now = app.live.uptime.keep(app).await?;
    if first > now {
        return Ok(());
    }
    let due = "SELECT id FROM games WHERE due <= $1 ORDER BY due DESC LIMIT 500";
    let mut attending = JoinSet::new();
    for (id,) in app.db.read(move |sql| Ok(sql.all::<(String,)>(due, args![now])?)).await? {
        attending.spawn(attend(app.clone(), id, now));
    }
    attending.join_all().await;
    Ok(())
}

async fn attend(app: App, id: String, now: i64) {
    let expire = |game: &mut Game| {
        game.pass_time(now, None);
        Ok(())
    };
    match cache::change(&app, &id, expire).await {
        Ok(snapshot) => prompt_computer(&app, &snapshot.game),
        Err(error) => _ = error.report(),
    }
}

/// Sets the computer thinking if it is to move. Should that fail, the game falls due again.
pub(super) fn prompt_computer(app: &App, game: &Game) {
    let Some(level) = game.computer_to_move() else { return };
    let key = (game.id.clone(), game.step);
    if app.live.thinking.0.lock().insert(key.clone()) {
        let (app, game) = (app.clone(), game.clone());
        app.clone().background(async move {
            if let Err(error) = move_computer(&app, &game, level).await {
                error.report();
            }
            app.live.thinking.0.lock().remove(&key);
        });
    }
}

async fn move_computer(app: &App, asked: &Game, level: u8) -> Result<()> {
    let earliest = Instant::now() + COMPUTER_PAUSE;
    let (table, level) = (asked.table()?, Level::new(level).map_err(Error::internal)?);
    let choice = app.engines.move_seat(table, level).await?;
    sleep_until(earliest).await;
    let now = app.live.uptime.now(app).await?;
    let play = |game: &mut Game| {
        let still_wanted = game.step == asked.step && game.computer_to_move().is_some();
        if still_wanted { game.play(&choice, now, 0) } else { Ok(()) }
    };
    cache::change(app, &asked.id, play).await.map(drop)
}
