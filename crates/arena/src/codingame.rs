//! The referee's side of CodinGame's protocol.
//!
//! The protocol has no way to set a position. A bot is led through an opening by being offered a
//! single move on each of its turns, which works for the bots that choose from their list.

use std::time::Duration;

use ninefold_rules::{Game, Move, MoveRule, Position, Record, RuleSet, excerpt};

use crate::bot::{Allowance, Answer, Bot, NewGame, Turn};
use crate::fault::{Fault, FaultKind};
use crate::process::Process;

/// The least that a bot gets for its first turn, in which it also starts up.
const FIRST_TURN: Duration = Duration::from_secs(1);

/// Whether the protocol can carry a game that begins with `opening`: it needs the usual board,
/// empty at the start, and players who take turns.
pub(crate) fn can_carry<G: Game>(opening: &Record<G>) -> bool {
    let rules = opening.start().rules();
    let sends = |rules: RuleSet| rules.move_rule() == MoveRule::Sent;
    G::NAME == Position::NAME
        && opening.start() == G::start(rules)
        && rules.to_string().parse().is_ok_and(sends)
}

/// A bot for one game.
pub(crate) struct CodinGameBot {
    process: Process,
    has_moved: bool,
}

impl CodinGameBot {
    pub(crate) fn new(process: Process) -> Self {
        Self { process, has_moved: false }
    }
}

impl Bot for CodinGameBot {
    fn name(&self) -> Option<&str> {
        None
    }

    fn plays_openings(&self) -> bool {
        true
    }

    fn new_game(&mut self, _: &NewGame<'_>) -> Result<(), Fault> {
        Ok(())
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<Answer, Fault> {
        let offered = (turn.offered)();
        let last = turn.history.rsplit(' ').next().unwrap_or_default();
        let mut request = format!("{}{}\n", coordinates(last), offered.len());
        request.extend(offered.iter().map(|mv| coordinates(mv)));
        let least = if self.has_moved { Duration::ZERO } else { FIRST_TURN };
        let time = turn.allowance.time.map(|time| time.max(least));
        self.has_moved = true;

        let sent = self.process.send(&request)?;
        let line =
            Allowance { time, ..turn.allowance }.next_line(&mut self.process, sent, "move")?;
        // Words after the two numbers are the bot's message to spectators.
        let mut numbers = line.text.split_whitespace().map_while(|word| word.parse().ok());
        let place = numbers.next().zip(numbers.next());
        let mv = place.and_then(|(row, column)| Move::from_row_column(row, column));
        let mv = mv.ok_or_else(|| {
            let words = excerpt(line.text.trim());
            Fault::new(FaultKind::IllegalMove, format!("`{words}` is not a row and a column"))
        })?;
        Ok(Answer { text: mv.to_string(), time: line.at.duration_since(sent), nodes: None })
    }

    fn end_game(self: Box<Self>) -> Option<Box<dyn Bot>> {
        None
    }
}

/// The protocol's line for a move, or for the lack of one.
fn coordinates(mv: &str) -> String {
    match mv.parse().ok().and_then(Move::row_column) {
        Some((row, column)) => format!("{row} {column}\n"),
        None => "-1 -1\n".to_owned(),
    }
}
