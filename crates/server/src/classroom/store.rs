//! Classes in the database.

use std::collections::HashSet;

use ninefold_words::sentence;

use super::class::Class;
use super::visits;
use crate::codes::{self, Target};
use crate::db::{Db, Sql, Transaction, args};
use crate::error::{Error, Result};
use crate::hub::Topic;
use crate::ids::{ClassId, PlayerId};
use crate::wire::classes::ClassResult;
use crate::{live, time};

const MAX_CLASSES: i64 = 50;
/// A lesson is taken to be over when its class has not changed for this long.
const LESSON_MS: i64 = 3_600_000;

/// Opens a class, unless there is one with this id.
pub(crate) fn create(
    sql: &mut Sql,
    id: ClassId,
    teacher: PlayerId,
    title: String,
) -> Result<Class> {
    if let Some(made_before) = find(sql, &id)? {
        return Ok(made_before);
    }
    let taught = sql.value("SELECT COUNT(*) FROM rooms WHERE teacher = $1", args![&teacher])?;
    if taught >= Some(MAX_CLASSES) {
        return Err(Error::Conflict(sentence!("server-most-classes", most = MAX_CLASSES)));
    }
    let code = codes::issue(sql, Target::Class(id.clone()))?;
    let class = Class::new(id, teacher, title, code);
    write(sql, &class)?;
    Ok(class)
}

fn write(sql: &mut Sql, class: &Class) -> Result<()> {
    let data = serde_json::to_string(class).map_err(Error::internal)?;
    sql.run(
        "INSERT INTO rooms (id, teacher, changed_at, data) VALUES ($1, $2, $3, $4) \
         ON CONFLICT (id) DO UPDATE SET teacher = $2, changed_at = $3, data = $4",
        args![&class.id, &class.teacher, time::now(), data],
    )?;
    Ok(())
}

pub(crate) fn load(sql: &mut Sql, id: &ClassId) -> Result<Class> {
    find(sql, id)?.ok_or(Error::NotFound(sentence!("server-no-class")))
}

/// A class to look at. Upkeep that has come due is done first, as no timer does it.
pub(crate) async fn open(db: &Db, id: ClassId) -> Result<Class> {
    let class = db.read(move |sql| load(sql, &id)).await?;
    if class.has_diary && !class.has_idle_pupils() {
        return Ok(class);
    }
    db.write(move |tx| change(tx, &class.id, Class::free_idle_devices)).await
}

pub(crate) fn find(sql: &mut Sql, id: &ClassId) -> Result<Option<Class>> {
    let data = sql.value::<String>("SELECT data FROM rooms WHERE id = $1", args![id])?;
    let Some(data) = data else { return Ok(None) };
    let mut class: Class = serde_json::from_str(&data).map_err(Error::internal)?;
    // Rows from version 0.1 hold English in place of a deleted name.
    for pupil in class.pupils.iter_mut().filter(|it| it.player.is_none()) {
        if pupil.name == "Deleted player" {
            pupil.name.clear();
        }
    }
    read_results(sql, &mut class)?;
    Ok(Some(class))
}

pub(super) fn read_results(sql: &mut Sql, class: &mut Class) -> Result<()> {
    let Some(since) = class.rounds().map(|round| round.at).min() else { return Ok(()) };
    let query =
        "SELECT id, result FROM games WHERE room = $1 AND created_at >= $2 AND status = 'over'";
    let result = |stored: Option<i64>| match stored {
        Some(0) => ClassResult::X,
        Some(1) => ClassResult::O,
        Some(_) => ClassResult::Draw,
        None => ClassResult::CalledOff,
    };
    let rows = sql.all(query, args![&class.id, since])?.into_iter();
    class.results = rows.map(|(game, stored)| (game, result(stored))).collect();
    Ok(())
}

