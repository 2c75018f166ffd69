//! What a whole class works on together: a question, or some puzzles.

use ninefold_api::replay;
use ninefold_engine::puzzles::Puzzle;
use ninefold_words::sentence;

use super::class::{Class, Lesson, Question};
use super::rounds::is_next;
use crate::error::{Error, Result};
use crate::wire::classes::{Activity, PuzzleWork};
use crate::wire::play::GameSpec;

const MAX_PUZZLES: usize = 20;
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
    pub(super) fn ask(&mut self, number: u32, game: &GameSpec) -> Result<()> {
        if !is_next(number, self.lesson.question.as_ref().map_or(0, |last| last.number))? {
            return Ok(());
        }
        if game.game != self.plan.spec().game {
            return Err(Error::Invalid(sentence!("server-class-plays-ultimate")));
        }
        let table = replay(game)?;
        if table.turn().is_none() {
            return Err(Error::Invalid(sentence!("server-position-over")));
        }
        self.lesson.question = Some(Question { number, game: table.spec(), revealed: false });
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
        let answer = &mut self.pupil_mut(pupil)?.answer;
        if closed && answer.as_ref() != Some(&choice) {
            return Err(Error::Conflict(sentence!("server-question-closed")));
        }
        *answer = Some(choice);
        Ok(())
    }

    fn question(&mut self, number: u32) -> Result<&mut Question> {
        let question = self.lesson.question.as_mut().filter(|it| it.number == number);
        question.ok_or(Error::Conflict(sentence!("server-other-question")))
    }

    /// Sets puzzles. Work belongs to the puzzle, whichever set it was done in.
    pub(super) fn assign(&mut self, puzzles: Vec<u32>) -> Result<()> {
        if !(1..=MAX_PUZZLES).contains(&puzzles.len()) {
            return Err(Error::Invalid(sentence!("server-puzzle-count", most = MAX_PUZZLES)));
        }
        for (index, number) in puzzles.iter().enumerate() {
            find(*number)?;
            if puzzles[..index].contains(number) {
                return Err(Error::Invalid(sentence!("server-puzzle-twice", number)));
            }
        }
        let Lesson { puzzles: set, earlier_puzzles: earlier, .. } = &mut self.lesson;
        earlier.insert(0, std::mem::replace(set, puzzles));
        earlier.retain(|it| it != set && !it.is_empty());
        earlier.truncate(MAX_EARLIER_SETS);
        self.show(Activity::Puzzles)
    }

    /// Notes a pupil's work. Once a puzzle is solved, nothing changes it.
    pub(super) fn solve(
        &mut self,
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
        let pupil = self.pupil_mut(pupil)?;
        let before = pupil.work_on(puzzle);
        if !before.solved {
            let mistakes = before.mistakes.max(mistakes.min(99));
            pupil.puzzles.retain(|work| work.puzzle != puzzle);
            pupil.puzzles.push(PuzzleWork { puzzle, solved: line.is_some(), mistakes });
        }
        Ok(())
    }
}

fn find(number: u32) -> Result<&'static Puzzle> {
    Puzzle::numbered(number)
        .ok_or_else(|| Error::Invalid(sentence!("server-no-puzzle-numbered", number)))
}
