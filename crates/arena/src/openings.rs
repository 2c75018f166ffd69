//! The opening of each pair of games.

use std::collections::HashSet;

use ninefold_engine::{Engine, Limits, Options, Playable, Stop};
use ninefold_rules::{Game, ReadOptions, Record, Roll};
use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::error::MatchError;

/// How many random openings are drawn in search of one that is new, and is not a finished game.
const DRAWS: usize = 200;
/// How many of them are searched for one that is even enough, and for how many nodes each.
const JUDGED: usize = 40;
const JUDGING_NODES: u64 = 10_000;

/// Where a match's openings come from.
#[derive(Clone, Debug)]
pub enum Openings<G: Game> {
    /// Random moves. No opening comes twice while new ones are easily found.
    Random {
        /// What every opening begins with.
        stem: Record<G>,
        /// The number of random moves after that.
        plies: usize,
        /// How far from a half the expected score may be, by a short search.
        balance: Option<f32>,
    },
    /// These, in order, and then from the top again.
    Listed(Vec<Record<G>>),
}

impl<G: Game> Openings<G> {
    /// Reads one opening a line, as moves or as position text. `#` starts a remark, and headings
    /// may come first.
    pub fn read(text: &str, rules: G::Rules) -> Result<Self, MatchError> {
        let rules = rules.to_string();
        let options = ReadOptions { rules: Some(&rules), ..ReadOptions::default() };
        let text = text.replace("\r\n", "\n");
        let padding = |c: char| c.is_whitespace() || ",;\"\u{feff}".contains(c);
        let lines = (1..).zip(text.split(['\n', '\r']));
        let lines = lines
            .map(|(number, line)| (number, line.split('#').next().unwrap_or_default()))
            .map(|(number, line)| (number, line.trim_matches(padding)))
            .filter(|(_, line)| !line.is_empty());
        let mut openings = Vec::new();
        for (line, words) in lines {
            let refuse = |reason| MatchError::Opening { line, reason };
            match Record::<G>::read(words, &options) {
                Ok(record) if record.end().result().is_some() => {
                    return Err(refuse("the game is over".to_owned()));
                }
                Ok(record) => openings.push(bare(&record)),
                Err(_) if openings.is_empty() && is_heading(words) => {}
                Err(error) => return Err(refuse(error.to_string().replacen("line 1, ", "", 1))),
            }
        }
        if openings.is_empty() { Err(MatchError::NoOpenings) } else { Ok(Self::Listed(openings)) }
    }

    /// Every opening begins like one of these.
    pub(crate) fn stems(&self) -> &[Record<G>] {
        match self {
            Self::Random { stem, .. } => std::slice::from_ref(stem),
            Self::Listed(openings) => openings,
        }
    }
}

fn is_heading(line: &str) -> bool {
    let first_word = line.split_whitespace().next().unwrap_or_default();
    first_word.starts_with(char::is_alphabetic)
        && !first_word.contains(|c: char| c == '/' || c.is_numeric())
}

/// The main line of `record` and nothing else.
fn bare<G: Game>(record: &Record<G>) -> Record<G> {
    Record::from_moves(record.start(), &record.move_list()).expect("a record's moves are legal")
}

/// The openings of one match. They depend on the seed alone, whatever order they are asked for in.
pub(crate) struct Book<'a, G: Game> {
    source: &'a Openings<G>,
    random: Xoshiro256PlusPlus,
    dealt: Vec<Record<G>>,
    seen: HashSet<G>,
}

impl<'a, G: Playable> Book<'a, G> {
    pub(crate) fn new(source: &'a Openings<G>, seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { source, random, dealt: Vec::new(), seen: HashSet::new() }
    }

    /// The opening of a pair, with the dice rolled for the move after it.
    pub(crate) fn opening(&mut self, pair: usize) -> Result<Record<G>, MatchError> {
        while self.dealt.len() <= pair {
            let opening = match self.source {
                Openings::Random { stem, plies, balance } => self.draw(stem, *plies, *balance)?,
                Openings::Listed(list) => {
                    let next = list.iter().cycle().nth(self.dealt.len() % list.len().max(1));
                    self.extend(next.ok_or(MatchError::NoOpenings)?.clone(), 0)
                }
            };
            self.dealt.push(opening);
        }
        Ok(self.dealt[pair].clone())
    }

