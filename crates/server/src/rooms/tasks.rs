//! What a whole class works on together: a question, or some puzzles.

use ninefold_engine::puzzles::Puzzle;

use super::room::{Question, Room};
use super::rounds::is_next;
use crate::api::play::GameSpec;
use crate::api::rooms::{Activity, PuzzleWork};
use crate::error::{Error, Result};
use crate::play::replay;

const MAX_PUZZLES: usize = 20;

impl Room {
    pub(super) fn show(&mut self, activity: Activity) -> Result<()> {
        match activity {
            Activity::Question if self.lesson.question.is_none() => {
                Err(Error::Conflict("No question has been asked."))
            }
            Activity::Puzzles if self.lesson.puzzles.is_empty() => {
                Err(Error::Conflict("No puzzles have been set."))
            }
            _ => {
                self.lesson.activity = activity;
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
            return Err(Error::invalid("A class plays Ultimate Tic-Tac-Toe."));
        }
        let table = replay(game)?;
        if table.turn().is_none() {
            return Err(Error::invalid("The game is over in that position."));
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
            return Err(Error::Conflict("The teacher has closed this question."));
        }
        *answer = Some(choice);
        Ok(())
    }

    fn question(&mut self, number: u32) -> Result<&mut Question> {
        let question = self.lesson.question.as_mut().filter(|it| it.number == number);
        question.ok_or(Error::Conflict("That is not the question that the class has now."))
    }

    /// Sets puzzles. Work on those that were set already is kept.
    pub(super) fn assign(&mut self, puzzles: Vec<u32>) -> Result<()> {
        if !(1..=MAX_PUZZLES).contains(&puzzles.len()) {
            return Err(Error::Invalid(format!("Set from 1 to {MAX_PUZZLES} puzzles.")));
        }
        for (index, number) in puzzles.iter().enumerate() {
            find(*number)?;
            if puzzles[..index].contains(number) {
                return Err(Error::Invalid(format!("Puzzle {number} is there twice.")));
            }
        }
        for pupil in &mut self.pupils {
            for done in std::mem::replace(&mut pupil.puzzles, untried(&puzzles)) {
                match pupil.puzzles.iter_mut().find(|work| work.puzzle == done.puzzle) {
                    Some(work) => *work = done,
                    None => pupil.solved_before += u32::from(done.solved),
                }
            }
        }
        self.lesson.puzzles = puzzles;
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
        let work = self.pupil_mut(pupil)?.puzzles.iter_mut().find(|work| work.puzzle == puzzle);
        let work = work.ok_or(Error::Conflict("That puzzle is not set for the class."))?;
        if let Some(line) = line {
            let moves = line.iter().map(|text| text.parse().map_err(Error::invalid));
            if !find(puzzle)?.is_solved_by(&moves.collect::<Result<Vec<_>>>()?) {
                return Err(Error::invalid("Those moves do not solve the puzzle."));
            }
        }
        if !work.solved {
            (work.solved, work.mistakes) = (line.is_some(), work.mistakes.max(mistakes.min(99)));
        }
        Ok(())
    }
}

fn find(number: u32) -> Result<&'static Puzzle> {
    Puzzle::numbered(number).ok_or_else(|| Error::Invalid(format!("There is no puzzle {number}.")))
}

pub(super) fn untried(puzzles: &[u32]) -> Vec<PuzzleWork> {
    puzzles.iter().map(|&puzzle| PuzzleWork { puzzle, solved: false, mistakes: 0 }).collect()
}
