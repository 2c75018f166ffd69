//! Playing line by line, for pipes and screen readers.

use std::io::{self, BufRead, IsTerminal, Read};

use anyhow::{Context, Result, bail, ensure};
use ninefold_engine::{Engine, Level, Stop};
use ninefold_rules::{ByPlayer, Game, GameResult, Move, Position, excerpt};

use super::{Session, files};
use crate::output::{ReaderLeft, printable};

const LONGEST_LINE: u64 = 4096;
const HELP: &str = "Type a move as board and cell, each 1 to 9 in reading order: 53. \
    Commands: undo, redo, hint, board, moves, rules, resign, new, rematch, save FILE, load FILE, \
    help, quit.";

struct Dialogue {
    session: Session,
    engine: Engine,
    /// A person is typing, so questions can be put. A script means what it says.
    asks: bool,
}

pub(crate) fn play_by_lines(session: Session) -> Result<()> {
    let asks = io::stdin().is_terminal();
    let mut dialogue = Dialogue { session, engine: Engine::default(), asks };
    let rules = dialogue.session.position().rules();
    say!("{HELP}")?;
    rules.differences().iter().try_for_each(|rule| say!("{rule}"))?;
    dialogue.let_computer_play()?;
    dialogue.show()?;
    while let Some(line) = read_line()? {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        match command.to_lowercase().as_str() {
            "" => {}
            "quit" | "exit" => break,
            command => match dialogue.obey(command, argument, &line) {
                Err(error) if error.is::<ReaderLeft>() => return Err(error),
                Err(error) => note!("error: {}", printable(&format!("{error:#}"))),
                Ok(()) => {}
            },
        }
    }
    Ok(())
}

fn read_line() -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let mut input = io::stdin().lock().take(LONGEST_LINE + 1);
    input.read_until(b'\n', &mut bytes).context("cannot read standard input")?;
    ensure!(input.limit() > 0, "a line is longer than the limit of {LONGEST_LINE} bytes");
    let line = String::from_utf8_lossy(&bytes);
    Ok((!line.is_empty()).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}

impl Dialogue {
    fn obey(&mut self, command: &str, argument: &str, line: &str) -> Result<()> {
        let position = self.session.position();
        match command {
            "help" | "?" => return say!("{HELP}"),
            "rules" => return say!("{}", position.rules().describe().join("\n")),
            "moves" => return say!("{}", self.session.record().move_list()),
            "hint" => {
                ensure!(!self.session.is_over(), "the game is over");
                let mv = self.engine.choose(&position, Level::MAX, 0, &Stop::new())?;
                return say!("Hint: {mv}");
            }
            "save" => {
                let path = files::typed_path(argument)?;
                if !path.exists() || self.confirm(&format!("Replace {}?", path.display()))? {
                    files::save(&path, &self.session.named_record())?;
                    say!("Saved to {}.", printable(&path.display().to_string()))?;
                }
                return Ok(());
            }
            "board" => {}
            "undo" => ensure!(self.session.undo(), "there is nothing to undo"),
            "redo" => ensure!(self.session.redo(), "there is nothing to redo"),
            "resign" => ensure!(self.session.resign(), "the game is over"),
            "rematch" => self.session.rematch(),
            "new" => {
                let levels = ByPlayer::from_fn(|it| self.session.side(it).level);
                self.session.restart(Position::start(position.rules()), levels);
            }
            "load" | "open" => self.session.open(files::open(&files::typed_path(argument)?)?),
            _ if command.starts_with(|letter: char| letter.is_ascii_digit()) => self.play(line)?,
            _ => bail!("`{}` is neither a move nor a command; try `help`", excerpt(command)),
        }
        self.let_computer_play()?;
        self.show()
    }

    /// Plays the moves of a line, up to the first that is refused.
    fn play(&mut self, line: &str) -> Result<()> {
        let words = line.split_whitespace().filter(|word| !word.ends_with('.'));
        let words = words.flat_map(|word| match word.parse::<Move>() {
            Ok(_) => vec![word],
            Err(_) => word.split_terminator([',', '-']).collect(),
        });
        for word in words {
            let mv: Move = word.parse()?;
            self.session.check(mv).with_context(|| format!("`{mv}`"))?;
            if self.session.position().costs_free_move(mv) && !self.confirm("Spend a free move?")? {
                break;
            }
            self.announce(mv)?;
            self.let_computer_play()?;
        }
        Ok(())
    }

    fn confirm(&self, question: &str) -> Result<bool> {
        if !self.asks {
            return Ok(true);
        }
        say!("{} (yes or no)", printable(question))?;
        Ok(read_line()?.is_some_and(|answer| answer.starts_with(['y', 'Y'])))
    }

    fn announce(&mut self, mv: Move) -> Result<()> {
        let roll = self.session.position().rolled().map(|roll| format!("{roll}:"));
        say!("{}{mv}  {}", roll.unwrap_or_default(), self.session.play(mv)?)
    }

    fn let_computer_play(&mut self) -> Result<()> {
        while let Some(level) = self.session.level_to_move() {
            let (position, seed) = (self.session.position(), self.session.seed());
            let mv = self.engine.choose(&position, level, seed, &Stop::new())?;
            self.announce(mv)?;
        }
        Ok(())
    }

    fn show(&self) -> Result<()> {
        let (record, position) = (self.session.record(), self.session.position());
        say!("\n{}\n", position.diagram())?;
        for (name, [x, o]) in self.session.tallies() {
            say!("{name}: X {x}, O {o}.")?;
        }
        match record.result() {
            None => say!("{}", record.status()),
            result => say!("{} {}", record.status(), GameResult::text::<Position>(result)),
        }
    }
}
