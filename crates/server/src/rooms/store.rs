//! Classrooms in the database.

use std::collections::HashSet;

use super::room::Room;
use super::topic;
use crate::api::live::CodeKind;
use crate::api::rooms::RoomResult;
use crate::db::{Sql, Transaction, args};
use crate::error::{Error, Result};
use crate::{codes, live, players, time};

const MAX_ROOMS: i64 = 50;
/// A lesson is taken to be over when its room has not changed for this long.
const LESSON_MS: i64 = 3_600_000;

/// Opens a room, unless there is one with this id.
pub(super) fn create(sql: &mut Sql, id: String, teacher: String, title: String) -> Result<Room> {
    match load(sql, &id) {
        Err(Error::NotFound(_)) => {}
        made_before => return made_before,
    }
    let taught = sql.value("SELECT COUNT(*) FROM rooms WHERE teacher = $1", args![&teacher])?;
    if taught >= Some(MAX_ROOMS) {
        return Err(Error::Conflict("You have 50 classes. Delete one first."));
    }
    let code = codes::issue(sql, CodeKind::Room, &id)?;
    let room = Room::new(id, teacher, title, code);
    write(sql, &room)?;
    Ok(room)
}

fn write(sql: &mut Sql, room: &Room) -> Result<()> {
    let data = serde_json::to_string(room).map_err(Error::internal)?;
    sql.run(
        "INSERT INTO rooms (id, teacher, changed_at, data) VALUES ($1, $2, $3, $4) \
         ON CONFLICT (id) DO UPDATE SET teacher = $2, changed_at = $3, data = $4",
        args![&room.id, &room.teacher, time::now(), data],
    )?;
    Ok(())
}

pub(super) fn load(sql: &mut Sql, id: &str) -> Result<Room> {
    let data = sql.value::<String>("SELECT data FROM rooms WHERE id = $1", args![id])?;
    let data = data.ok_or(Error::NotFound("class"))?;
    let mut room: Room = serde_json::from_str(&data).map_err(Error::internal)?;
    read_results(sql, &mut room)?;
    Ok(room)
}

pub(super) fn read_results(sql: &mut Sql, room: &mut Room) -> Result<()> {
    let query = "SELECT id, result FROM games WHERE room = $1 AND status = 'over'";
    let result = |stored: Option<i64>| match stored {
        Some(0) => RoomResult::X,
        Some(1) => RoomResult::O,
        Some(_) => RoomResult::Draw,
        None => RoomResult::CalledOff,
    };
    let rows = sql.all(query, args![&room.id])?.into_iter();
    room.results = rows.map(|(game, stored)| (game, result(stored))).collect();
    Ok(())
}

/// The ids of the rooms that a player teaches or has joined, the last used first.
pub(super) fn rooms_of(sql: &mut Sql, player: &str) -> Result<Vec<String>> {
    let query = "SELECT id, changed_at FROM rooms WHERE teacher = $1 UNION \
                 SELECT id, changed_at FROM pupils JOIN rooms ON id = room WHERE player = $1 \
                 ORDER BY changed_at DESC, id";
    Ok(sql.all::<(String,)>(query, args![player])?.into_iter().map(|(id,)| id).collect())
}

/// Whether a player is a pupil of a class that is meeting now.
pub(crate) fn is_in_lesson(sql: &mut Sql, player: &str) -> Result<bool> {
    let query =
        "SELECT id FROM pupils JOIN rooms ON id = room WHERE player = $1 AND changed_at > $2";
    Ok(sql.value::<String>(query, args![player, time::now() - LESSON_MS])?.is_some())
}

/// Applies `change` to a room, stores the result, and tells those who would see a difference.
pub(super) fn change(
    tx: &mut Transaction,
    id: &str,
    change: impl FnOnce(&mut Room, &mut Transaction) -> Result<()>,
) -> Result<Room> {
    let before = load(tx, id)?;
    let mut room = before.clone();
    change(&mut room, tx)?;
    room.drop_idle_claims();
    if room == before {
        return Ok(room);
    }
    write(tx, &room)?;
    let (were, are) = (players_in(&before), players_in(&room));
    for &player in were.difference(&are) {
        tx.run("DELETE FROM pupils WHERE room = $1 AND player = $2", args![id, player])?;
    }
    for &player in are.difference(&were) {
        tx.run("INSERT INTO pupils (room, player) VALUES ($1, $2)", args![id, player])?;
        let claimed = room.claim_of(player).and_then(|claim| room.pupil(claim.pupil).ok());
        let name = room.pupil_of(player).or(claimed).map(|pupil| pupil.name.as_str());
        players::guests::note_visit(tx, id, player, name)?;
    }
    tx.notify(topic(id));
    let concerns_all = before.lesson != room.lesson || before.results != room.results;
    for &player in were.union(&are) {
        let is_claiming = before.claim_of(player).or(room.claim_of(player)).is_some();
        if concerns_all || is_claiming || before.pupil_of(player) != room.pupil_of(player) {
            tx.notify(players::topic(player));
        }
    }
    Ok(room)
}

/// Deletes one of the rooms that a player teaches, and says whether there was one.
pub(crate) fn delete_one_of(tx: &mut Transaction, teacher: &str) -> Result<bool> {
    let query = "SELECT id FROM rooms WHERE teacher = $1 LIMIT 1";
    let Some(id) = tx.value::<String>(query, args![teacher])? else { return Ok(false) };
    let room = load(tx, &id)?;
    delete(tx, &room).map(|()| true)
}

/// Deletes a room with its code, its games and its pupils' names.
pub(super) fn delete(tx: &mut Transaction, room: &Room) -> Result<()> {
    live::store::delete_of_room(tx, &room.id)?;
    players::guests::forget_visits(tx, &room.id)?;
    codes::withdraw(tx, &room.code)?;
    tx.run("DELETE FROM rooms WHERE id = $1", args![&room.id])?;
    tx.notify(topic(&room.id));
    players_in(room).into_iter().for_each(|player| tx.notify(players::topic(player)));
    Ok(())
}

/// The pupils' devices, and those that ask to be one.
fn players_in(room: &Room) -> HashSet<&str> {
    let claimants = room.claims.iter().map(|claim| claim.player.as_str());
    room.pupils.iter().filter_map(|pupil| pupil.player.as_deref()).chain(claimants).collect()
}
