//! A classroom as it is stored. Fields may be added, with a default, but never renamed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::api::play::GameSpec;
use crate::api::rooms::{
    Activity, Attendance, ClaimStage, News, PairingSystem, PuzzleWork, RoomResult, RoundPlan,
};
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
    /// At most one for each device.
    #[serde(default)]
    pub claims: Vec<Claim>,
    /// How many have ever been made.
    #[serde(default)]
    pub claimed: u32,
    /// The results of the games that were over when the room was read.
    #[serde(skip)]
    pub results: HashMap<String, RoomResult>,
}

/// The part whose changes every pupil must hear of.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lesson {
    pub activity: Activity,
    /// What the last pause interrupted.
    #[serde(default)]
    pub before_pause: Option<Activity>,
    pub hints: bool,
    pub rounds: Vec<Round>,
    pub question: Option<Question>,
    pub puzzles: Vec<u32>,
    /// The other sets that the class has had, the latest first.
    #[serde(default)]
    pub earlier_puzzles: Vec<Vec<u32>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub plan: RoundPlan,
    pub boards: Vec<Board>,
    /// Games that wait for a removed pupil to come back, the oldest first. They count for nothing.
    #[serde(default)]
    pub set_aside: Vec<Board>,
}

/// One game of a round.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Board {
    pub game: String,
    /// The numbers of X and O. `None` is the computer.
    pub pupils: [Option<u32>; 2],
    /// Whether the teacher ended it while it was being played.
    #[serde(default)]
    pub stopped: bool,
}

/// A device that asks for the place of a pupil who is on another.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Claim {
    pub number: u32,
    pub player: String,
    pub pupil: u32,
    pub stage: ClaimStage,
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
    /// The names that the teacher has replaced. Each still leads to this pupil.
    #[serde(default)]
    pub former_names: Vec<String>,
    pub attendance: Attendance,
    pub answer: Option<String>,
    /// Their work on the puzzles of every set.
    pub puzzles: Vec<PuzzleWork>,
    /// How many more they solved, in a class that was stored without those puzzles' numbers.
    pub solved_before: u32,
    /// Why their game of the latest round is not as it was paired.
    #[serde(default)]
    pub news: Option<News>,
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
                before_pause: None,
                hints: true,
                rounds: Vec::new(),
                question: None,
                puzzles: Vec::new(),
                earlier_puzzles: Vec::new(),
            },
            pupils: Vec::new(),
            admitted: 0,
            claims: Vec::new(),
            claimed: 0,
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

    /// One who has left no trace counts as removed.
    pub(super) fn attendance(&self, number: u32) -> Attendance {
        self.pupil(number).map_or(Attendance::Removed, |pupil| pupil.attendance)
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

    pub(super) fn set_aside(&self) -> &[Board] {
        self.lesson.rounds.last().map_or(&[], |round| &round.set_aside)
    }

    /// # Panics
    /// Before the first round.
    pub(super) fn latest_round(&mut self) -> &mut Round {
        self.lesson.rounds.last_mut().expect("a round has begun")
    }

    /// A pupil's game in the latest round.
    pub(super) fn board_of(&self, pupil: u32) -> Option<&Board> {
        self.latest_boards().iter().find(|board| board.seat_of(pupil).is_some())
    }

    /// Every game that bears a pupil's name, with their seat in it.
    pub(super) fn seats_of(&self, pupil: u32) -> impl Iterator<Item = (&Board, u8)> {
        let all = self.lesson.rounds.iter().flat_map(|it| it.boards.iter().chain(&it.set_aside));
        all.filter_map(move |board| Some((board, board.seat_of(pupil)?)))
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

    /// `None` is the computer.
    pub(super) fn opponent(&self, pupil: u32) -> Option<u32> {
        self.pupils.into_iter().flatten().find(|&other| other != pupil)
    }
}

impl Pupil {
    /// The name that classmates see. A pupil may have been removed for their name.
    pub(super) fn shown_name(&self) -> &str {
        if self.attendance == Attendance::Removed { "Removed pupil" } else { &self.name }
    }

    pub(super) fn work_on(&self, puzzle: u32) -> PuzzleWork {
        let done = self.puzzles.iter().find(|work| work.puzzle == puzzle).cloned();
        done.unwrap_or(PuzzleWork { puzzle, solved: false, mistakes: 0 })
    }

    pub(super) fn puzzles_solved(&self) -> u32 {
        self.solved_before + self.puzzles.iter().filter(|work| work.solved).count() as u32
    }
}
