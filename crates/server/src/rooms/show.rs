//! A classroom as each person sees it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use ninefold_api::replay;

use super::room::{Board, Claim, Pupil, Room};
use super::store;
use crate::api::rooms::{
    Activity, Attendance, ClaimRow, ClaimStage, ClaimView, PupilRow, PupilView, QuestionView,
    RoomGame, RoomScore, RoomSummary, RoomView, TeacherView, Votes,
};
use crate::codes;
use crate::db::Sql;
use crate::error::Result;

/// The rooms that a player teaches or has joined, the last used first.
pub(crate) fn summaries(sql: &mut Sql, player: &str) -> Result<Vec<RoomSummary>> {
    let summary = |room: Room| RoomSummary {
        nickname: room
            .pupil_of(player)
            .filter(|_| room.teacher != player)
            .map(|it| it.name.clone()),
        pupils: room.class().count() as u32,
        created_at: room.created_at,
        id: room.id,
        title: room.title,
    };
    let ids = store::rooms_of(sql, player)?;
    let rooms = ids.iter().map(|id| store::load(sql, id)).collect::<Result<Vec<_>>>()?;
    Ok(rooms.into_iter().filter(|room| room.claim_of(player).is_none()).map(summary).collect())
}

impl Room {
    /// `link_base` comes from [`crate::http::Site::link_base`].
    pub(super) fn view(&self, player: Option<&str>, link_base: &str) -> Result<RoomView> {
        let title = self.title.clone();
        Ok(match player.and_then(|player| self.pupil_of(player)) {
            _ if player == Some(&self.teacher) => {
                RoomView::Teacher(self.teacher_view(link_base)?.into())
            }
            Some(pupil) if pupil.attendance == Attendance::Removed => RoomView::Removed { title },
            Some(pupil) => RoomView::Pupil(self.pupil_view(pupil)?.into()),
            None => {
                let claim = player.and_then(|player| self.claim_of(player));
                RoomView::Visitor { title, claim: claim.map(|it| self.claim_view(it)).transpose()? }
            }
        })
    }

    fn claim_view(&self, claim: &Claim) -> Result<ClaimView> {
        Ok(ClaimView { name: self.pupil(claim.pupil)?.name.clone(), stage: claim.stage })
    }

    fn teacher_view(&self, link_base: &str) -> Result<TeacherView> {
        let ranked =
            self.standings().into_iter().map(|it| self.row(it.pupil, Some(it.rank), it.score));
        let removed = self.pupils.iter().filter(|pupil| pupil.attendance == Attendance::Removed);
        let game = |board: &Board| RoomGame {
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
            invitation: codes::invitation(link_base, &self.code),
            locked: self.locked,
            hints: self.lesson.hints,
            activity: self.lesson.activity,
            after_pause: self.lesson.before_pause.unwrap_or(Activity::Games),
            plan: self.plan.clone(),
            rules: replay(&self.plan.spec())?.rules(),
            pupils: ranked
                .chain(removed.map(|it| self.row(it, None, RoomScore::default())))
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
        for answer in self.class().filter_map(|pupil| pupil.answer.clone()) {
            *counts.entry(answer).or_default() += 1;
        }
        let mut tally: Vec<_> =
            counts.into_iter().map(|(choice, count)| Votes { choice, count }).collect();
        tally.sort_by_key(|votes| Reverse(votes.count));
        tally
    }

    fn row(&self, pupil: &Pupil, rank: Option<u32>, score: RoomScore) -> PupilRow {
        PupilRow {
            number: pupil.number,
            name: pupil.name.clone(),
            attendance: pupil.attendance,
            rank,
            score,
            answer: pupil.answer.clone(),
            puzzles: self.lesson.puzzles.iter().map(|&puzzle| pupil.work_on(puzzle)).collect(),
        }
    }
}
