//! A classroom as it is stored. Fields may be added, with a default, but never renamed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::api::play::GameSpec;
use crate::api::rooms::{Activity, Attendance, PairingSystem, PuzzleWork, RoomResult, RoundPlan};
use crate::error::{Error, Result};
use crate::time;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Room {
    pub id: String,
    pub teacher: String,
    pub title: String,
    pub code: String,
    pub created_at: i64,
    pub locked: bool,
    pub plan: RoundPlan,
    pub lesson: Lesson,
    /// In the order in which they came.
    pub pupils: Vec<Pupil>,
    /// How many have ever come.
    pub admitted: u32,
    /// The results of the games that were over when the room was read.
    #[serde(skip)]
    pub results: HashMap<String, RoomResult>,
}

/// The part whose changes every pupil must hear of.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lesson {
    pub activity: Activity,
    pub hints: bool,
    pub rounds: Vec<Round>,
    pub question: Option<Question>,
    pub puzzles: Vec<u32>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub plan: RoundPlan,
    pub boards: Vec<Board>,
}

/// One game of a round.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Board {
    pub game: String,
    /// The numbers of X and O. `None` is the computer.
    pub pupils: [Option<u32>; 2],
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Question {
    pub number: u32,
    pub game: GameSpec,
    pub revealed: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Pupil {
    pub number: u32,
    /// The player at their device, if they have one.
    pub player: Option<String>,
    pub name: String,
    pub attendance: Attendance,
    pub answer: Option<String>,
    /// One for each puzzle that is set.
    pub puzzles: Vec<PuzzleWork>,
    /// How many they solved of the puzzles that were set before these.
    pub solved_before: u32,
}

impl Room {
    pub(super) fn new(id: String, teacher: String, title: String, code: String) -> Self {
        let (rules, pairing) = ("standard".to_owned(), PairingSystem::Swiss);
        Self {
            id,
            teacher,
            title,
            code,
            created_at: time::now(),
            locked: false,
            plan: RoundPlan { rules, clock: None, pairing, level: 2 },
            lesson: Lesson {
                activity: Activity::Games,
                hints: true,
                rounds: Vec::new(),
                question: None,
                puzzles: Vec::new(),
            },
            pupils: Vec::new(),
            admitted: 0,
            results: HashMap::new(),
        }
    }

    pub(super) fn require_teacher(&self, player: &str) -> Result<()> {
        let refusal = Error::Forbidden("Only the teacher of this class can do that.");
        (self.teacher == player).then_some(()).ok_or(refusal)
    }

    pub(super) fn pupil(&self, number: u32) -> Result<&Pupil> {
        self.pupils.iter().find(|it| it.number == number).ok_or(Error::NotFound("pupil"))
    }

    pub(super) fn pupil_mut(&mut self, number: u32) -> Result<&mut Pupil> {
        self.pupils.iter_mut().find(|it| it.number == number).ok_or(Error::NotFound("pupil"))
    }

    /// The pupil that a player is, removed or not.
    pub(super) fn pupil_of(&self, player: &str) -> Option<&Pupil> {
        self.pupils.iter().find(|it| it.player.as_deref() == Some(player))
    }

    /// All who have not been removed.
    pub(super) fn class(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(|it| it.attendance != Attendance::Removed)
    }

    /// The games of every round.
    pub(super) fn boards(&self) -> impl Iterator<Item = &Board> {
        self.lesson.rounds.iter().flat_map(|round| &round.boards)
    }

    pub(super) fn latest_boards(&self) -> &[Board] {
        self.lesson.rounds.last().map_or(&[], |round| &round.boards)
    }

    /// The games that are being played. They are all of the latest round.
    pub(super) fn running(&self) -> impl Iterator<Item = &Board> {
        self.latest_boards().iter().filter(|board| self.result(board).is_none())
    }

    pub(super) fn result(&self, board: &Board) -> Option<RoomResult> {
        self.results.get(&board.game).copied()
    }
}

impl Board {
    pub(super) fn seat_of(&self, pupil: u32) -> Option<u8> {
        (0..).zip(self.pupils).find(|&(_, it)| it == Some(pupil)).map(|(seat, _)| seat)
    }
}

impl Pupil {
    /// The name that classmates see. A pupil may have been removed for their name.
    pub(super) fn shown_name(&self) -> &str {
        if self.attendance == Attendance::Removed { "Removed pupil" } else { &self.name }
    }

    pub(super) fn puzzles_solved(&self) -> u32 {
        self.solved_before + self.puzzles.iter().filter(|work| work.solved).count() as u32
    }
}
