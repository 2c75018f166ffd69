//! Play on one device.
//!
//! | Route | Body | Answer |
//! |---|---|---|
//! | `POST /api/view` | [`GameSpec`] | [`View`] |
//! | `POST /api/computer` | [`ComputerRequest`] | [`Suggestion`] |
//! | `POST /api/hint` | [`GameSpec`] | [`Suggestion`] |
//! | `GET /api/catalogue` | | [`Catalogue`] |
//! | `POST /api/rules` | [`RulesRequest`] | [`RulesForm`] |
//! | `POST /api/record/read?game=` | a file's bytes | [`GameRecord`] |
//! | `POST /api/record/write` | [`GameRecord`] | [`RecordText`] |

use ninefold_rules::{GameKind, UnknownGame};
use ninefold_words::Sentence;

use super::cousins::{CubeBoard, LinesBoard, PartyBoard};
use super::ultimate::UltimateBoard;
use super::wire;

/// The name of one of the games: `ultimate`, `party-four`, `qubic`, `cube` or `classic`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameName(#[cfg_attr(feature = "typescript", ts(type = "string"))] pub GameKind);

impl TryFrom<String> for GameName {
    type Error = UnknownGame;

    fn try_from(name: String) -> Result<Self, UnknownGame> {
        name.parse().map(Self)
    }
}

impl From<GameName> for String {
    fn from(GameName(kind): GameName) -> Self {
        kind.name().to_owned()
    }
}

wire! {
    /// A whole game. To move, add to `moves`; to undo, take from it and leave the rest alone.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct GameSpec {
        /// Which game.
        pub game: GameName,
        /// The rule set, such as `codingame` or `won=stay,free=2`. Empty means standard.
        pub rules: String,
        /// Position text of the start, or null for the empty board.
        pub start: Option<String>,
        /// The moves, without their dice: `53`.
        pub moves: Vec<String>,
        /// Rolls that are already known, as from a record: the sum before each move.
        pub rolls: Vec<u8>,
        /// Fixes every later roll by its move number, so that undo cannot roll again. Pick it at
        /// random for each new game.
        pub seed: u32,
    }

    /// All that a page draws of a game.
    pub struct View {
        /// The game as it was asked for, in canonical spelling.
        pub game: GameSpec,
        /// The rules in force.
        pub rules: RulesView,
        /// The moves so far.
        pub history: Vec<Played>,
        /// How things stand after them.
        pub state: GameState,
    }

    /// One move that was made.
    pub struct Played {
        /// Who made it.
        pub seat: u8,
        /// The move as records write it, with its roll if it has one: `53`, `7:53`.
        pub text: String,
    }

    /// How a game stands.
    pub struct GameState {
        /// Position text.
        pub position: String,
        /// The seat to move, or null when the game is over.
        pub turn: Option<u8>,
        /// Every legal move.
        pub legal: Vec<String>,
        /// How it ended on the board, if it has.
        pub outcome: Option<Outcome>,
        /// The seats that plainly can no longer win, if there are any. A player who runs out of
        /// time against one draws.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub cannot_win: Option<Vec<u8>>,
        /// The part that each game draws in its own way.
        pub board: Board,
    }

    /// A game's own picture, told apart by `game`.
    #[serde(tag = "game")]
    pub enum Board {
        Ultimate(UltimateBoard),
        #[serde(rename = "party-four")]
        PartyFour(PartyBoard),
        Qubic(LinesBoard),
        Cube(CubeBoard),
        Classic(LinesBoard),
    }

    /// The end of a game.
    pub struct Outcome {
        /// The seat that won, or null for a draw.
        pub winner: Option<u8>,
        /// The result as records write it: `1-0`, `0-1`, `1/2-1/2`.
        pub result: String,
        /// Why, in plain words.
        pub reason: String,
        pub reason_worded: Sentence,
    }

    /// A rule set, described.
    pub struct RulesView {
        /// Its canonical text.
        pub text: String,
        /// A short name to show.
        pub title: String,
        pub title_worded: Sentence,
        /// The rules in plain words, a sentence each.
        pub sentences: Vec<String>,
        pub sentences_worded: Vec<Sentence>,
        /// Those of the sentences that differ from the standard game.
        pub differences: Vec<String>,
        pub differences_worded: Vec<Sentence>,
        /// What each seat is called, in turn order.
        pub seats: Vec<String>,
        pub seats_worded: Vec<Sentence>,
    }

    /// Asks the computer for its move. Abort the request to stop it thinking.
    #[serde(deny_unknown_fields)]
    pub struct ComputerRequest {
        pub game: GameSpec,
        /// From 1 to the number of levels in the catalogue.
        pub level: u8,
    }

    /// The computer's move, or its hint.
    pub struct Suggestion {
        /// One of `legal`.
        #[serde(rename = "move")]
        pub choice: String,
    }

    /// What a new game can be.
    pub struct Catalogue {
        /// The named rule sets, standard first.
        pub presets: Vec<Preset>,
        /// The computer's levels, weakest first.
        pub levels: Vec<Level>,
    }

    /// A named rule set.
    pub struct Preset {
        /// Its text, for `GameSpec.rules`.
        pub rules: String,
        pub title: String,
        pub title_worded: Sentence,
        /// One sentence for its card.
        pub sentence: String,
        pub sentence_worded: Sentence,
    }

    /// A strength of the computer.
    pub struct Level {
        pub level: u8,
        pub title: String,
        pub title_worded: Sentence,
    }

    /// Asks for the "make your own" form, filled in with a rule set.
    #[serde(deny_unknown_fields)]
    pub struct RulesRequest {
        pub rules: String,
    }

    /// A rule set, and every change of one option that can be made to it.
    pub struct RulesForm {
        pub rules: RulesView,
        pub options: Vec<RuleOption>,
    }

    /// One option of a rule set.
    pub struct RuleOption {
        /// Its name in rule text: `tied`.
        pub key: String,
        pub title: String,
        pub title_worded: Sentence,
        pub values: Vec<RuleValue>,
    }

    /// One value of an option. Exactly one of `rules` and `refusal` is set.
    pub struct RuleValue {
        /// Its name in rule text: `claim`.
        pub value: String,
        /// A few words for a menu.
        pub label: String,
        pub label_worded: Sentence,
        /// What it means, in plain words.
        pub sentence: String,
        pub sentence_worded: Sentence,
        /// Whether it is the value in force.
        pub chosen: bool,
        /// The rule set that choosing it gives.
        pub rules: Option<String>,
        /// Why it cannot be chosen beside the other options.
        pub refusal: Option<String>,
        pub refusal_worded: Option<Sentence>,
    }

    /// A game with what its record says about it.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct GameRecord {
        pub game: GameSpec,
        /// Name and value of the tags that `game` and `result` do not hold: `X`, `O`, `Date`,
        /// `Termination` and any others.
        pub tags: Vec<(String, String)>,
        /// The result, such as `0-1` after a resignation. Null leaves it to the board.
        pub result: Option<String>,
        /// The notation that it was read in, in a few words, if that is not ours.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub read_as: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub read_as_worded: Option<Sentence>,
    }

    /// The game that a record without a `Game` tag is first taken to be of.
    pub struct RecordQuery {
        #[serde(default)]
        pub game: GameName,
    }

    /// A record to save.
    pub struct RecordText {
        pub text: String,
    }
}
