//! The games that somebody on this server follows, kept ready to send.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::{Game, Live, keeper, store};
use crate::db::Transaction;
use crate::error::{Error, Result};
use crate::hub::{Listener, Topic};
use crate::ids::GameId;

/// How often a change is made afresh because others got in before it.
const ATTEMPTS: usize = 8;

/// One version of a game.
pub(crate) struct Snapshot {
    pub game: Game,
    /// Its [`crate::wire::live::LiveGame`], written once for all followers.
    pub json: String,
}

/// A game's place in the cache. It lasts while somebody holds it.
pub(super) struct Slot {
    id: GameId,
    /// Hears of changes made elsewhere, and before any follower does.
    listener: Listener,
    latest: tokio::sync::Mutex<Latest>,
}

enum Latest {
    Unknown,
    Known(Arc<Snapshot>),
    /// A write is on its way. Whoever finds this knows that its writer gave up waiting.
    Writing,
}

impl Latest {
    fn keep(&mut self, game: Game) -> Result<Arc<Snapshot>> {
        let mut json = serde_json::to_string(&game.public()?).map_err(Error::internal)?;
        json.shrink_to_fit();
        let snapshot = Arc::new(Snapshot { game, json });
        *self = Self::Known(snapshot.clone());
        Ok(snapshot)
    }
}

#[derive(Default)]
pub(super) struct Cache(Mutex<HashMap<GameId, Weak<Slot>>>);

impl Cache {
    /// Forgets the slots that nobody holds, and counts the rest.
    pub(super) fn sweep(&self) -> usize {
        let mut slots = self.0.lock();
        slots.retain(|_, slot| slot.strong_count() > 0);
        slots.len()
    }
}

pub(super) fn slot(live: &Live, id: &GameId) -> Result<Arc<Slot>> {
    if id.0.len() > 32 {
        return Err(store::NO_GAME);
    }
    let mut slots = live.cache.0.lock();
    Ok(slots.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
        let mut listener = live.hub.listener();
        listener.listen(Topic::Game(id.clone()));
        let slot = Arc::new(Slot { id: id.clone(), listener, latest: Latest::Unknown.into() });
        slots.insert(id.clone(), Arc::downgrade(&slot));
        slot
    }))
}

impl Slot {
    pub(super) async fn current(&self, live: &Live) -> Result<Arc<Snapshot>> {
        let mut latest = self.latest.lock().await;
        match self.known(&mut latest) {
            Some(snapshot) => Ok(snapshot),
            None => self.load(live, &mut latest).await,
        }
    }

    fn known(&self, latest: &mut Latest) -> Option<Arc<Snapshot>> {
        let changed = !self.listener.take().is_empty();
        let Latest::Known(snapshot) = latest else { return None };
        if changed {
            *latest = Latest::Unknown;
            return None;
        }
        Some(snapshot.clone())
    }

    async fn load(&self, live: &Live, latest: &mut Latest) -> Result<Arc<Snapshot>> {
        let id = self.id.clone();
        let game = if let Latest::Writing = latest {
            // Queue behind that write, as we will not be told of it.
            live.db.write_row(id.0.clone(), move |tx| store::load(tx, &id)).await?
        } else {
            live.db.read(move |sql| store::load(sql, &id)).await?
        };
        latest.keep(game)
    }

    /// Stores `game`, unless `before` is out of date.
    async fn save(
        &self,
        live: &Live,
        before: Arc<Snapshot>,
        mut game: Game,
    ) -> Result<Option<Game>> {
        let is_one_row = store::is_one_row(&before.game, &game);
        let except = Some(self.listener.id());
        let save = move |tx: &mut Transaction| {
            Ok(store::save(tx, &before.game, &mut game, except)?.then_some(game))
        };
        if is_one_row {
            live.db.write_row(self.id.0.clone(), save).await
        } else {
            live.db.write(save).await
        }
    }
}

/// Applies `change` to the latest version of a game, and stores the result.
pub(super) async fn change(
    live: &Arc<Live>,
    id: &GameId,
    change: &mut (dyn FnMut(&mut Game) -> Result<()> + Send),
) -> Result<Arc<Snapshot>> {
    let slot = slot(live, id)?;
    let mut latest = slot.latest.lock().await;
    let mut cached = slot.known(&mut latest);
    for _ in 0..ATTEMPTS {
        let (before, fresh) = match cached.take() {
            Some(snapshot) => (snapshot, false),
            None => (slot.load(live, &mut latest).await?, true),
        };
        let mut game = before.game.clone();
        let verdict = change(&mut game);
        if verdict.is_err() || game == before.game {
            // Word of another server's change may still be on its way, so only the database can
            // say that there is nothing to do.
            if fresh {
                return verdict.map(|()| before);
            }
            continue;
        }
        let moved = game.movers.len() > before.game.movers.len();
        *latest = Latest::Writing;
        if let Some(game) = slot.save(live, before, game).await? {
            live.metrics.moves.add(moved.into());
            keeper::prompt_computer(live, &game);
            return latest.keep(game);
        }
        *latest = Latest::Unknown;
    }
    Err(Error::Busy)
}
