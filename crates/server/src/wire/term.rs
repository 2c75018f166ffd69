//! A class over a term: its list of names, and all that it has done.

use super::classes::ClassGame;
use super::play::GameSpec;
use super::wire;

#[cfg(test)]
pub(super) fn declare(all: &mut impl ts_rs::TypeVisitor) {
    all.visit::<ListedName>();
    all.visit::<RosterSheet>();
    all.visit::<Term>();
}

wire! {
    /// Asks for a class's names.
    #[serde(deny_unknown_fields)]
    pub(crate) struct NamesRequest {
        pub code: String,
    }

    /// A name for a pupil to pick.
    pub(crate) struct ListedName {
        pub name: String,
        /// Whether it is on a device.
        pub here: bool,
    }

    /// How to read a list of names. What is left out is worked out from the list.
    pub(crate) struct SheetChoices {
        /// The column of the names, from 0.
        pub first: Option<usize>,
        /// The column of last names. It counts only together with `first`.
        pub last: Option<usize>,
        pub heading: Option<bool>,
    }

    /// A list of names as it was read.
    pub(crate) struct RosterSheet {
        /// The top of each column.
        pub columns: Vec<String>,
        pub first: usize,
        pub last: Option<usize>,
        /// Whether a row was taken as a heading. It is left out, with all above it.
        pub heading: bool,
        pub names: Vec<SheetName>,
    }

    /// One row's name.
    pub(crate) struct SheetName {
        pub name: String,
        pub note: Option<NameNote>,
    }

    /// Why a name is worth a look.
    #[derive(Copy, Eq)]
    pub(crate) enum NameNote {
        /// The class has it already.
        Known,
        /// An earlier row has it, so a number was added.
        Repeated,
        Shortened,
        /// Its row is unlike a pupil's, and may be a title or a total.
        Odd,
        /// The file was neither UTF-8 nor UTF-16, and U+FFFD stands for a letter.
        LostLetters,
    }

    /// All that a class has done.
    pub(crate) struct Term {
        /// The oldest first.
        pub entries: Vec<TermEntry>,
        /// Work belongs to a puzzle or a lesson, whichever set it was done in.
        pub puzzles: Vec<PuzzleResult>,
        pub lessons: Vec<LessonResult>,
    }

    /// Something that happened, `at` milliseconds since 1970. Version 0.1 noted no time for
    /// questions and sets.
    #[serde(tag = "kind", rename_all_fields = "camelCase")]
    pub(crate) enum TermEntry {
        Round { at: i64, number: u32, games: Vec<ClassGame> },
        Question { at: Option<i64>, number: u32, game: GameSpec, answers: Vec<Answer> },
        Puzzles { at: Option<i64>, puzzles: Vec<u32> },
        Lessons { at: i64, lessons: Vec<String> },
        /// A pupil's name went on to a device.
        Arrival {
            at: i64,
            pupil: u32,
            by: Entrance,
            /// How many had been tried since their last arrival.
            wrong_pictures: u32,
            /// Whether it was on another device that was connected.
            moved: bool,
            /// The classmate who had just handed this device on.
            after: Option<u32>,
        },
    }

    /// What showed that a name was a pupil's own.
    #[derive(Copy, Eq)]
    pub(crate) enum Entrance {
        /// Nothing: it was free, and had no picture.
        Name,
        Picture,
        Teacher,
    }

    /// A pupil's answer to a question.
    pub(crate) struct Answer {
        pub pupil: u32,
        #[serde(rename = "move")]
        pub choice: String,
    }

    /// A pupil's work on a puzzle that they have tried.
    pub(crate) struct PuzzleResult {
        pub pupil: u32,
        pub puzzle: u32,
        pub solved: bool,
        pub mistakes: u32,
    }

    /// A pupil's work on a lesson that they have tried.
    pub(crate) struct LessonResult {
        pub pupil: u32,
        pub lesson: String,
        pub solved: bool,
        pub mistakes: u32,
    }
}
