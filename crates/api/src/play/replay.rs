//! A game of any kind, replayed from its moves. Past this module, nothing knows the game's type.

use std::any::Any;

use ninefold_engine::{Engine, Level, Limits, Playable};
use ninefold_rules::{
    Game, GameResult, Ply, Position, Record, Roll, Seat, Termination, excerpt, with_game,
    word_error,
};
use ninefold_words::{Sentence, sentence};

use super::dice::Dice;
use crate::Turn;
use crate::error::{Error, Result};
use crate::wire::play::{Board, GameName, GameSpec, GameState, Outcome, Played, RulesView, View};

/// What a game adds to [`Playable`] to be played in the browser.
pub(crate) trait Shown: Playable {
    /// The codes of the sentences that tell its rules.
    const SENTENCES: &[&str] = &[];

    /// Its picture. `last` is the move that led here, with the position before it.
    fn picture(&self, last: Option<(Self, Self::Move)>, dice: Dice) -> Board;

    /// The name of its rules.
    fn title(&self) -> Sentence {
        sentence!("kind-title", game = Self::NAME)
    }

    /// Its rules, and those of them that differ from the standard game.
    fn explain(&self) -> [Vec<Sentence>; 2] {
        [Self::SENTENCES.iter().copied().map(Sentence::new).collect(), Vec::new()]
    }
}

/// A game of any kind, played through to its last move.
pub trait Replay: Send + Sync {
    /// The game in canonical spelling.
    fn spec(&self) -> GameSpec;
    /// How many play.
    fn seats(&self) -> u8;
    /// The seat to move, or `None` when the game is over.
    fn turn(&self) -> Option<u8>;
    /// How it ended on the board, if it has.
    fn result(&self) -> Option<GameResult>;
    /// See [`Game::can_still_win`].
    fn can_still_win(&self, seat: u8) -> bool;
    /// Whether its rules have dice.
    fn has_dice(&self) -> bool;
    /// The position's text.
    fn position(&self) -> String;
    /// Its record, if it is a game of Ultimate Tic-Tac-Toe.
    fn ultimate(&self) -> Option<Record<Position>>;
    /// The moves so far.
    fn history(&self) -> Vec<Played>;
    /// The rules in force.
    fn rules(&self) -> RulesView;
    /// All that a page draws of it.
    fn view(&self) -> View;
    /// A result as records write it.
    fn result_text(&self, result: Option<GameResult>) -> &'static str;
    /// Plays a move, and returns its canonical text.
    fn play(&mut self, text: &str) -> Result<String>;
    /// Sets up all that a search of it needs: see [`Engine::prepare`].
    fn prepare(&self, engine: &mut Engine);
    /// The computer's move at `level`.
    fn choose(&self, turn: Turn, level: Level) -> Result<String>;
    /// The best move that can be found within `limits`.
    fn best(&self, turn: Turn, limits: &Limits) -> Result<String>;
    /// The text of its record. `result` declares an end that the board does not show.
    fn record(&self, tags: &[(String, String)], result: Option<&str>) -> Result<String>;
}

/// Plays through a game, or says what is wrong with it.
pub fn replay(spec: &GameSpec) -> Result<Box<dyn Replay>> {
    with_game!(spec.game.0, G => Ok(Box::new(Typed::<G>::new(spec)?)))
}

/// A [`Replay`] of a known game.
pub(crate) struct Typed<G: Game> {
    name: GameName,
    start: G,
    now: G,
    /// Each move, with the position in which it was made.
    line: Vec<(G, G::Move)>,
    rolls: Vec<Roll>,
    seed: u32,
}

impl<G: Shown> Typed<G> {
    pub(crate) fn new(spec: &GameSpec) -> Result<Self> {
        let rules = match spec.rules.trim() {
            "" => G::Rules::default(),
            text => text.parse().map_err(|why| Error::Invalid(word_error(&why)))?,
        };
        let start = match &spec.start {
            Some(text) => {
                G::from_text(rules, text).map_err(|why| Error::Invalid(word_error(&why)))?
            }
            None => G::start(rules),
        };
        let rolls =
            spec.rolls.iter().map(|sum| sum.to_string().parse::<Roll>().map_err(Error::invalid));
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
        let mv = text.parse().map_err(|why| {
            Error::IllegalMove(sentence!("call-move-unreadable", number, cause = word_error(&why)))
        })?;
        self.push_move(mv).map(|()| mv)
    }