/// The ids of the classes that a player teaches or has joined, the last used first.
pub(super) fn classes_of(sql: &mut Sql, player: &PlayerId) -> Result<Vec<ClassId>> {
    let query = "SELECT id, changed_at FROM rooms WHERE teacher = $1 UNION \
                 SELECT id, changed_at FROM pupils JOIN rooms ON id = room WHERE player = $1 \
                 ORDER BY changed_at DESC, id";
    Ok(sql.all::<(ClassId,)>(query, args![player])?.into_iter().map(|(id,)| id).collect())
}

/// Refuses a game with a stranger to a pupil of a class that is meeting now.
pub(crate) fn allow_strangers(sql: &mut Sql, player: &PlayerId) -> Result<()> {
    let query =
        "SELECT id FROM pupils JOIN rooms ON id = room WHERE player = $1 AND changed_at > $2";
    match sql.value::<ClassId>(query, args![player, time::now() - LESSON_MS])? {
        Some(_) => Err(Error::Forbidden(sentence!("server-in-lesson"))),
        None => Ok(()),
    }
}

/// Applies `change` to a class, stores the result, and tells those who would see a difference.
pub(crate) fn change(
    tx: &mut Transaction,
    id: &ClassId,
    change: impl FnOnce(&mut Class, &mut Transaction) -> Result<()>,
) -> Result<Class> {
    let before = load(tx, id)?;
    let mut class = before.clone();
    class.open_diary(tx)?;
    change(&mut class, tx)?;
    if !std::mem::take(&mut class.recalled).is_empty() {
        read_results(tx, &mut class)?;
    }
    class.drop_idle_claims();
    if class == before {
        return Ok(class);
    }
    write(tx, &class)?;
    let (were, are) = (players_in(&before), players_in(&class));
    for &player in were.difference(&are) {
        tx.run("DELETE FROM pupils WHERE room = $1 AND player = $2", args![id, player])?;
    }
    for &player in are.difference(&were) {
        tx.run("INSERT INTO pupils (room, player) VALUES ($1, $2)", args![id, player])?;
        let claimed = class.claim_of(player).and_then(|claim| class.pupil(claim.pupil).ok());
        let name = class.pupil_of(player).or(claimed).map(|pupil| pupil.name.as_str());
        visits::note(tx, id, player, name)?;
    }
    tx.notify(Topic::Class(id.clone()));
    let concerns_all = before.lesson != class.lesson
        || before.results != class.results
        || before.totals != class.totals;
    for &player in were.union(&are) {
        let is_claiming = before.claim_of(player).or(class.claim_of(player)).is_some();
        if concerns_all || is_claiming || before.pupil_of(player) != class.pupil_of(player) {
            tx.notify(Topic::Player(player.clone()));
        }
    }
    Ok(class)
}

/// Deletes one of the classes that a player teaches, and says whether there was one.
pub(crate) fn delete_one_of(tx: &mut Transaction, teacher: &PlayerId) -> Result<bool> {
    let query = "SELECT id FROM rooms WHERE teacher = $1 LIMIT 1";
    let Some(id) = tx.value::<ClassId>(query, args![teacher])? else { return Ok(false) };
    let class = load(tx, &id)?;
    delete(tx, &class).map(|()| true)
}

/// Deletes a class with its code, its games and its pupils' names.
pub(crate) fn delete(tx: &mut Transaction, class: &Class) -> Result<()> {
    live::store::delete_of_class(tx, &class.id)?;
    visits::forget(tx, &class.id)?;
    codes::withdraw(tx, &class.code)?;
    tx.run("DELETE FROM rooms WHERE id = $1", args![&class.id])?;
    tx.notify(Topic::Class(class.id.clone()));
    players_in(class).into_iter().for_each(|player| tx.notify(Topic::Player(player.clone())));
    Ok(())
}

/// The pupils' devices, and those that ask to be one.
fn players_in(class: &Class) -> HashSet<&PlayerId> {
    let claimants = class.claims.iter().map(|claim| &claim.player);
    class.pupils.iter().filter_map(|pupil| pupil.player.as_ref()).chain(claimants).collect()
}
