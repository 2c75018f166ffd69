//! A classroom as each person sees it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ninefold_api::replay;

use super::class::{Board, Claim, Class, Pupil};
use super::store;
use crate::codes;
use crate::db::Sql;
use crate::error::Result;
use crate::http::LinkBase;
use crate::ids::PlayerId;
use crate::wire::classes::{
    Activity, Attendance, ClaimRow, ClaimStage, ClaimView, ClassGame, ClassScore, ClassSummary,
    ClassView, PupilRow, PupilView, QuestionView, TeacherView, Votes,
};

/// The classes that a player teaches or has joined, the last used first.
pub(crate) fn summaries(sql: &mut Sql, player: &PlayerId) -> Result<Vec<ClassSummary>> {
    let summary = |class: Class| ClassSummary {
        nickname: class
            .pupil_of(player)
            .filter(|_| class.teacher != *player)
            .map(|it| it.name.clone()),
        pupils: class.members().count() as u32,
        created_at: class.created_at,
        id: class.id,
        title: class.title,
    };
    let ids = store::classes_of(sql, player)?;
    let classes = ids.iter().map(|id| store::load(sql, id)).collect::<Result<Vec<_>>>()?;
    Ok(classes.into_iter().filter(|class| class.claim_of(player).is_none()).map(summary).collect())
}

impl Class {
    pub(crate) fn view(&self, player: Option<&PlayerId>, base: &LinkBase) -> Result<ClassView> {
        let title = self.title.clone();
        Ok(match player.and_then(|player| self.pupil_of(player)) {
            _ if player == Some(&self.teacher) => {
                ClassView::Teacher(self.teacher_view(base)?.into())
            }
            Some(pupil) if pupil.attendance == Attendance::Removed => ClassView::Removed { title },
            Some(pupil) => ClassView::Pupil(self.pupil_view(pupil)?.into()),
            None => {
                let claim = player.and_then(|player| self.claim_of(player));
                ClassView::Visitor {
                    title,
                    claim: claim.map(|it| self.claim_view(it)).transpose()?,
                }
            }
        })
    }

    fn claim_view(&self, claim: &Claim) -> Result<ClaimView> {
        Ok(ClaimView { name: self.pupil(claim.pupil)?.name.clone(), stage: claim.stage })
    }

    fn teacher_view(&self, base: &LinkBase) -> Result<TeacherView> {
        let ranked =
            self.standings().into_iter().map(|it| self.row(it.pupil, Some(it.rank), it.score));
        let removed = self.pupils.iter().filter(|pupil| pupil.attendance == Attendance::Removed);
        let game = |board: &Board| ClassGame {
            game: board.game.clone(),
            pupils: board.pupils,
            result: self.result(board),
            resumable: self.is_resumable(board),
        };
        let waiting = self.claims.iter().filter(|claim| claim.stage == ClaimStage::Waiting);
        let rounds = self.lesson.rounds.iter();
        Ok(TeacherView {
            id: self.id.clone(),
            title: self.title.clone(),
            invitation: codes::invitation(base, &self.code),
            locked: self.locked,
            hints: self.lesson.hints,
            activity: self.lesson.activity,
            after_pause: self.lesson.before_pause.unwrap_or(Activity::Games),
            plan: self.plan.clone(),
            rules: replay(&self.plan.spec())?.rules(),
            pupils: ranked
                .chain(removed.map(|it| self.row(it, None, ClassScore::default())))
                .collect(),
            claims: waiting.map(|it| ClaimRow { number: it.number, pupil: it.pupil }).collect(),
            rounds: rounds.map(|round| round.boards.iter().map(game).collect()).collect(),
            question: self.question_view(true)?,
            puzzles: self.lesson.puzzles.clone(),
            earlier_puzzles: self.lesson.earlier_puzzles.clone(),
        })
    }

    fn pupil_view(&self, pupil: &Pupil) -> Result<PupilView> {
        let board = self.board_of(pupil.number);
        let playing = board.is_some_and(|board| self.result(board).is_none());
        let is_asked = self.lesson.activity == Activity::Question;
        Ok(PupilView {
            title: self.title.clone(),
            hints: self.lesson.hints,
            activity: self.lesson.activity,
            you: self.row(pupil, None, self.scores().remove(&pupil.number).unwrap_or_default()),
            round: self.lesson.rounds.len() as u32,
            game: board.map(|board| board.game.clone()),
            playing,
            news: pupil.news.filter(|_| playing),
            question: if is_asked { self.question_view(false)? } else { None },
        })
    }

    fn question_view(&self, for_teacher: bool) -> Result<Option<QuestionView>> {
        let Some(question) = &self.lesson.question else { return Ok(None) };
        Ok(Some(QuestionView {
            number: question.number,
            view: replay(&question.game)?.view(),
            revealed: question.revealed,
            tally: if for_teacher || question.revealed { self.tally() } else { Vec::new() },
        }))
    }

    fn tally(&self) -> Vec<Votes> {
        let mut counts = BTreeMap::<String, u32>::new();
        for answer in self.members().filter_map(|pupil| pupil.answer.clone()) {
            *counts.entry(answer).or_default() += 1;
        }
        let mut tally: Vec<_> =
            counts.into_iter().map(|(choice, count)| Votes { choice, count }).collect();
        tally.sort_by_key(|votes| Reverse(votes.count));
        tally
    }

    fn row(&self, pupil: &Pupil, rank: Option<u32>, score: ClassScore) -> PupilRow {
        PupilRow {
            number: pupil.number,
            name: pupil.name_in_english(),
            name_worded: pupil.label(),
            attendance: pupil.attendance,
            rank,
            score,
            answer: pupil.answer.clone(),
            puzzles: self.lesson.puzzles.iter().map(|&puzzle| pupil.work_on(puzzle)).collect(),
        }
    }
}
