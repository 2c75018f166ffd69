//! One pair of running engines, started again whenever a fault or the protocol demands it.

use std::time::Duration;

use crate::bot::{Allowance, Bot};
use crate::codingame::CodinGameBot;
use crate::entrant::{Entrant, Protocol};
use crate::error::MatchError;
use crate::fault::{Fault, FaultKind};
use crate::process::{Log, Process};
use crate::ugi::UgiBot;

/// A place where games are played, one after another.
pub(crate) struct Station<'a> {
    pub(crate) entrants: &'a [Entrant; 2],
    /// The UGI options that name the game and its rules.
    of_match: &'a [(&'a str, String)],
    allowance: Allowance,
    log: Log,
    bots: [Option<Box<dyn Bot>>; 2],
}

impl<'a> Station<'a> {
    pub(crate) fn new(
        entrants: &'a [Entrant; 2],
        of_match: &'a [(&'a str, String)],
        allowance: Allowance,
        log: Log,
    ) -> Self {
        Self { entrants, of_match, allowance, log, bots: [None, None] }
    }

    /// How long an answer may take when the engine has been given `time`.
    pub(crate) fn allowance(&self, time: Option<Duration>) -> Allowance {
        Allowance { time, ..self.allowance }
    }

    /// Starts an engine for the first time, and returns its name. One that fails now would lose
    /// every game, so that is an error and not a forfeit.
    pub(crate) fn introduce(&mut self, side: usize) -> Result<String, MatchError> {
        let entrant = &self.entrants[side];
        let refuse = |reason| MatchError::Start { program: entrant.program.clone(), reason };
        entrant.check().map_err(refuse)?;
        let bot = self.bot(side).map_err(|fault| match fault.kind {
            FaultKind::Hang => {
                refuse(fault.detail + "; a CodinGame bot needs the setting protocol=codingame")
            }
            _ => refuse(fault.detail),
        })?;
        Ok(entrant.name(bot.name()))
    }

    /// The engine of a side, started if need be.
    pub(crate) fn bot(&mut self, side: usize) -> Result<&mut dyn Bot, Fault> {
        let bot = match self.bots[side].take() {
            Some(bot) => bot,
            None => self.start(side)?,
        };
        Ok(self.bots[side].insert(bot).as_mut())
    }

    /// Ends the engines that cannot be used again: one that was `at_fault`, and those made for one game.
    pub(crate) fn end_game(&mut self, at_fault: Option<usize>) {
        for (side, bot) in self.bots.iter_mut().enumerate() {
            *bot = bot.take().filter(|_| at_fault != Some(side)).and_then(Bot::end_game);
        }
    }

    fn start(&self, side: usize) -> Result<Box<dyn Bot>, Fault> {
        let entrant = &self.entrants[side];
        let label = format!("{}{}", self.log.label, ["a", "b"][side]);
        let log = Log { label, ..self.log.clone() };
        let process = Process::start(&entrant.program, &entrant.arguments, log)
            .map_err(|error| Fault::new(FaultKind::Crash, error.to_string()))?;
        Ok(match entrant.protocol {
            Protocol::CodinGame => Box::new(CodinGameBot::new(process)),
            Protocol::Ugi => {
                let mut bot = UgiBot::greet(process, entrant.limit, self.allowance)?;
                bot.configure(self.of_match, entrant)?;
                Box::new(bot)
            }
        })
    }
}

impl Drop for Station<'_> {
    fn drop(&mut self) {
        self.bots.iter_mut().filter_map(Option::take).for_each(Bot::dismiss);
    }
}
