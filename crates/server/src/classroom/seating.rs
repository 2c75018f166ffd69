//! Pupils who come and go in the middle of a round. Nobody ever has two of its games.

use super::class::{Board, Class};
use super::results::give_result;
use crate::db::Transaction;
use crate::error::Result;
use crate::live;
use crate::wire::classes::{Attendance, ClassResult, News, NewsKind};

impl Class {
    /// Gives a pupil who has no game in this round the one that was set aside, or a new one if the
    /// round is being played.
    pub(super) fn bring_in(&mut self, tx: &mut Transaction, pupil: u32) -> Result<()> {
        let Some(round) = self.lesson.rounds.last() else { return Ok(()) };
        if self.attendance(pupil) != Attendance::Present || self.board_of(pupil).is_some() {
            return Ok(());
        }
        let is_played = round.boards.is_empty() || self.running().next().is_some();
        let waiting = self.set_aside_for(pupil).find(|board| self.is_free(board.opponent(pupil)));
        match waiting.cloned() {
            Some(board) => self.bring_back(tx, &board),
            None if is_played => self.seat(tx, pupil),
            None => Ok(()),
        }
    }

    /// Takes a pupil out of their running game, unless they have moved in it.
    pub(super) fn sit_out(&mut self, tx: &mut Transaction, pupil: u32) -> Result<()> {
        let Some(board) = self.running_board_of(pupil) else { return Ok(()) };
        if has_moved(tx, &board, pupil)? {
            return Ok(());
        }
        self.call_off(tx, &board)?;
        self.seat_opponent(tx, &board, pupil, NewsKind::OpponentOut)
    }

    /// Takes a pupil out of their running game, which is set aside for them if it has any moves.
    pub(super) fn send_out(&mut self, tx: &mut Transaction, pupil: u32) -> Result<()> {
        let Some(board) = self.running_board_of(pupil) else { return Ok(()) };
        self.call_off(tx, &board)?;
        if live::store::load(tx, &board.game)?.movers.is_empty() {
            return self.seat_opponent(tx, &board, pupil, NewsKind::OpponentOut);
        }
        self.latest_round().set_aside.push(board.clone());
        self.seat_opponent(tx, &board, pupil, NewsKind::SetAside)
    }

    /// Says why a pupil's game has changed, when it had `ply` moves.
    pub(super) fn tell(&mut self, pupil: u32, kind: NewsKind, ply: usize) -> Result<()> {
        self.pupil_mut(pupil)?.news = Some(News { kind, ply: ply as u32 });
        Ok(())
    }

    pub(super) fn running_board_of(&self, pupil: u32) -> Option<Board> {
        self.board_of(pupil).filter(|board| self.result(board).is_none()).cloned()
    }

    fn set_aside_for(&self, pupil: u32) -> impl Iterator<Item = &Board> {
        self.set_aside().iter().filter(move |board| board.seat_of(pupil).is_some())
    }

    /// Whether an opponent can go back to a game at no cost to a result or a classmate.
    fn is_free(&self, opponent: Option<u32>) -> bool {
        let Some(pupil) = opponent else { return true };
        let is_pastime = |it: &Board| it.opponent(pupil).is_none() && self.result(it).is_none();
        self.attendance(pupil) != Attendance::Removed && self.board_of(pupil).is_none_or(is_pastime)
    }

    fn bring_back(&mut self, tx: &mut Transaction, board: &Board) -> Result<()> {
        for &pupil in board.pupils.iter().flatten() {
            if let Some(meanwhile) = self.running_board_of(pupil) {
                self.call_off(tx, &meanwhile)?;
            }
            self.latest_round().set_aside.retain(|it| it.seat_of(pupil).is_none());
        }
        self.latest_round().boards.push(board.clone());
        self.reopen(tx, board)
    }

    fn seat_opponent(
        &mut self,
        tx: &mut Transaction,
        board: &Board,
        gone: u32,
        news: NewsKind,
    ) -> Result<()> {
        let present = |&pupil: &u32| self.attendance(pupil) == Attendance::Present;
        let Some(opponent) = board.opponent(gone).filter(present) else { return Ok(()) };
        self.seat(tx, opponent)?;
        self.tell(opponent, news, 0)
    }

    /// Pairs a pupil with one who was given the computer and has not moved yet, or else with the
    /// computer.
    fn seat(&mut self, tx: &mut Transaction, pupil: u32) -> Result<()> {
        let partner = self.find_partner(tx, pupil)?;
        if let Some(board) = partner.and_then(|partner| self.running_board_of(partner)) {
            self.call_off(tx, &board)?;
        }
        self.start_game(tx, self.history().choose_sides([Some(pupil), partner], &mut rand::rng()))?;
        partner.map_or(Ok(()), |partner| self.tell(partner, NewsKind::Classmate, 0))
    }

    fn find_partner(&self, tx: &mut Transaction, pupil: u32) -> Result<Option<u32>> {
        // Whoever may be called back to another game plays only the computer.
        let may_pair = |it| {
            self.attendance(it) == Attendance::Present && self.set_aside_for(it).next().is_none()
        };
        let history = self.history();
        for board in self.running() {
            if let [Some(other), None] | [None, Some(other)] = board.pupils
                && may_pair(pupil)
                && may_pair(other)
                && history.meetings(Some(pupil), Some(other)) == 0
                && !has_moved(tx, board, other)?
            {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }

    /// Takes a running game out of its round.
    fn call_off(&mut self, tx: &mut Transaction, board: &Board) -> Result<()> {
        self.latest_round().boards.retain(|it| it != board);
        give_result(tx, &board.game, ClassResult::CalledOff)
    }
}

fn has_moved(tx: &mut Transaction, board: &Board, pupil: u32) -> Result<bool> {
    let seats = live::store::load(tx, &board.game)?.seats;
    Ok(board.seat_of(pupil).is_some_and(|seat| seats[usize::from(seat)].has_moved))
}
