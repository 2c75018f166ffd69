//! The mathematics.
//!
//! | Route | Answer |
//! |---|---|
//! | `GET /api/maths/count?game&rules` | [`GameCount`] |
//! | `GET /api/maths/classic` | [`ClassicMaps`] |
//! | `GET /api/maths/fairness?rules&seed` | [`Tally`] |

use ninefold_words::Sentence;

use super::play::GameName;
use super::wire;

wire! {
    /// The games to count.
    #[derive(Default, Eq, Hash)]
    #[serde(default, deny_unknown_fields)]
    pub struct CountQuery {
        pub game: GameName,
        pub rules: String,
    }

    /// How many games there are under some rules.
    pub struct GameCount {
        pub games: CountFigure,
        /// The games that differ by more than a turn or reflection, where the board is a square.
        pub up_to_symmetry: Option<CountFigure>,
        /// The games that each seat wins.
        pub wins: Vec<CountFigure>,
        pub draws: CountFigure,
        /// Each length at which a game was found to end, shortest first.
        pub lengths: Vec<CountLength>,
        /// The positions, where all can be listed.
        pub positions: Option<CountPositions>,
        /// What is counted and how.
        pub assumptions: Vec<String>,
        pub assumptions_worded: Vec<Sentence>,
    }

    /// A number of games, exact or estimated.
    pub struct CountFigure {
        /// All its digits, or `3.1416e45`.
        pub value: String,
        /// Its logarithm, or null for none.
        pub log10: Option<f64>,
        /// Half of an estimate's 95% confidence interval, as a share of it. Null if it is exact.
        pub margin: Option<f64>,
        /// Whether that interval rests on too few samples to be trusted.
        pub rough: bool,
    }

    /// The games of one length.
    pub struct CountLength {
        pub moves: usize,
        pub games: CountFigure,
        pub up_to_symmetry: Option<CountFigure>,
        /// Where `games` is exact, what the estimator makes of it.
        pub check: Option<CountFigure>,
    }

    /// The positions that play can reach.
    pub struct CountPositions {
        pub all: u64,
        pub up_to_symmetry: u64,
        /// The games, if at every turn the moves that lead to symmetric positions count as one.
        pub games_between: u64,
    }

    /// Asks for a few games of the engine against itself. Each seed gives others.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct FairnessQuery {
        pub rules: String,
        pub seed: u32,
    }

    /// How some games of the engine against itself ended.
    pub struct Tally {
        /// The games that X won.
        pub x: u32,
        pub o: u32,
        pub draws: u32,
    }

    /// The best reply to every move in classic tic-tac-toe.
    pub struct ClassicMaps {
        pub x: ReplyMap,
        pub o: ReplyMap,
    }

    /// A position after the best reply, with the map of all that can follow.
    pub struct ReplyMap {
        /// Nine of `X`, `O` and `.`.
        pub cells: String,
        /// The opponent's move that led here.
        pub after: Option<u8>,
        /// The reply, unless the opponent has yet to open or has filled the board.
        pub reply: Option<u8>,
        /// Whether the map's player has won or is sure to. Otherwise best play draws.
        pub winning: bool,
        /// The cells of a winning line.
        pub line: Option<Vec<u8>>,
        /// A map for each move of the opponent. Empty when the game is over.
        pub next: Vec<ReplyMap>,
    }
}
