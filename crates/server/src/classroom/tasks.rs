//! What a whole class works on together: a question, puzzles or lessons.

use ninefold_api::replay;
use ninefold_engine::puzzles::Puzzle;
use ninefold_rules::excerpt;
use ninefold_words::sentence;

use super::class::{Class, Lesson, Question};
use super::rounds::is_next;
use super::work::Work;
use crate::db::Sql;
use crate::error::{Error, Result};
use crate::http::assets;
use crate::time;
use crate::wire::classes::Activity;
use crate::wire::play::GameSpec;
use crate::wire::term::TermEntry;

const MAX_PUZZLES: usize = 20;
const MAX_LESSONS: usize = 20;
const MAX_QUESTIONS: u32 = 1000;
const MAX_SETS: u32 = 300;
/// How many earlier sets are offered again. Work on older ones is kept all the same.
const MAX_EARLIER_SETS: usize = 30;

impl Class {
    pub(super) fn show(&mut self, activity: Activity) -> Result<()> {
        match activity {
            Activity::Question if self.lesson.question.is_none() => {
                Err(Error::Conflict(sentence!("server-no-question-asked")))
            }
            Activity::Puzzles if self.lesson.puzzles.is_empty() => {
                Err(Error::Conflict(sentence!("server-no-puzzles-set")))
            }
            Activity::Lessons if self.lesson.lessons.is_empty() => {
                Err(Error::Conflict(sentence!("term-no-lessons-set")))
            }
            _ => {
                let before = std::mem::replace(&mut self.lesson.activity, activity);
                if activity == Activity::Pause && before != Activity::Pause {
                    self.lesson.before_pause = Some(before);
                }
                Ok(())
            }
        }
    }

    /// Asks question `number`, unless it has been asked.
    pub(super) fn ask(&mut self, sql: &mut Sql, number: u32, game: &GameSpec) -> Result<()> {
        if !is_next(number, self.lesson.question.as_ref().map_or(0, |last| last.number))? {
            return Ok(());
        }
        if number > MAX_QUESTIONS {
            return Err(Error::Conflict(sentence!("term-last-question", most = MAX_QUESTIONS)));
        }
        if game.game != self.plan.spec().game {
            return Err(Error::Invalid(sentence!("server-class-plays-ultimate")));
        }
        let replay = replay(game)?;
        if replay.turn().is_none() {
            return Err(Error::Invalid(sentence!("server-position-over")));
        }
        self.file_question(sql)?;
        let (game, at) = (replay.spec(), Some(time::now()));
        self.lesson.question = Some(Question { number, game, revealed: false, at });
        self.pupils.iter_mut().for_each(|pupil| pupil.answer = None);
        self.show(Activity::Question)
    }

    pub(super) fn reveal(&mut self, number: u32) -> Result<()> {
        self.question(number)?.revealed = true;
        Ok(())
    }

    pub(super) fn answer(&mut self, pupil: u32, number: u32, choice: &str) -> Result<()> {
        let question = self.question(number)?;
        let (closed, choice) = (question.revealed, replay(&question.game)?.play(choice)?);
        let pupil = self.pupil_mut(pupil)?;
        if closed && pupil.answer.as_ref() != Some(&choice) {
            return Err(Error::Conflict(sentence!("server-question-closed")));
        }
        (pupil.answer, pupil.is_kept) = (Some(choice), true);
        Ok(())
    }

    fn question(&mut self, number: u32) -> Result<&mut Question> {
        let question = self.lesson.question.as_mut().filter(|it| it.number == number);
        question.ok_or(Error::Conflict(sentence!("server-other-question")))
    }