    fn draw(
        &mut self,
        stem: &Record<G>,
        plies: usize,
        balance: Option<f32>,
    ) -> Result<Record<G>, MatchError> {
        let stem = bare(stem);
        let mut repeat = None;
        let mut judged: Vec<(f32, Record<G>)> = Vec::new();
        for _ in 0..DRAWS {
            let opening = self.extend(stem.clone(), plies);
            let end = opening.end();
            if end.result().is_some() {
                continue;
            } else if !self.seen.insert(end) {
                repeat = Some(opening);
                continue;
            }
            let Some(allowed) = balance else { return Ok(opening) };
            let tilt = tilt(&end);
            judged.push((tilt, opening));
            if tilt <= allowed || judged.len() == JUDGED {
                break;
            }
        }
        let evenest = judged.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        evenest.map(|(_, opening)| opening).or(repeat).ok_or(MatchError::OpeningTooLong { plies })
    }

    fn extend(&mut self, mut record: Record<G>, plies: usize) -> Record<G> {
        record.roll_with(|| Roll::random(&mut self.random));
        for _ in 0..plies {
            let Some(mv) = record.end().random_move(&mut self.random) else { break };
            record.push(mv).expect("a random move is legal");
            record.roll_with(|| Roll::random(&mut self.random));
        }
        record
    }
}

/// How far from a half the expected score of an unfinished game is.
fn tilt<G: Playable>(position: &G) -> f32 {
    let report =
        Engine::new(Options { hash_mb: 1, ..Options::default() }).and_then(|mut engine| {
            engine.search(position, &Limits::nodes(JUDGING_NODES), &Stop::new(), |_| {})
        });
    report.map_or(0.5, |report| (report.best().chances.points() - 0.5).abs())
}

#[cfg(test)]
mod tests {
    use ninefold_rules::{Position, RuleSet};

    use super::*;

    fn random(rules: &str, plies: usize, balance: Option<f32>) -> Openings<Position> {
        let stem = Record::new(Position::start(rules.parse().unwrap()));
        Openings::Random { stem, plies, balance }
    }

    fn dealt(source: &Openings<Position>, seed: u64, pairs: usize) -> Vec<String> {
        let mut book = Book::new(source, seed);
        (0..pairs).map(|pair| book.opening(pair).unwrap().move_list()).collect()
    }

    #[test]
    fn openings_follow_the_seed_and_do_not_repeat() {
        let source = random("standard", 1, None);
        let openings = dealt(&source, 1, 90);
        assert_eq!(openings[..70].iter().collect::<HashSet<_>>().len(), 70);
        assert_eq!(Book::new(&source, 1).opening(89).unwrap().move_list(), openings[89]);
        assert_ne!(dealt(&source, 2, 90), openings);
    }

    #[test]
    fn a_balance_keeps_lopsided_openings_out() {
        let worst = |balance| {
            let source = random("standard", 24, balance);
            let mut book = Book::new(&source, 1);
            (0..8).map(|pair| tilt(&book.opening(pair).unwrap().end())).fold(0.0, f32::max)
        };
        assert!(worst(None) > 0.1);
        assert!(worst(Some(0.1)) <= 0.1);
    }

    #[test]
    fn an_opening_longer_than_any_game_is_refused() {
        let error = Book::new(&random("first-board", 70, None), 1).opening(0).unwrap_err();
        assert!(matches!(error, MatchError::OpeningTooLong { plies: 70 }));
    }

    #[test]
    fn a_list_is_read_as_people_write_it() {
        let text = "My openings\r\n\r\n1. 55 53 # the usual\r\n\"5-1, 1-9\",,\r\n";
        let source = Openings::read(text, RuleSet::STANDARD).unwrap();
        assert_eq!(dealt(&source, 1, 3), ["55 53", "51 19", "55 53"]);
        let error = Openings::<Position>::read("55\n\n55 45", RuleSet::STANDARD).unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 3 of the openings: move 2, `45`: O was sent to board 5"
        );
    }
}
