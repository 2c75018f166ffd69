//! A match as a whole: which games are left, and who plays them when.

use std::fs::File;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use ninefold_engine::{Playable, Stop};
use ninefold_rules::{Game, Record};

use crate::archive::Archive;
use crate::bot::Allowance;
use crate::codingame;
use crate::entrant::{Entrant, Protocol};
use crate::error::MatchError;
use crate::openings::{Book, Openings};
use crate::process::Log;
use crate::referee::Referee;
use crate::sprt::Sprt;
use crate::standings::{Played, Standings};
use crate::station::Station;

/// Everything that decides how a match is played.
#[derive(Clone, Debug)]
pub struct Match<G: Game> {
    /// The two engines. Results are the first one's.
    pub entrants: [Entrant; 2],
    /// The openings, which also carry the rules.
    pub openings: Openings<G>,
    /// The number of openings, each played from both sides.
    pub pairs: u32,
    /// A test that may end the match sooner.
    pub sprt: Option<Sprt>,
    /// Decides the openings, the dice and the engines' `Seed` options.
    pub seed: u64,
    /// The number of games played at once.
    pub concurrency: usize,
    /// How late a move on the clock may be.
    pub margin: Duration,
    /// How long any other answer may take.
    pub patience: Duration,
    /// The folder in which games are saved.
    pub out: Option<PathBuf>,
    /// Whether the games that the folder holds are part of this match.
    pub resume: bool,
    /// A file for all that is said to and by the engines.
    pub log: Option<PathBuf>,
}

/// A finished game, with its record and its opening.
type Finished<G> = (Played, Record<G>, Record<G>);

impl<G: Playable> Match<G> {
    /// Plays the match, or as much of it as comes before `stop`. `on_progress` is called once the
    /// engines have started, and after each game.
    pub fn run(
        &self,
        stop: &Stop,
        mut on_progress: impl FnMut(&Standings),
    ) -> Result<Standings, MatchError> {
        let mut book = Book::new(&self.openings, self.seed);
        let start = book.opening(0)?.start();
        self.check_protocols()?;
        let archive = self.out.as_deref().map(Archive::open).transpose()?;
        let saved = archive.as_ref().map_or(Ok(Vec::new()), Archive::games)?;
        if let Some(folder) = self.out.clone().filter(|_| !saved.is_empty() && !self.resume) {
            return Err(MatchError::HasGames(folder));
        }

        let of_match = [("Game", G::NAME.to_owned()), ("Rules", start.rules().to_string())];
        let of_match: Vec<_> = of_match.into_iter().filter(|(_, text)| !text.is_empty()).collect();
        let mut stations = self.stations(&of_match)?;
        let mut standings = self.introduce(&mut stations[0], start)?;
        let games = 0..self.pairs.saturating_mul(2);
        for &index in saved.iter().filter(|index| games.contains(index)) {
            let Some(archive) = &archive else { break };
            let opening = book.opening(index as usize / 2)?;
            standings.add(&archive.load(index, &opening, &standings.engines)?);
        }
        on_progress(&standings);
        if standings.is_decided() {
            return Ok(standings);
        }

        let unplayed = games.filter(|index| saved.binary_search(index).is_err());
        let fixtures = unplayed.map(|index| Ok((index, book.opening(index as usize / 2)?)));
        self.play(stations, fixtures, stop, |(game, record, opening)| {
            if let Some(archive) = &archive {
                archive.save(&game, record, &opening, &standings.engines)?;
            }
            standings.add(&game);
            on_progress(&standings);
            Ok(!standings.is_decided())
        })?;
        Ok(standings)
    }

    fn check_protocols(&self) -> Result<(), MatchError> {
        let limited = self.entrants.iter().any(|entrant| entrant.protocol == Protocol::CodinGame);
        if limited && !self.openings.stems().iter().all(codingame::can_carry) {
            return Err(MatchError::NotForCodinGame);
        }
        Ok(())
    }

    fn stations<'a>(
        &'a self,
        of_match: &'a [(&'a str, String)],
    ) -> Result<Vec<Station<'a>>, MatchError> {
        let open = |path: &PathBuf| {
            File::options().create(true).append(true).open(path).map_err(MatchError::at(path))
        };
        let (file, since) =
            (self.log.as_ref().map(open).transpose()?.map(Arc::new), Instant::now());
        let allowance = Allowance { time: None, margin: self.margin, patience: self.patience };
        let station = |number: usize| {
            let log = Log { file: file.clone(), label: number.to_string(), since };
            Station::new(&self.entrants, of_match, allowance, log)
        };
        Ok((1..=self.concurrency.max(1)).map(station).collect())
    }

    /// Starts both engines, and gives them names that tell them apart.
    fn introduce(&self, station: &mut Station<'_>, start: G) -> Result<Standings, MatchError> {
        let mut names = [station.introduce(0)?, station.introduce(1)?];
        if names[0] == names[1] {
            let limits = self.entrants.each_ref().map(|entrant| entrant.limit.to_string());
            let marks = if limits[0] == limits[1] { ["a", "b"].map(String::from) } else { limits };
            names = marks.map(|mark| format!("{} ({mark})", names[0]));
        }
        let engines = [0, 1].map(|side| (names[side].clone(), self.entrants[side].to_string()));
        Ok(Standings::new(engines, &G::SEATS[..start.players()], self.sprt))
    }

    /// Shares `fixtures` among the stations, until `on_game` answers that no more are wanted.
    fn play(
        &self,
        stations: Vec<Station<'_>>,
        fixtures: impl Iterator<Item = Result<(u32, Record<G>), MatchError>> + Send,
        stop: &Stop,
        mut on_game: impl FnMut(Finished<G>) -> Result<bool, MatchError>,
    ) -> Result<(), MatchError> {
        let (fixtures, over) = (Mutex::new(fixtures), Stop::new());
        let called_off = || stop.is_stopped() || over.is_stopped();
        let play_next = |station: &mut Station<'_>| {
            let next = fixtures.lock().ok().filter(|_| !called_off()).and_then(|mut it| it.next());
            let Some((index, opening)) = next.transpose()? else { return Ok(None) };
            let referee = Referee::new(station, index, opening.start(), self.seed);
            let finished = referee.play(&opening, &called_off)?;
            Ok(finished.map(|(game, record)| (game, record, opening)))
        };
        thread::scope(|scope| {
            let (sender, finished) = mpsc::channel();
            for mut station in stations {
                let sender = sender.clone();
                scope.spawn(move || {
                    let mut games = std::iter::from_fn(|| play_next(&mut station).transpose());
                    games.all(|game| sender.send(game).is_ok())
                });
            }
            drop(sender);
            // What an interruption does to a game is no engine's fault.
            let counted = finished.into_iter().take_while(|_| !stop.is_stopped());
            let last = counted.map(|game| on_game(game?)).find(|more| !matches!(more, Ok(true)));
            over.stop();
            last.transpose().map(drop)
        })
    }
}
