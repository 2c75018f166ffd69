//! What a teacher and a pupil may ask of a class.

use super::class::Class;
use crate::db::Transaction;
use crate::error::Result;
use crate::ids::PlayerId;
use crate::time;
use crate::wire::classes::{PupilAction, TeacherAction};

impl Class {
    pub(crate) fn teach(
        &mut self,
        tx: &mut Transaction,
        asker: &PlayerId,
        action: TeacherAction,
    ) -> Result<()> {
        self.require_teacher(asker)?;
        let before = (self.lesson.activity, self.lesson.hints);
        match action {
            TeacherAction::Plan { plan } => self.set_plan(plan)?,
            TeacherAction::Pair { round } => self.pair(tx, round)?,
            TeacherAction::Finish { round } => self.finish(tx, round)?,
            TeacherAction::Decide { game, result } => self.decide(tx, &game, result)?,
            TeacherAction::Resume { game } => self.resume(tx, &game)?,
            TeacherAction::Hints { on } => self.lesson.hints = on,
            TeacherAction::Lock { on } => self.locked = on,
            TeacherAction::Rename { pupil, name } => self.rename(tx, pupil, &name)?,
            TeacherAction::Mark { pupil, attendance } => self.mark(tx, pupil, attendance)?,
            TeacherAction::Admit { claim, granted } => self.answer_claim(tx, claim, granted)?,
            TeacherAction::Ask { number, game } => self.ask(tx, number, &game)?,
            TeacherAction::Reveal { number } => self.reveal(number)?,
            TeacherAction::Assign { puzzles } => self.assign(tx, puzzles)?,
            TeacherAction::AssignLessons { lessons } => self.assign_lessons(tx, lessons)?,
            TeacherAction::Show { activity } => self.show(activity)?,
            TeacherAction::Enrol { names } => self.enrol(&names)?,
            TeacherAction::ForgetPicture { pupil } => self.forget_picture(pupil)?,
            TeacherAction::Noted => self.alerts.clear(),
            TeacherAction::Dismiss => self.dismiss(tx)?,
        }
        if before == (self.lesson.activity, self.lesson.hints) {
            Ok(())
        } else {
            self.supervise(tx)
        }
    }

    /// The code of a `join` or a `knock` is for the caller to check.
    pub(crate) fn attend(
        &mut self,
        tx: &mut Transaction,
        asker: &PlayerId,
        action: PupilAction,
    ) -> Result<()> {
        if let Ok(number) = self.require_pupil(asker) {
            self.pupil_mut(number)?.active_at = time::now();
        }
        match action {
            PupilAction::Join { name, .. } => self.join(tx, asker, &name),
            PupilAction::Knock { name, .. } => self.knock(tx, asker, &name),
            PupilAction::Claim => self.confirm_claim(asker),
            PupilAction::Answer { number, choice } => {
                self.answer(self.require_pupil(asker)?, number, &choice)
            }
            PupilAction::Solve { puzzle, mistakes, line } => {
                self.solve(tx, self.require_pupil(asker)?, puzzle, mistakes, line.as_deref())
            }
            PupilAction::Study { lesson, mistakes, solved } => {
                self.study(tx, self.require_pupil(asker)?, &lesson, (solved, mistakes))
            }
            PupilAction::Guess { picture } => self.guess(tx, asker, picture),
            PupilAction::Choose { picture } => {
                self.choose_picture(self.require_pupil(asker)?, picture)
            }
            PupilAction::Leave => self.leave(tx, asker),
            PupilAction::HandOn => self.hand_on(tx, asker),
        }
    }
}