    pub(crate) fn push_move(&mut self, mv: G::Move) -> Result<()> {
        let (before, number) = (self.now, self.line.len() + 1);
        self.now.try_play(mv).map_err(|why| {
            let (text, cause) = (mv.to_string(), word_error(&why));
            Error::IllegalMove(sentence!("call-move-illegal", number, text, cause))
        })?;
        self.line.push((before, mv));
        self.roll();
        Ok(())
    }

    /// Its moves as a record, without the roll that waits after them.
    pub(crate) fn played(&self) -> Record<G> {
        let mut record = Record::new(self.start);
        for (before, mv) in &self.line {
            copy_roll(before, &mut record);
            record.push(*mv).expect("a replay holds legal moves");
        }
        record
    }

    /// Its moves as a record, with the roll that waits after them.
    pub(crate) fn rolled(&self) -> Record<G> {
        let mut record = self.played();
        copy_roll(&self.now, &mut record);
        record
    }
}

fn copy_roll<G: Game>(position: &G, record: &mut Record<G>) {
    record.roll_with(|| position.rolled().expect("a replay has rolled"));
}

/// Gives `record` a `result` that the board does not show.
pub(crate) fn declare<G: Game>(record: &mut Record<G>, result: Option<&str>) -> Result<()> {
    let result = result.unwrap_or("*");
    let declared = GameResult::from_text::<G>(result)
        .ok_or_else(|| Error::Invalid(sentence!("call-not-a-result", text = excerpt(result))))?;
    match (declared, record.result()) {
        (Some(declared), Some(actual)) if declared != actual => {
            return Err(Error::Invalid(sentence!("call-result-contradicted", result)));
        }
        (Some(declared), None) => {
            // Only the tags can say how it came about.
            record.finish(declared, Termination::Agreement);
            record.remove_tag("Termination");
        }
        _ => {}
    }
    Ok(())
}

pub(super) fn describe<G: Shown>(position: &G) -> RulesView {
    let english = |all: &[Sentence]| all.iter().map(Sentence::to_string).collect();
    let seats = || Seat::all(position.players()).map(Seat::name::<G>);
    let (title, [sentences, differences]) = (position.title(), position.explain());
    RulesView {
        text: position.rules().to_string(),
        title: title.to_string(),
        title_worded: title,
        sentences: english(&sentences),
        sentences_worded: sentences,
        differences: english(&differences),
        differences_worded: differences,
        seats: seats().map(String::from).collect(),
        seats_worded: seats().map(|seat| sentence!("kind-seat", seat)).collect(),
    }
}

pub(super) fn start_text<G: Game>(start: &G) -> Option<String> {
    (*start != G::start(start.rules())).then(|| start.to_string())
}

impl<G: Shown> Replay for Typed<G> {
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

    fn ultimate(&self) -> Option<Record<Position>> {
        (self as &dyn Any).downcast_ref().map(Typed::<Position>::rolled)
    }

    fn history(&self) -> Vec<Played> {
        let played = |&(before, mv): &(G, G::Move)| Played {
            seat: before.seat().index() as u8,
            text: Ply { roll: before.rolled(), mv }.to_string(),
        };
        self.line.iter().map(played).collect()
    }

    fn rules(&self) -> RulesView {
        describe(&self.start)
    }

    fn view(&self) -> View {
        let outcome = self.result().map(|result| Outcome {
            winner: result.winner().map(|seat| seat.index() as u8),
            result: self.result_text(Some(result)).to_owned(),
            reason: self.now.status(),
            reason_worded: self.now.status_sentence(),
        });
        let hopeless = |&seat: &u8| self.result().is_none() && !self.can_still_win(seat);
        let hopeless: Vec<_> = (0..self.seats()).filter(hopeless).collect();
        let state = GameState {
            position: self.position(),
            turn: self.turn(),
            legal: self.now.moves().map(|mv| mv.to_string()).collect(),
            outcome,
            cannot_win: (!hopeless.is_empty()).then_some(hopeless),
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

    fn prepare(&self, engine: &mut Engine) {
        engine.prepare(&self.now);
    }

    fn choose(&self, turn: Turn, level: Level) -> Result<String> {
        let choice = turn.engine.choose(&self.now, level, turn.seed, turn.stop);
        Ok(choice.map_err(Error::invalid)?.to_string())
    }

    fn best(&self, turn: Turn, limits: &Limits) -> Result<String> {
        let report = turn.engine.search(&self.now, limits, turn.stop, |_| {});
        Ok(report.map_err(Error::invalid)?.best_move().to_string())
    }

    fn record(&self, tags: &[(String, String)], result: Option<&str>) -> Result<String> {
        let mut record = self.rolled();
        declare(&mut record, result)?;
        tags.iter().for_each(|(name, value)| record.set_tag(name, value));
        Ok(record.to_string())
    }
}
