//! Scores and places.

use std::collections::HashMap;

use super::class::{Class, Pupil};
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
        let mut scores = HashMap::<u32, ClassScore>::new();
        let mut meetings = Vec::new();
        for board in self.boards() {
            let Some(points) = self.result(board).and_then(ClassResult::points) else { continue };
            for seat in 0..2 {
                let Some(pupil) = board.pupils[seat] else { continue };
                let score = scores.entry(pupil).or_default();
                score.points += points[seat];
                match points[seat].total_cmp(&points[1 - seat]) {
                    std::cmp::Ordering::Greater => score.wins += 1,
                    std::cmp::Ordering::Equal => score.draws += 1,
                    std::cmp::Ordering::Less => score.losses += 1,
                }
                meetings.extend(board.pupils[1 - seat].map(|opponent| (pupil, opponent)));
            }
        }
        for (pupil, opponent) in meetings {
            let points = scores[&opponent].points;
            scores.entry(pupil).or_default().opponents += points;
        }
        scores
    }
}
