//! What a class has done, which is filed outside its row so that the row does not grow.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::class::{Class, Round};
use super::standings::Totals;
use super::{store, work};
use crate::db::{Sql, args};
use crate::error::{Error, Result};
use crate::ids::GameId;
use crate::wire::term::{Answer, LessonResult, PuzzleResult, Term, TermEntry};

/// Past this many, each arrival replaces the oldest.
const MAX_ARRIVALS: u32 = 10_000;

impl Class {
    fn file(&self, sql: &mut Sql, kind: &str, number: u32, entry: &impl Serialize) -> Result<()> {
        let data = serde_json::to_string(entry).map_err(Error::internal)?;
        sql.run(
            "INSERT INTO diary (room, kind, number, data) VALUES ($1, $2, $3, $4) \
             ON CONFLICT (room, kind, number) DO UPDATE SET data = $4",
            args![&self.id, kind, number, data],
        )?;
        Ok(())
    }

    fn filed<T: DeserializeOwned>(&self, sql: &mut Sql, kind: &str) -> Result<Vec<T>> {
        let query = "SELECT data FROM diary WHERE room = $1 AND kind = $2 ORDER BY number";
        let rows = sql.all::<(String,)>(query, args![&self.id, kind])?;
        rows.iter().map(|(data,)| serde_json::from_str(data).map_err(Error::internal)).collect()
    }

    /// Files every round but the latest.
    pub(super) fn file_rounds(&mut self, sql: &mut Sql) -> Result<()> {
        while self.lesson.rounds.len() > 1 {
            let round = self.lesson.rounds.remove(0);
            self.filed_rounds += 1;
            self.file(sql, "round", self.filed_rounds, &round)?;
            for board in &round.boards {
                self.totals.add(board.pupils, self.results.get(&board.game).copied());
            }
        }
        store::read_results(sql, self)
    }

    /// Files the question with its answers, before another takes its place.
    pub(super) fn file_question(&self, sql: &mut Sql) -> Result<()> {
        let number = self.lesson.question.as_ref().map_or(0, |it| it.number);
        self.question_entry().map_or(Ok(()), |entry| self.file(sql, "question", number, &entry))
    }

    pub(super) fn file_set(&mut self, sql: &mut Sql, entry: &TermEntry) -> Result<()> {
        self.filed_sets += 1;
        self.file(sql, "set", self.filed_sets, entry)
    }

    pub(super) fn file_arrival(&mut self, sql: &mut Sql, entry: &TermEntry) -> Result<()> {
        self.last_arrival = (self.last_arrival + 1) % MAX_ARRIVALS;
        self.file(sql, "arrival", self.last_arrival, entry)
    }

    /// Reads the filed rounds and their results, for work that concerns the whole term.
    pub(crate) fn recall_rounds(&mut self, sql: &mut Sql) -> Result<()> {
        if self.recalled.len() == self.filed_rounds as usize {
            return Ok(());
        }
        self.recalled = self.filed::<Round>(sql, "round")?;
        // More may have been filed since the row was read.
        self.recalled.truncate(self.filed_rounds as usize);
        store::read_results(sql, self)
    }

    /// Adds up the recalled rounds afresh.
    pub(super) fn recount(&mut self) {
        let mut totals = Totals::default();
        for board in self.recalled.iter().flat_map(|round| &round.boards) {
            totals.add(board.pupils, self.result(board));
        }
        self.totals = totals;
    }

    /// Takes apart a row that holds all of its class's past.
    pub(super) fn open_diary(&mut self, sql: &mut Sql) -> Result<()> {
        if std::mem::replace(&mut self.has_diary, true) {
            return Ok(());
        }
        let query = "SELECT id, created_at FROM games WHERE room = $1 ORDER BY created_at";
        let games = sql.all::<(GameId, i64)>(query, args![&self.id])?;
        let mut at = self.created_at;
        for round in &mut self.lesson.rounds {
            let is_own =
                |id: &GameId| round.boards.iter().chain(&round.set_aside).any(|it| it.game == *id);
            at = games.iter().find(|(id, _)| is_own(id)).map_or(at, |&(_, made)| made);
            round.at = at;
        }
        let sets = self.lesson.earlier_puzzles.iter().rev().chain([&self.lesson.puzzles]);
        for puzzles in sets.filter(|set| !set.is_empty()).cloned().collect::<Vec<_>>() {
            self.file_set(sql, &TermEntry::Puzzles { at: None, puzzles })?;
        }
        for index in 0..self.pupils.len() {
            let has_played = self.seats_of(self.pupils[index].number).next().is_some();
            let pupil = &mut self.pupils[index];
            pupil.puzzles.retain(|done| done.solved || done.mistakes > 0);
            pupil.is_kept = has_played
                || pupil.answer.is_some()
                || pupil.solved_before > 0
                || !pupil.puzzles.is_empty();
            for done in std::mem::take(&mut pupil.puzzles) {
                let item = done.puzzle.to_string();
                work::store(sql, &self.id, &item, pupil.number, (done.solved, done.mistakes))?;
            }
        }
        self.fetch_work(sql)?;
        self.file_rounds(sql)
    }

    fn question_entry(&self) -> Option<TermEntry> {
        let question = self.lesson.question.as_ref()?;
        let answers = self.pupils.iter().filter_map(|pupil| {
            Some(Answer { pupil: pupil.number, choice: pupil.answer.clone()? })
        });
        let (at, number, game) = (question.at, question.number, question.game.clone());
        Some(TermEntry::Question { at, number, game, answers: answers.collect() })
    }

    /// Its rounds must have been recalled.
    pub(crate) fn term(&self, sql: &mut Sql) -> Result<Term> {
        let mut entries = Vec::new();
        for kind in ["arrival", "set", "question"] {
            entries.extend(self.filed::<TermEntry>(sql, kind)?);
        }
        entries.extend(self.question_entry());
        entries.extend((1..).zip(self.rounds()).map(|(number, round)| TermEntry::Round {
            at: round.at,
            number,
            games: self.games_of(round),
        }));
        entries.sort_by_key(TermEntry::at);
        let (mut puzzles, mut lessons) = (Vec::new(), Vec::new());
        for ((item, pupil), (solved, mistakes)) in work::all(sql, &self.id)? {
            match item.parse() {
                Ok(puzzle) => puzzles.push(PuzzleResult { pupil, puzzle, solved, mistakes }),
                Err(_) => lessons.push(LessonResult { pupil, lesson: item, solved, mistakes }),
            }
        }
        Ok(Term { entries, puzzles, lessons })
    }
}

impl TermEntry {
    pub(super) fn at(&self) -> Option<i64> {
        match *self {
            Self::Round { at, .. } | Self::Lessons { at, .. } | Self::Arrival { at, .. } => {
                Some(at)
            }
            Self::Question { at, .. } | Self::Puzzles { at, .. } => at,
        }
    }
}
