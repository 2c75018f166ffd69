//! The results that a teacher gives, corrects and takes back.

use ninefold_rules::{Game as _, Player as Mark, WinRule};
use ninefold_words::sentence;

use super::class::{Board, Class};
use super::store;
use crate::db::Transaction;
use crate::error::{Error, Result};
use crate::ids::GameId;
use crate::live::{self, Game};
use crate::wire::classes::{Attendance, ClassResult, NewsKind};
use crate::wire::live::Ending;

impl Class {
    /// Ends the unfinished games of round `number`.
    pub(super) fn finish(&mut self, tx: &mut Transaction, number: u32) -> Result<()> {
        if number == 0 || number != self.rounds_begun() {
            return Ok(());
        }
        self.latest_round().set_aside.clear();
        for board in self.running().cloned().collect::<Vec<_>>() {
            let result = verdict(&live::store::load(tx, &board.game)?)?;
            self.stop(tx, &board, result)?;
        }
        store::read_results(tx, self)
    }

    /// Gives a game of any round this result, whether or not it has one.
    pub(super) fn decide(
        &mut self,
        tx: &mut Transaction,
        game: &GameId,
        result: ClassResult,
    ) -> Result<()> {
        let board = self.board(tx, game)?;
        match self.result(&board) {
            None => self.stop(tx, &board, result)?,
            Some(stands) if stands == result => {}
            Some(_) => give_result(tx, game, result)?,
        }
        store::read_results(tx, self)?;
        if !self.recalled.is_empty() {
            self.recount();
        }
        Ok(())
    }

    /// Lets a game that the teacher has stopped go on.
    pub(super) fn resume(&mut self, tx: &mut Transaction, game: &GameId) -> Result<()> {
        let board = self.board(tx, game)?;
        if self.result(&board).is_none() {
            Ok(())
        } else if self.is_resumable(&board) {
            self.reopen(tx, &board)
        } else {
            Err(Error::Conflict(sentence!("server-cannot-resume")))
        }
    }

    pub(super) fn is_resumable(&self, board: &Board) -> bool {
        let is_removed = |&pupil| self.attendance(pupil) == Attendance::Removed;
        board.stopped
            && self.latest_boards().contains(board)
            && !board.pupils.iter().flatten().any(is_removed)
    }

    /// Takes the result off a game of the latest round, and brings it up to date with the class.
    pub(super) fn reopen(&mut self, tx: &mut Transaction, board: &Board) -> Result<()> {
        let game = live::store::load(tx, &board.game)?;
        let turn = game.replay()?.turn();
        live::store::amend(tx, &board.game, |game, now| game.reopen(turn, now))?;
        self.results.remove(&board.game);
        self.note_stopped(board, false);
        self.supervise_game(tx, &board.game)?;
        for &pupil in board.pupils.iter().flatten() {
            self.update_seats(tx, pupil)?;
            self.tell(pupil, NewsKind::Resumed, game.movers.len())?;
        }
        Ok(())
    }

    fn stop(&mut self, tx: &mut Transaction, board: &Board, result: ClassResult) -> Result<()> {
        self.note_stopped(board, true);
        give_result(tx, &board.game, result)
    }

    fn note_stopped(&mut self, board: &Board, stopped: bool) {
        let boards = self.latest_round().boards.iter_mut();
        boards.filter(|it| it.game == board.game).for_each(|it| it.stopped = stopped);
    }

    fn board(&mut self, tx: &mut Transaction, game: &GameId) -> Result<Board> {
        if !self.latest_boards().iter().any(|board| board.game == *game) {
            self.recall_rounds(tx)?;
        }
        let board = self.rounds().flat_map(|round| &round.boards).find(|board| board.game == *game);
        board.cloned().ok_or(Error::NotFound(sentence!("server-no-class-game")))
    }
}

pub(super) fn give_result(tx: &mut Transaction, game: &GameId, result: ClassResult) -> Result<()> {
    let winner = match result {
        ClassResult::X => Some(0),
        ClassResult::O => Some(1),
        ClassResult::Draw | ClassResult::CalledOff => None,
    };
    let on_the_board = live::store::load(tx, game)?.replay()?.result();
    let how = match on_the_board.map(|it| it.winner().map(|seat| seat.index() as u8)) {
        _ if result == ClassResult::CalledOff => Ending::Aborted,
        Some(won) if won == winner => Ending::Board,
        _ => Ending::Adjudication,
    };
    live::store::amend(tx, game, |game, now| game.overrule(how, winner, now))
}

/// The result of a game that has to stop, by a count that children can check: of small boards, or
/// of lines where lines win.
fn verdict(game: &Game) -> Result<ClassResult> {
    if !game.has_begun() {
        return Ok(ClassResult::CalledOff);
    }
    let record = game.replay()?.ultimate();
    let position = record.ok_or_else(|| Error::internal("a class plays another game"))?.end();
    let counts = match position.rules().win() {
        WinRule::Lines => position.line_counts(),
        _ => position.board_counts(),
    };
    Ok(match counts[Mark::X].cmp(&counts[Mark::O]) {
        std::cmp::Ordering::Greater => ClassResult::X,
        std::cmp::Ordering::Less => ClassResult::O,
        std::cmp::Ordering::Equal => ClassResult::Draw,
    })
}
