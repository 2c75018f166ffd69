//! Starting and ending a room's games.

use ninefold_rules::{Game as _, Player as Mark, Position, WinRule};

use super::pairing::{self, History, Pair};
use super::room::{Board, Room, Round};
use super::store;
use crate::api::live::{Ending, Origin};
use crate::api::play::GameSpec;
use crate::api::rooms::{Activity, Attendance, RoomResult, RoundPlan};
use crate::db::Transaction;
use crate::error::{Error, Result};
use crate::live::{self, Game, NewGame, Seat};
use crate::play::replay;

const MAX_ROUNDS: usize = 100;

impl RoundPlan {
    pub(super) fn spec(&self) -> GameSpec {
        GameSpec { rules: self.rules.clone(), ..GameSpec::default() }
    }
}

impl Room {
    pub(super) fn set_plan(&mut self, plan: RoundPlan) -> Result<()> {
        plan.clock.map(live::check_clock).transpose()?;
        Seat::computer(plan.level)?;
        self.plan = RoundPlan { rules: replay(&plan.spec())?.spec().rules, ..plan };
        Ok(())
    }

    /// Starts round `number`, unless it has been started.
    pub(super) fn pair(&mut self, tx: &mut Transaction, number: u32) -> Result<()> {
        let begun = self.lesson.rounds.len();
        if !is_next(number, begun as u32)? {
            return Ok(());
        }
        if begun >= MAX_ROUNDS {
            return Err(Error::Conflict("A class can play 100 rounds. Open a new one."));
        }
        self.finish(tx, begun as u32)?;
        let scores = self.scores();
        let half_points = |pupil| scores.get(&pupil).map_or(0, |it| (it.points * 2.0) as i64);
        let present = self.class().filter(|pupil| pupil.attendance == Attendance::Present);
        let pupils: Vec<_> = present.map(|it| (it.number, half_points(it.number))).collect();
        if pupils.is_empty() {
            return Err(Error::Conflict("There is nobody to pair yet."));
        }
        let pairs = pairing::pair(self.plan.pairing, &pupils, &self.history(), &mut rand::rng());
        self.lesson.activity = Activity::Games;
        self.lesson.rounds.push(Round { plan: self.plan.clone(), boards: Vec::new() });
        pairs.into_iter().try_for_each(|pair| self.start_game(tx, pair))
    }

    /// Ends the unfinished games of round `number`.
    pub(super) fn finish(&mut self, tx: &mut Transaction, number: u32) -> Result<()> {
        if number as usize != self.lesson.rounds.len() {
            return Ok(());
        }
        for board in self.running() {
            let result = verdict(&live::store::load(tx, &board.game)?)?;
            end_game(tx, &board.game, result)?;
        }
        store::read_results(tx, self)
    }

    pub(super) fn decide(
        &mut self,
        tx: &mut Transaction,
        game: &str,
        result: RoomResult,
    ) -> Result<()> {
        let board = self.boards().find(|board| board.game == game);
        match self.result(board.ok_or(Error::NotFound("game in this class"))?) {
            None => end_game(tx, game, result)?,
            Some(stands) if stands == result => {}
            Some(_) => return Err(Error::Conflict("The game is over.")),
        }
        store::read_results(tx, self)
    }

    /// Brings the running games in line with the lesson: its hints, and whether games are on.
    pub(super) fn supervise(&self, tx: &mut Transaction) -> Result<()> {
        self.running().try_for_each(|board| self.supervise_game(tx, &board.game))
    }

    fn supervise_game(&self, tx: &mut Transaction, game: &str) -> Result<()> {
        live::store::amend(tx, game, |game, now| {
            game.hints = self.lesson.hints;
            game.pause(self.lesson.activity != Activity::Games, now);
        })
    }

    /// Gives a game to a pupil who has none in a round that is being played.
    pub(super) fn seat_latecomer(&mut self, tx: &mut Transaction, pupil: u32) -> Result<()> {
        let is_seated = self.latest_boards().iter().any(|board| board.seat_of(pupil).is_some());
        if is_seated || self.running().next().is_none() { Ok(()) } else { self.seat(tx, pupil) }
    }

    /// Calls off a pupil's running game, and finds another for their opponent.
    pub(super) fn unseat(&mut self, tx: &mut Transaction, pupil: u32) -> Result<()> {
        let board = self.running().find(|board| board.seat_of(pupil).is_some());
        let Some(board) = board.cloned() else { return Ok(()) };
        self.drop_board(tx, &board)?;
        let opponent = board.pupils.into_iter().flatten().find(|&other| other != pupil);
        opponent.map_or(Ok(()), |opponent| self.seat(tx, opponent))
    }

