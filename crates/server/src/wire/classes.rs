//! Classes. `docs/api.md` has the routes.

use ninefold_words::Sentence;

use super::live::{Invitation, TimeControl};
use super::play::{GameSpec, RulesView, View};
use super::wire;
use crate::ids::{ClassId, GameId};

#[cfg(test)]
pub(super) fn declare(all: &mut impl ts_rs::TypeVisitor) {
    all.visit::<NewClassRequest>();
    all.visit::<PupilAction>();
    all.visit::<ClassSummary>();
    all.visit::<ClassView>();
    all.visit::<TeacherAction>();
}

wire! {
    /// Opens a class.
    #[serde(deny_unknown_fields)]
    pub(crate) struct NewClassRequest {
        /// Up to 24 characters.
        pub title: String,
        /// Any text. The same key from the same player gives the same class, not a second one.
        pub key: Option<String>,
    }

    /// One line of a player's list of classes.
    pub(crate) struct ClassSummary {
        pub id: ClassId,
        pub title: String,
        /// The asker's name in it, or null if they teach it.
        pub nickname: Option<String>,
        pub pupils: u32,
        /// Milliseconds since 1970.
        pub created_at: i64,
    }

    /// A classroom as the asker may see it.
    #[serde(tag = "role")]
    pub(crate) enum ClassView {
        Teacher(Box<TeacherView>),
        Pupil(Box<PupilView>),
        /// Somebody whom the teacher has removed.
        Removed { title: String },
        /// Anybody else.
        Visitor {
            title: String,
            /// Set while they ask for a pupil's place.
            #[serde(skip_serializing_if = "Option::is_none")]
            #[cfg_attr(test, ts(optional))]
            claim: Option<ClaimView>,
        },
    }

    /// A visitor's claim to the place of a pupil who is on another device.
    pub(crate) struct ClaimView {
        /// That pupil's.
        pub name: String,
        pub stage: ClaimStage,
        /// The wrong picture that they have tried.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub tried: Option<Picture>,
    }

    /// A pupil's secret, which shows that a name is theirs. It is sent to nobody.
    #[derive(Copy, Eq)]
    pub(crate) enum Picture {
        Sun, Fish, Apple, Tree, Car, Star, Cat, Boat, House, Moon, Heart, Flower,
    }

    /// A sign that somebody may be after a pupil's name.
    #[derive(Copy)]
    pub(crate) struct Alert {
        pub pupil: u32,
        pub kind: AlertKind,
    }

    /// What has happened to a name.
    #[derive(Copy, Eq)]
    pub(crate) enum AlertKind {
        WrongPicture,
        /// The right picture took it from a device that was connected.
        Moved,
    }

    /// How far a claim has come.
    #[derive(Copy, Eq)]
    pub(crate) enum ClaimStage {
        /// The pupil has a picture, for the visitor to pick.
        Picture,
        /// The visitor has typed the name, and has yet to say that it is theirs.
        Unsure,
        /// The teacher has been asked.
        Waiting,
        /// The teacher said no, or a later claim has replaced it.
        Refused,
    }

    /// A claim that waits for the teacher.
    pub(crate) struct ClaimRow {
        pub number: u32,
        pub pupil: u32,
    }

    /// All of a class.
    pub(crate) struct TeacherView {
        pub id: ClassId,
        pub title: String,
        pub invitation: Invitation,
        /// Whether newcomers are turned away.
        pub locked: bool,
        pub hints: bool,
        pub activity: Activity,
        /// During a pause, the activity that it has interrupted.
        pub after_pause: Activity,
        /// How the next round will be played.
        pub plan: RoundPlan,
        /// The plan's rules, described.
        pub rules: RulesView,
        /// In the order of the standings, and then those who were removed.
        pub pupils: Vec<PupilRow>,
        pub claims: Vec<ClaimRow>,
        /// Those that the teacher has yet to note.
        pub alerts: Vec<Alert>,
        /// The pupils whose device has no connection to the class.
        pub disconnected: Vec<u32>,
        /// The games of each round so far. With `?rounds=latest`, the earlier ones are empty.
        pub rounds: Vec<Vec<ClassGame>>,
        pub question: Option<QuestionView>,
        /// The numbers of the puzzles that are set.
        pub puzzles: Vec<u32>,
        /// Up to 30 other sets that the class has had, the latest first.
        pub earlier_puzzles: Vec<Vec<u32>>,
        /// The names of the lessons that are set.
        pub lessons: Vec<String>,
    }

    /// What one pupil sees.
    pub(crate) struct PupilView {
        pub title: String,
        pub hints: bool,
        pub activity: Activity,
        pub you: PupilRow,
        /// How many rounds have begun.
        pub round: u32,
        /// The id of their game in the latest round, if they have one.
        pub game: Option<GameId>,
        /// Whether that game is running.
        pub playing: bool,
        pub news: Option<News>,
        /// Set while it is the activity.
        pub question: Option<QuestionView>,
    }

    /// Why a pupil's running game is not as the round was paired.
    #[derive(Copy)]
    pub(crate) struct News {
        pub kind: NewsKind,
        /// How many moves the game had then.
        pub ply: u32,
    }

    /// What has happened to a pupil's game.
    #[derive(Copy, Eq)]
    pub(crate) enum NewsKind {
        /// Their opponent is out of the round, and this is another game.
        OpponentOut,
        /// The same, but their first game goes on if that opponent comes back.
        SetAside,
        /// A classmate has taken the computer's place.
        Classmate,
        /// The game had been stopped, and goes on.
        Resumed,
    }

    /// What the pupils' screens show. Games and their clocks stand still during all but `games`.
    #[derive(Copy, Eq)]
    pub(crate) enum Activity {
        Games,
        /// Nothing: the teacher is speaking.
        Pause,
        Question,
        Puzzles,
        Lessons,
    }

    /// How a round is paired and played.
    #[serde(deny_unknown_fields)]
    pub(crate) struct RoundPlan {
        /// A rule set of Ultimate Tic-Tac-Toe.
        pub rules: String,
        pub clock: Option<TimeControl>,
        pub pairing: PairingSystem,
        /// The level of the computer that plays whoever has no partner.
        pub level: u8,
    }

    /// Who plays whom. Each avoids games between pupils who have met.
    #[derive(Copy, Eq)]
    pub(crate) enum PairingSystem {
        Random,
        /// Pupils with like scores meet.
        Swiss,
        /// Everybody meets everybody.
        RoundRobin,
    }

    /// One pupil.
    pub(crate) struct PupilRow {
        /// Names the pupil in this class, for good.
        pub number: u32,
        pub name: String,
        /// Set where `name` is only the English of this: the player is deleted.
        pub name_worded: Option<Sentence>,
        pub attendance: Attendance,
        /// Their place in the standings, which equals share. Null for a removed pupil, and in a
        /// pupil's own view.
        pub rank: Option<u32>,
        pub score: ClassScore,
        /// Their answer to the question.
        pub answer: Option<String>,
        /// Their work on each puzzle that is set.
        pub puzzles: Vec<PuzzleWork>,
        /// And on each lesson.
        pub lessons: Vec<LessonWork>,
        pub has_picture: bool,
    }

    /// Whether a pupil takes part. Only those who are `present` are paired.
    #[derive(Copy, Eq)]
    pub(crate) enum Attendance {
        Present,
        SittingOut,
        /// On no device. Whoever next joins under this name, and knows any picture, takes the place.
        Away,
        Removed,
    }

    /// A pupil's results in all rounds.
    #[derive(Copy, Default)]
    pub(crate) struct ClassScore {
        /// One for a win, and a half for a draw.
        pub points: f64,
        pub wins: u32,
        pub draws: u32,
        pub losses: u32,
        /// The sum of their opponents' points, which breaks ties.
        pub opponents: f64,
    }

    /// How far a pupil has come with one puzzle.
    pub(crate) struct PuzzleWork {
        pub puzzle: u32,
        pub solved: bool,
        /// How many wrong moves they have tried.
        pub mistakes: u32,
    }

    /// How far a pupil has come with one lesson.
    pub(crate) struct LessonWork {
        pub lesson: String,
        pub solved: bool,
        pub mistakes: u32,
    }

    /// One game of a round.
    pub(crate) struct ClassGame {
        pub game: GameId,
        /// The numbers of X and O. Null is the computer.
        pub pupils: [Option<u32>; 2],
        /// Null while it is being played.
        pub result: Option<ClassResult>,
        /// Whether the teacher has ended it, and can let it go on.
        pub resumable: bool,
    }

    /// How a game of a round ended.
    #[derive(Copy, Eq)]
    pub(crate) enum ClassResult {
        #[serde(rename = "X")]
        X,
        #[serde(rename = "O")]
        O,
        Draw,
        /// It counts for nothing.
        CalledOff,
    }

    /// A position in which every pupil picks a move.
    pub(crate) struct QuestionView {
        /// Counts the class's questions.
        pub number: u32,
        pub view: View,
        /// Whether answers are closed, and pupils see the tally.
        pub revealed: bool,
        /// The commonest first. For a pupil it is empty until it is revealed.
        pub tally: Vec<Votes>,
    }

    /// How many pupils picked one move.
    pub(crate) struct Votes {
        #[serde(rename = "move")]
        pub choice: String,
        pub count: u32,
    }

    /// What a teacher does. Sending one twice does no more than sending it once.
    #[serde(tag = "type", deny_unknown_fields)]
    pub(crate) enum TeacherAction {
        /// Says how the next rounds will be played.
        Plan { plan: RoundPlan },
        /// Starts the round with this number, from 1, and first finishes the one before.
        Pair { round: u32 },
        /// Gives each unfinished game of this round to whoever leads in it.
        Finish { round: u32 },
        /// Ends one game, or corrects its result.
        Decide { game: GameId, result: ClassResult },
        /// Lets a `resumable` game go on.
        Resume { game: GameId },
        /// Allows or refuses hints, in running games too.
        Hints { on: bool },
        Lock { on: bool },
        Rename { pupil: u32, name: String },
        Mark { pupil: u32, attendance: Attendance },
        /// Answers a claim. If it is granted, the pupil moves to the claimant's device.
        Admit { claim: u32, granted: bool },
        /// Sends a position to every pupil. `number` is one more than the last question's.
        Ask { number: u32, game: GameSpec },
        /// Closes the question with this number, and shows pupils the tally.
        Reveal { number: u32 },
        /// Sets up to 20 puzzles, by their numbers.
        Assign { puzzles: Vec<u32> },
        /// Sets up to 20 lessons, by their names.
        AssignLessons { lessons: Vec<String> },
        Show { activity: Activity },
        /// Adds those of these names that the class lacks, on no device.
        Enrol { names: Vec<String> },
        /// Has a pupil choose another picture.
        ForgetPicture { pupil: u32 },
        /// Clears the alerts.
        Noted,
        /// Frees every device.
        Dismiss,
    }

    /// What a pupil does.
    #[serde(tag = "type", deny_unknown_fields)]
    pub(crate) enum PupilAction {
        /// Changes nothing for somebody who is a pupil already.
        Join { code: String, name: String },
        /// As `join`, but a name that has a picture or is on another device begins a claim.
        Knock { code: String, name: String },
        /// Says that the name is one's own, which puts the claim to the teacher.
        Claim,
        /// Picks the picture of the name that one claims.
        Guess { picture: Picture },
        /// Chooses one's own picture, if one has none.
        Choose { picture: Picture },
        /// Picks a move, or another one, in the question with this number.
        Answer {
            number: u32,
            #[serde(rename = "move")]
            choice: String,
        },
        /// Reports how many wrong moves they have tried in a puzzle and, at last, its solution.
        Solve { puzzle: u32, mistakes: u32, line: Option<Vec<String>> },
        /// Reports how many wrong moves they have tried in a lesson, and whether they are through.
        Study { lesson: String, mistakes: u32, solved: bool },
        /// Frees the device, or withdraws its claim.
        Leave,
        /// As `leave`, but also during a game, which then waits for the pupil.
        HandOn,
    }
}
