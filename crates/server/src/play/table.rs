//! A game of any kind, replayed from its moves. Past this module, nothing knows the game's type.

use ninefold_engine::{Level, Limits, Playable};
use ninefold_rules::{
    Game, GameKind, GameResult, Notation, Ply, ReadOptions, Record, RecordError, Roll, Seat,
    Termination, decode, excerpt, with_game,
};

use super::dice::Dice;
use crate::api::play::{
    Board, GameName, GameRecord, GameSpec, GameState, Outcome, Played, RulesView, View,
};
use crate::engines::Turn;
use crate::error::{Error, Result};

/// What a game adds to [`Playable`] to be played in the browser.
pub(super) trait Shown: Playable {
    /// Its rules, a sentence each.
    const SENTENCES: &[&str] = &[];

    /// Its picture. `last` is the move that led here, with the position before it.
    fn picture(&self, last: Option<(Self, Self::Move)>, dice: Dice) -> Board;

    /// Puts right the words for its rules, where they depend on the rule set.
    fn explain(&self, _rules: &mut RulesView) {}
}

/// A game in progress.
pub(crate) trait Table: Send + Sync {
    /// The game in canonical spelling.
    fn spec(&self) -> GameSpec;
    fn seats(&self) -> u8;
    /// The seat to move, or `None` when the game is over.
    fn turn(&self) -> Option<u8>;
    fn result(&self) -> Option<GameResult>;
    /// See [`Game::can_still_win`].
    fn can_still_win(&self, seat: u8) -> bool;
    fn has_dice(&self) -> bool;
    /// The position's text.
    fn position(&self) -> String;
    fn history(&self) -> Vec<Played>;
    fn rules(&self) -> RulesView;
    fn view(&self) -> View;
    /// A result as records write it.
    fn result_text(&self, result: Option<GameResult>) -> &'static str;
    /// Plays a move, and returns its canonical text.
    fn play(&mut self, text: &str) -> Result<String>;
    /// The computer's move at `level`.
    fn choose(&self, turn: Turn, level: Level) -> Result<String>;
    /// The best move that can be found within `limits`.
    fn best(&self, turn: Turn, limits: &Limits) -> Result<String>;
    /// The text of its record. `result` declares an end that the board does not show.
    fn record(&self, tags: &[(String, String)], result: Option<&str>) -> Result<String>;
}

/// Plays through a game, or says what is wrong with it.
pub(crate) fn replay(spec: &GameSpec) -> Result<Box<dyn Table>> {
    with_game!(spec.game.0, G => Ok(Box::new(Replay::<G>::new(spec)?)))
}

struct Replay<G: Game> {
    name: GameName,
    start: G,
    now: G,
    /// Each move, with the position in which it was made.
    line: Vec<(G, G::Move)>,
    rolls: Vec<Roll>,
    seed: u32,
}

impl<G: Shown> Replay<G> {
    fn new(spec: &GameSpec) -> Result<Self> {
        let rules = match spec.rules.trim() {
            "" => G::Rules::default(),
            text => text.parse().map_err(Error::invalid)?,
        };
        let start = match &spec.start {
            Some(text) => G::from_text(rules, text).map_err(Error::invalid)?,
            None => G::start(rules),
        };
        let rolls = spec.rolls.iter().map(|sum| sum.to_string().parse().map_err(Error::invalid));
        let mut replay = Self {
            name: spec.game,
            start,
            now: start,
            line: Vec::with_capacity(spec.moves.len() + 1),
            rolls: rolls.collect::<Result<_>>()?,
            seed: spec.seed,
        };
        replay.roll();
        for text in &spec.moves {
            replay.push(text)?;
        }
        Ok(replay)
    }

    fn dice(&self) -> Dice {
        Dice { seed: self.seed, ply: self.line.len() }
    }

    fn roll(&mut self) {
        if self.now.awaits_roll() {
            let known = self.rolls.get(self.line.len()).copied();
            self.now.roll_unchecked(known.unwrap_or_else(|| self.dice().roll()));
        }
    }

    fn push(&mut self, text: &str) -> Result<G::Move> {
        let number = self.line.len() + 1;
        let mv: G::Move =
            text.parse().map_err(|why| Error::IllegalMove(format!("move {number}: {why}")))?;
        let before = self.now;
        let played = self.now.try_play(mv);
        played.map_err(|why| Error::IllegalMove(format!("move {number}, `{mv}`: {why}")))?;
        self.line.push((before, mv));
        self.roll();
        Ok(mv)
    }
}

pub(super) fn describe<G: Shown>(position: &G) -> RulesView {
    let mut rules = RulesView {
        text: position.rules().to_string(),
        title: G::TITLE.to_owned(),
        sentences: G::SENTENCES.iter().copied().map(String::from).collect(),
        differences: Vec::new(),
        seats: Seat::all(position.players()).map(|seat| seat.name::<G>().to_owned()).collect(),
    };
    position.explain(&mut rules);
    rules
}

fn start_text<G: Game>(start: &G) -> Option<String> {
    (*start != G::start(start.rules())).then(|| start.to_string())
}

impl<G: Shown> Table for Replay<G> {
    fn spec(&self) -> GameSpec {
        GameSpec {
            game: self.name,
            rules: self.start.rules().to_string(),
            start: start_text(&self.start),
            moves: self.line.iter().map(|(_, mv)| mv.to_string()).collect(),
            rolls: self.rolls.iter().map(|roll| roll.sum()).collect(),
            seed: self.seed,
        }
    }

