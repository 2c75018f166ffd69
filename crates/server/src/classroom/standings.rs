//! Scores and places.

use std::cmp::Ordering;
use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};

use super::class::{Class, Pupil};
use super::pairing::{History, Pair};
use crate::wire::classes::{ClassResult, ClassScore};

pub(super) struct Standing<'a> {
    pub pupil: &'a Pupil,
    pub rank: u32,
    pub score: ClassScore,
}

impl ClassResult {
    /// The points of X and O, if it counts.
    pub(super) fn points(self) -> Option<[f64; 2]> {
        match self {
            Self::X => Some([1.0, 0.0]),
            Self::O => Some([0.0, 1.0]),
            Self::Draw => Some([0.5, 0.5]),
            Self::CalledOff => None,
        }
    }
}

/// All that scores and pairing need of some games, by pupil. It grows with who has met, and not
/// with how often.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Totals(BTreeMap<u32, Total>);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Total {
    wins: u32,
    draws: u32,
    losses: u32,
    /// Games as X, less games as O.
    sides: i64,
    /// Games against each pupil, and under 0 against the computer.
    met: BTreeMap<u32, u32>,
}

impl Total {
    fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }
}

impl Totals {
    /// Adds a game, if it counts.
    pub(super) fn add(&mut self, pupils: Pair, result: Option<ClassResult>) {
        let Some(points) = result.and_then(ClassResult::points) else { return };
        for (seat, side) in [(0, 1), (1, -1)] {
            let Some(pupil) = pupils[seat] else { continue };
            let total = self.0.entry(pupil).or_default();
            match points[seat].total_cmp(&points[1 - seat]) {
                Ordering::Greater => total.wins += 1,
                Ordering::Equal => total.draws += 1,
                Ordering::Less => total.losses += 1,
            }
            total.sides += side;
            *total.met.entry(pupils[1 - seat].unwrap_or(0)).or_default() += 1;
        }
    }

    pub(super) fn history(&self) -> History {
        let mut history = History::default();
        for (&pupil, total) in &self.0 {
            history.sides.insert(pupil, total.sides);
            for (&other, &games) in total.met.range(..pupil) {
                let pair = [Some(other).filter(|&it| it != 0), Some(pupil)];
                history.meetings.insert(pair, games.into());
            }
        }
        history
    }
}

impl Class {
    /// The class by points, then by its opponents' points. Equals stand in the order they came.
    pub(super) fn standings(&self) -> Vec<Standing<'_>> {
        let scores = self.scores();
        let score = |pupil: &Pupil| scores.get(&pupil.number).copied().unwrap_or_default();
        let merit = |pupil: &Pupil| (score(pupil).points, score(pupil).opponents);
        let standing = |pupil| Standing {
            pupil,
            rank: 1 + self.members().filter(|other| merit(other) > merit(pupil)).count() as u32,
            score: score(pupil),
        };
        let mut standings: Vec<_> = self.members().map(standing).collect();
        standings.sort_by_key(|standing| standing.rank);
        standings
    }

    /// By number, for each pupil who has a result.
    pub(super) fn scores(&self) -> HashMap<u32, ClassScore> {
        let mut totals = self.totals.clone();
        self.latest_boards().iter().for_each(|board| totals.add(board.pupils, self.result(board)));
        let points = |pupil: &u32| totals.0.get(pupil).map_or(0.0, Total::points);
        let score = |total: &Total| ClassScore {
            points: total.points(),
            wins: total.wins,
            draws: total.draws,
            losses: total.losses,
            opponents: total.met.iter().map(|(it, &games)| points(it) * f64::from(games)).sum(),
        };
        totals.0.iter().map(|(&pupil, total)| (pupil, score(total))).collect()
    }
}
