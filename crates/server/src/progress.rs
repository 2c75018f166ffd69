//! An account's progress, kept for its devices to share.
//!
//! Only a device that has seen every entry may write. So nothing is replaced unseen, and the rules
//! for merging are the page's alone.

use ninefold_words::sentence;

use crate::db::{Db, Sql, args};
use crate::error::{Error, Result};
use crate::ids::PlayerId;
use crate::wire::progress::{ProgressChanges, ProgressEntry};

const MOST_MIB: i64 = 16;
const MOST_AT_ONCE: usize = 200;
const LONGEST_KEY: usize = 128;
const LONGEST_TEXT_KIB: usize = 256;
/// What an entry counts for besides its key and its text.
const OVERHEAD: usize = 100;
/// How many bytes are read or deleted at a time, besides the first entry.
const PAGE: i64 = 256 << 10;

/// Where the page that follows `since` ends, if there is one.
fn end_of_page(sql: &mut Sql, player: &PlayerId, since: i64) -> Result<Option<i64>> {
    let query =
        "SELECT place FROM progress WHERE player = $1 AND place > $2 ORDER BY place LIMIT 1";
    Ok(sql.value::<i64>(query, args![player, since])?.map(|first| first + PAGE))
}

fn changes(sql: &mut Sql, player: &PlayerId, since: i64) -> Result<ProgressChanges> {
    let query = "SELECT place FROM progress_totals WHERE player = $1";
    let last: i64 = sql.value(query, args![player])?.unwrap_or_default();
    let until = end_of_page(sql, player, since)?.map_or(last, |end| end.min(last));
    let rows = sql.all(
        "SELECT name, data FROM progress WHERE player = $1 AND place > $2 AND place <= $3 \
         ORDER BY place",
        args![player, since, until],
    )?;
    let entries = rows.into_iter().map(|(key, text)| ProgressEntry { key, text }).collect();
    Ok(ProgressChanges { stored: false, entries, until, last })
}

fn check(entries: &[ProgressEntry]) -> Result<()> {
    let is_key = |key: &str| {
        (1..=LONGEST_KEY).contains(&key.len()) && key.bytes().all(|byte| byte.is_ascii_graphic())
    };
    let refusal = if entries.len() > MOST_AT_ONCE {
        sentence!("server-progress-many", most = MOST_AT_ONCE)
    } else if !entries.iter().all(|entry| is_key(&entry.key)) {
        sentence!("server-progress-key", most = LONGEST_KEY)
    } else if entries.iter().any(|it| it.text.len() > LONGEST_TEXT_KIB << 10) {
        sentence!("server-progress-text", most = LONGEST_TEXT_KIB)
    } else {
        return Ok(());
    };
    Err(Error::Invalid(refusal))
}

/// Gives the new last place, or `None` if another device has written since `since`.
fn store(
    sql: &mut Sql,
    player: &PlayerId,
    since: i64,
    entries: Vec<ProgressEntry>,
) -> Result<Option<i64>> {
    // Writing the row locks it against another server's write.
    let lock = "INSERT INTO progress_totals (player, place, size) VALUES ($1, 0, 0) \
                ON CONFLICT (player) DO UPDATE SET player = $1 RETURNING place, size";
    let (mut place, mut total): (i64, i64) = sql.first(lock, args![player])?.unwrap_or_default();
    if place != since {
        return Ok(None);
    }
    for ProgressEntry { key, text } in entries {
        let size = (key.len() + text.len() + OVERHEAD) as i64;
        let old = "SELECT size FROM progress WHERE player = $1 AND name = $2";
        total += size - sql.value::<i64>(old, args![player, &key])?.unwrap_or_default();
        place += size;
        sql.run(
            "INSERT INTO progress (player, name, place, size, data) VALUES ($1, $2, $3, $4, $5) \
             ON CONFLICT (player, name) DO UPDATE SET place = $3, size = $4, data = $5",
            args![player, key, place, size, text],
        )?;
    }
    if total > MOST_MIB << 20 {
        return Err(Error::Conflict(sentence!("server-progress-full", most = MOST_MIB)));
    }
    sql.run(
        "UPDATE progress_totals SET place = $2, size = $3 WHERE player = $1",
        args![player, place, total],
    )?;
    Ok(Some(place))
}

/// Stores `entries` if nothing is new after `since`, and otherwise gives a page of what is.
pub(crate) async fn exchange(
    db: &Db,
    player: PlayerId,
    since: i64,
    entries: Vec<ProgressEntry>,
) -> Result<ProgressChanges> {
    check(&entries)?;
    if !entries.is_empty() {
        let (row, player) = (player.0.clone(), player.clone());
        if let Some(last) = db.write_row(row, move |tx| store(tx, &player, since, entries)).await? {
            return Ok(ProgressChanges { stored: true, entries: Vec::new(), until: last, last });
        }
    }
    db.read(move |sql| changes(sql, &player, since)).await
}

/// Every entry's text, as JSON where it is JSON.
pub(crate) async fn export(db: &Db, player: &PlayerId) -> Result<Vec<serde_json::Value>> {
    let read = |ProgressEntry { text, .. }| serde_json::from_str(&text).unwrap_or(text.into());
    let (mut all, mut since) = (Vec::new(), 0);
    loop {
        let player = player.clone();
        let page = db.read_much(move |sql| changes(sql, &player, since)).await?;
        all.extend(page.entries.into_iter().map(read));
        if page.until == page.last {
            return Ok(all);
        }
        since = page.until;
    }
}

/// Deletes a page of entries, ahead of the player, and says whether there was one.
pub(crate) fn delete_some(sql: &mut Sql, player: &PlayerId) -> Result<bool> {
    let Some(end) = end_of_page(sql, player, 0)? else { return Ok(false) };
    sql.run("DELETE FROM progress WHERE player = $1 AND place <= $2", args![player, end])?;
    Ok(true)
}