    fn seats(&self) -> u8 {
        self.now.players() as u8
    }

    fn turn(&self) -> Option<u8> {
        self.result().is_none().then(|| self.now.seat().index() as u8)
    }

    fn result(&self) -> Option<GameResult> {
        self.now.result()
    }

    fn can_still_win(&self, seat: u8) -> bool {
        Seat::from_index(seat.into()).is_some_and(|seat| self.now.can_still_win(seat))
    }

    fn has_dice(&self) -> bool {
        self.now.has_dice()
    }

    fn position(&self) -> String {
        self.now.to_string()
    }

    fn history(&self) -> Vec<Played> {
        let played = |&(before, mv): &(G, G::Move)| Played {
            seat: before.seat().index() as u8,
            text: Ply { roll: before.rolled(), mv }.to_string(),
        };
        self.line.iter().map(played).collect()
    }

    fn rules(&self) -> RulesView {
        describe(&self.now)
    }

    fn view(&self) -> View {
        let outcome = self.result().map(|result| Outcome {
            winner: result.winner().map(|seat| seat.index() as u8),
            result: self.result_text(Some(result)).to_owned(),
            reason: self.now.status(),
        });
        let state = GameState {
            position: self.position(),
            turn: self.turn(),
            legal: self.now.moves().map(|mv| mv.to_string()).collect(),
            outcome,
            board: self.now.picture(self.line.last().copied(), self.dice()),
        };
        View { game: self.spec(), rules: self.rules(), history: self.history(), state }
    }

    fn result_text(&self, result: Option<GameResult>) -> &'static str {
        GameResult::text::<G>(result)
    }

    fn play(&mut self, text: &str) -> Result<String> {
        self.push(text).map(|mv| mv.to_string())
    }

    fn choose(&self, mut turn: Turn, level: Level) -> Result<String> {
        turn.set_up(|engine| engine.prepare(&self.now));
        let choice = turn.engine.choose(&self.now, level, rand::random(), turn.stop);
        Ok(choice.map_err(Error::invalid)?.to_string())
    }

    fn best(&self, mut turn: Turn, limits: &Limits) -> Result<String> {
        turn.set_up(|engine| engine.prepare(&self.now));
        let report = turn.engine.search(&self.now, limits, turn.stop, |_| {});
        Ok(report.map_err(Error::invalid)?.best_move().to_string())
    }

    fn record(&self, tags: &[(String, String)], result: Option<&str>) -> Result<String> {
        let mut record = Record::new(self.start);
        let rolled = |position: G| move || position.rolled().expect("a replay has rolled");
        for &(before, mv) in &self.line {
            record.roll_with(rolled(before));
            record.push(mv).map_err(Error::internal)?;
        }
        record.roll_with(rolled(self.now));

        let result = result.unwrap_or("*");
        let declared = GameResult::from_text::<G>(result)
            .ok_or_else(|| Error::Invalid(format!("`{}` is not a result", excerpt(result))))?;
        match (declared, self.result()) {
            (Some(declared), Some(actual)) if declared != actual => {
                return Err(Error::Invalid(format!("the board contradicts the result {result}")));
            }
            (Some(declared), None) => {
                // Only the tags can say how it came about.
                record.finish(declared, Termination::Agreement);
                record.remove_tag("Termination");
            }
            _ => {}
        }
        tags.iter().for_each(|(name, value)| record.set_tag(name, value));
        Ok(record.to_string())
    }
}

/// Reads a record of any game from the bytes of a file. One that names no game is of the
/// `expected` one, or failing that of the main one.
pub(super) fn open_record(file: &[u8], expected: GameKind) -> Result<GameRecord> {
    let text = decode(file).map_err(Error::invalid)?;
    let read = |kind| with_game!(kind, G => read_as::<G>(GameName(kind), &text));
    match GameKind::of_record(&text).map_err(Error::invalid)? {
        Some(kind) => read(kind),
        None if expected == GameKind::default() => read(expected),
        None => read(expected).or_else(|error| read(GameKind::default()).or(Err(error))),
    }
}

fn read_as<G: Game>(name: GameName, text: &str) -> Result<GameRecord> {
    let read = Record::<G>::read_with_notation(text, &ReadOptions::default());
    let (record, notation) = read.map_err(|error| match error {
        RecordError::Ambiguous(_) => {
            Error::Invalid(format!("{error}; open it in Analysis to choose"))
        }
        error => Error::invalid(error),
    })?;
    let read_as = (notation.name != Notation::OURS.name).then(|| notation.title.to_owned());
    Ok(GameRecord { read_as, ..main_line(name, &record) })
}

/// The main line, the tags and the result of `record`.
pub(crate) fn main_line<G: Game>(name: GameName, record: &Record<G>) -> GameRecord {
    let game = GameSpec {
        game: name,
        rules: record.start().rules().to_string(),
        start: start_text(&record.start()),
        moves: record.moves().map(|ply| ply.mv.to_string()).collect(),
        rolls: record.positions().map_while(|position| position.rolled()).map(Roll::sum).collect(),
        seed: if record.start().has_dice() { rand::random() } else { 0 },
    };
    GameRecord {
        game,
        tags: record.tags().map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
        result: record.result().map(|result| GameResult::text::<G>(Some(result)).to_owned()),
        read_as: None,
    }
}
