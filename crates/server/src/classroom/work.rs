//! Pupils' work on puzzles and lessons. The class's row repeats the part that is set.

use std::collections::BTreeMap;

use super::class::Class;
use crate::db::{Sql, args};
use crate::error::Result;
use crate::ids::ClassId;

/// Whether it is solved, and how many wrong moves were tried.
pub(super) type Work = (bool, u32);

const MAX_MISTAKES: u32 = 99;

pub(super) fn store(
    sql: &mut Sql,
    class: &ClassId,
    item: &str,
    pupil: u32,
    work: Work,
) -> Result<()> {
    sql.run(
        "INSERT INTO work (room, item, pupil, solved, mistakes) VALUES ($1, $2, $3, $4, $5) \
         ON CONFLICT (room, item, pupil) DO UPDATE SET solved = $4, mistakes = $5",
        args![class, item, pupil, work.0, work.1],
    )?;
    Ok(())
}

/// By item and pupil. An item is a puzzle's number or a lesson's name.
pub(super) fn all(sql: &mut Sql, class: &ClassId) -> Result<BTreeMap<(String, u32), Work>> {
    let query = "SELECT item, pupil, solved, mistakes FROM work WHERE room = $1";
    let rows = sql.all(query, args![class])?.into_iter();
    Ok(rows.map(|(item, pupil, solved, mistakes)| ((item, pupil), (solved, mistakes))).collect())
}

impl Class {
    fn items(&self) -> Vec<String> {
        let puzzles = self.lesson.puzzles.iter().map(u32::to_string);
        puzzles.chain(self.lesson.lessons.iter().cloned()).collect()
    }

    /// Brings the work on what is set into the row.
    pub(super) fn fetch_work(&mut self, sql: &mut Sql) -> Result<()> {
        self.pupils.iter_mut().for_each(|pupil| pupil.work.clear());
        let query = "SELECT pupil, solved, mistakes FROM work WHERE room = $1 AND item = $2";
        for item in self.items() {
            for (pupil, solved, mistakes) in sql.all(query, args![&self.id, &item])? {
                self.pupil_mut(pupil)?.work.insert(item.clone(), (solved, mistakes));
            }
        }
        Ok(())
    }

    /// Notes a pupil's work. Once an item is solved, nothing changes it.
    pub(super) fn note_work(
        &mut self,
        sql: &mut Sql,
        pupil: u32,
        item: &str,
        (solved, mistakes): Work,
    ) -> Result<()> {
        let query =
            "SELECT solved, mistakes FROM work WHERE room = $1 AND item = $2 AND pupil = $3";
        let before: Work = sql.first(query, args![&self.id, item, pupil])?.unwrap_or_default();
        if before.0 {
            return Ok(());
        }
        let work = (solved, before.1.max(mistakes.min(MAX_MISTAKES)));
        store(sql, &self.id, item, pupil, work)?;
        let is_set = self.items().iter().any(|it| it == item);
        let pupil = self.pupil_mut(pupil)?;
        pupil.is_kept = true;
        if is_set {
            pupil.work.insert(item.to_owned(), work);
        }
        Ok(())
    }
}