    /// Pairs a pupil with one who was given the computer and has not moved yet, or else with the
    /// computer.
    fn seat(&mut self, tx: &mut Transaction, pupil: u32) -> Result<()> {
        if self.pupil(pupil)?.attendance != Attendance::Present {
            return Ok(());
        }
        let mut opponent = None;
        for board in self.running().cloned().collect::<Vec<_>>() {
            let (seat, other) = match board.pupils {
                [Some(other), None] => (0, other),
                [None, Some(other)] => (1, other),
                _ => continue,
            };
            if self.pupil(other)?.attendance == Attendance::Present
                && self.history().meetings(Some(pupil), Some(other)) == 0
                && !live::store::load(tx, &board.game)?.seats[seat].has_moved
            {
                self.drop_board(tx, &board)?;
                opponent = Some(other);
                break;
            }
        }
        self.start_game(tx, self.history().choose_sides([Some(pupil), opponent], &mut rand::rng()))
    }

    /// Calls a game of the latest round off, and leaves no trace of it in the round.
    fn drop_board(&mut self, tx: &mut Transaction, board: &Board) -> Result<()> {
        self.lesson.rounds.iter_mut().for_each(|round| round.boards.retain(|it| it != board));
        end_game(tx, &board.game, RoomResult::CalledOff)
    }

    /// Adds a game to the latest round.
    fn start_game(&mut self, tx: &mut Transaction, pupils: Pair) -> Result<()> {
        let latest = self.lesson.rounds.len() - 1;
        let plan = &self.lesson.rounds[latest].plan;
        let seat = |entrant: Option<u32>| match entrant {
            Some(number) => self.pupil(number).map(|pupil| Seat {
                player: pupil.player.clone(),
                name: Some(pupil.name.clone()),
                ..Seat::default()
            }),
            None => Seat::computer(plan.level),
        };
        let new = NewGame {
            spec: plan.spec(),
            seats: pupils.into_iter().map(seat).collect::<Result<_>>()?,
            clock: plan.clock,
            origin: Origin::Room,
            room: Some(self.id.clone()),
            hints: self.lesson.hints,
        };
        let game = live::store::create(tx, new)?.id;
        if self.lesson.activity != Activity::Games {
            self.supervise_game(tx, &game)?;
        }
        self.lesson.rounds[latest].boards.push(Board { game, pupils });
        Ok(())
    }

    fn history(&self) -> History {
        let mut history = History::default();
        let played = self.boards().filter(|it| self.result(it) != Some(RoomResult::CalledOff));
        played.for_each(|board| history.add(board.pupils));
        history
    }
}

/// Whether `number` follows `last`. An earlier one is a request that has been answered already.
pub(super) fn is_next(number: u32, last: u32) -> Result<bool> {
    if number == 0 || number > last + 1 {
        return Err(Error::Invalid(format!("The next number is {}.", last + 1)));
    }
    Ok(number > last)
}

fn end_game(tx: &mut Transaction, game: &str, result: RoomResult) -> Result<()> {
    let (how, winner) = match result {
        RoomResult::X => (Ending::Adjudication, Some(0)),
        RoomResult::O => (Ending::Adjudication, Some(1)),
        RoomResult::Draw => (Ending::Adjudication, None),
        RoomResult::CalledOff => (Ending::Aborted, None),
    };
    live::store::amend(tx, game, |game, now| game.finish(how, winner, now))
}

/// The result of a game that has to stop, by a count that children can check: of small boards, or
/// of lines where lines win.
fn verdict(game: &Game) -> Result<RoomResult> {
    if !game.has_begun() {
        return Ok(RoomResult::CalledOff);
    }
    let rules = game.spec.rules.parse().map_err(Error::internal)?;
    let position =
        Position::from_text(rules, &game.table()?.position()).map_err(Error::internal)?;
    let counts = match position.rules().win() {
        WinRule::Lines => position.line_counts(),
        _ => position.board_counts(),
    };
    Ok(match counts[Mark::X].cmp(&counts[Mark::O]) {
        std::cmp::Ordering::Greater => RoomResult::X,
        std::cmp::Ordering::Less => RoomResult::O,
        std::cmp::Ordering::Equal => RoomResult::Draw,
    })
}