    /// Sets puzzles. Work belongs to the puzzle, whichever set it was done in.
    pub(super) fn assign(&mut self, sql: &mut Sql, puzzles: Vec<u32>) -> Result<()> {
        if !(1..=MAX_PUZZLES).contains(&puzzles.len()) {
            return Err(Error::Invalid(sentence!("server-puzzle-count", most = MAX_PUZZLES)));
        }
        for (index, number) in puzzles.iter().enumerate() {
            find(*number)?;
            if puzzles[..index].contains(number) {
                return Err(Error::Invalid(sentence!("server-puzzle-twice", number)));
            }
        }
        if puzzles != self.lesson.puzzles {
            self.add_set(
                sql,
                &TermEntry::Puzzles { at: Some(time::now()), puzzles: puzzles.clone() },
            )?;
        }
        let Lesson { puzzles: set, earlier_puzzles: earlier, .. } = &mut self.lesson;
        earlier.insert(0, std::mem::replace(set, puzzles));
        earlier.retain(|it| it != set && !it.is_empty());
        earlier.truncate(MAX_EARLIER_SETS);
        self.fetch_work(sql)?;
        self.show(Activity::Puzzles)
    }

    pub(super) fn assign_lessons(&mut self, sql: &mut Sql, lessons: Vec<String>) -> Result<()> {
        #[derive(serde::Deserialize)]
        struct Named {
            name: String,
        }
        if !(1..=MAX_LESSONS).contains(&lessons.len()) {
            return Err(Error::Invalid(sentence!("term-lesson-count", most = MAX_LESSONS)));
        }
        let course: Vec<Named> = assets::json("learn/lessons.json")?;
        for (index, name) in lessons.iter().enumerate() {
            let lesson = excerpt(name);
            if !course.iter().any(|it| it.name == *name) {
                return Err(Error::Invalid(sentence!("term-no-lesson", lesson)));
            } else if lessons[..index].contains(name) {
                return Err(Error::Invalid(sentence!("term-lesson-twice", lesson)));
            }
        }
        if lessons != self.lesson.lessons {
            self.add_set(sql, &TermEntry::Lessons { at: time::now(), lessons: lessons.clone() })?;
            self.lesson.earlier_lessons = std::mem::replace(&mut self.lesson.lessons, lessons);
            self.fetch_work(sql)?;
        }
        self.show(Activity::Lessons)
    }

    fn add_set(&mut self, sql: &mut Sql, set: &TermEntry) -> Result<()> {
        if self.filed_sets >= MAX_SETS {
            return Err(Error::Conflict(sentence!("term-last-set", most = MAX_SETS)));
        }
        self.file_set(sql, set)
    }

    /// Takes a pupil's word for their work on a lesson, whose steps only the page knows.
    pub(super) fn study(
        &mut self,
        sql: &mut Sql,
        pupil: u32,
        lesson: &str,
        work: Work,
    ) -> Result<()> {
        // A report may cross with the next set.
        if !self.lesson.lessons.iter().chain(&self.lesson.earlier_lessons).any(|it| it == lesson) {
            return Err(Error::Conflict(sentence!("term-lesson-not-set")));
        }
        self.note_work(sql, pupil, lesson, work)
    }

    pub(super) fn solve(
        &mut self,
        sql: &mut Sql,
        pupil: u32,
        puzzle: u32,
        mistakes: u32,
        line: Option<&[String]>,
    ) -> Result<()> {
        // A report may cross with the next set.
        let Lesson { puzzles: set, earlier_puzzles: earlier, .. } = &self.lesson;
        if !earlier.iter().chain([set]).any(|it| it.contains(&puzzle)) {
            return Err(Error::Conflict(sentence!("server-puzzle-not-set")));
        }
        if let Some(line) = line {
            let moves = line.iter().map(|text| text.parse().map_err(Error::invalid));
            if !find(puzzle)?.is_solved_by(&moves.collect::<Result<Vec<_>>>()?) {
                return Err(Error::Invalid(sentence!("server-not-a-solution")));
            }
        }
        self.note_work(sql, pupil, &puzzle.to_string(), (line.is_some(), mistakes))
    }
}

fn find(number: u32) -> Result<&'static Puzzle> {
    Puzzle::numbered(number)
        .ok_or_else(|| Error::Invalid(sentence!("server-no-puzzle-numbered", number)))
}
