//! A classroom as each person sees it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::room::{Board, Pupil, Room};
use super::store;
use crate::api::rooms::{
    Activity, Attendance, PupilRow, PupilView, QuestionView, RoomGame, RoomScore, RoomSummary,
    RoomView, TeacherView, Votes,
};
use crate::codes;
use crate::db::Sql;
use crate::error::Result;
use crate::play::replay;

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
    store::rooms_of(sql, player)?.iter().map(|id| store::load(sql, id).map(summary)).collect()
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
            None => RoomView::Visitor { title },
        })
    }

    fn teacher_view(&self, link_base: &str) -> Result<TeacherView> {
        let ranked = self.standings().into_iter().map(|it| it.pupil.row(Some(it.rank), it.score));
        let removed = self.pupils.iter().filter(|pupil| pupil.attendance == Attendance::Removed);
        let game = |board: &Board| RoomGame {
            game: board.game.clone(),
            pupils: board.pupils,
            result: self.result(board),
        };
        let rounds = self.lesson.rounds.iter();
        Ok(TeacherView {
            id: self.id.clone(),
            title: self.title.clone(),
            invitation: codes::invitation(link_base, &self.code),
            locked: self.locked,
            hints: self.lesson.hints,
            activity: self.lesson.activity,
            plan: self.plan.clone(),
            rules: replay(&self.plan.spec())?.rules(),
            pupils: ranked.chain(removed.map(|it| it.row(None, RoomScore::default()))).collect(),
            rounds: rounds.map(|round| round.boards.iter().map(game).collect()).collect(),
            question: self.question_view(true)?,
            puzzles: self.lesson.puzzles.clone(),
        })
    }

    fn pupil_view(&self, pupil: &Pupil) -> Result<PupilView> {
        let board = self.latest_boards().iter().find(|board| board.seat_of(pupil.number).is_some());
        let is_asked = self.lesson.activity == Activity::Question;
        Ok(PupilView {
            title: self.title.clone(),
            hints: self.lesson.hints,
            activity: self.lesson.activity,
            you: pupil.row(None, self.scores().remove(&pupil.number).unwrap_or_default()),
            round: self.lesson.rounds.len() as u32,
            game: board.map(|board| board.game.clone()),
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
}

impl Pupil {
    fn row(&self, rank: Option<u32>, score: RoomScore) -> PupilRow {
        let Self { number, name, attendance, answer, puzzles, .. } = self.clone();
        PupilRow { number, name, attendance, rank, score, answer, puzzles }
    }
}
