//! The picture of a game of Ultimate Tic-Tac-Toe, under any house rules.

use super::wire;

wire! {
    /// A player's mark.
    #[derive(Copy, Eq)]
    pub enum Mark {
        #[serde(rename = "X")]
        X,
        #[serde(rename = "O")]
        O,
    }

    /// The big board.
    pub struct UltimateBoard {
        /// The nine small boards, in reading order.
        pub boards: Vec<SmallBoard>,
        /// The board that the player to move must play in, or null for a free choice.
        pub required: Option<u8>,
        /// What each legal move would do.
        pub moves: Vec<UltimateMove>,
        /// What the last move did.
        pub last: Option<LastMove>,
        /// The two dice that were rolled for this move, under dice rules.
        pub dice: Option<[u8; 2]>,
        /// Free moves left to X and to O, under rules that give any.
        pub free_moves: Option<[u8; 2]>,
        /// The running count, under rules in which a count can decide the game.
        pub count: Option<Count>,
        /// The lines of boards that ended the game.
        pub lines: Vec<Line>,
    }

    /// One small board.
    pub struct SmallBoard {
        /// Nine of `X`, `O` and `.`, in reading order.
        pub cells: String,
        /// Who has it, or null while it is undecided.
        pub owner: Option<Owner>,
        /// Its three-in-a-rows of cells.
        pub lines: Vec<Line>,
        /// Why its empty cells cannot be marked now, or null if they can. A marked cell is
        /// always refused as taken.
        pub refusal: Option<Refusal>,
    }

    /// Whom a decided board counts for.
    #[derive(Copy, Eq)]
    pub enum Owner {
        #[serde(rename = "X")]
        X,
        #[serde(rename = "O")]
        O,
        /// Tied, and counts for both.
        Both,
        /// Tied, and counts for neither. It may still be open to a claim.
        Neither,
    }

    /// Why a board cannot be played in.
    #[derive(Copy, Eq)]
    pub enum Refusal {
        /// The game is over.
        GameOver,
        /// It is won, and won boards are closed.
        Won,
        /// It has no empty cell.
        Full,
        /// The last move sent the player to the required board.
        Sent,
        /// The dice name the required board.
        Dice,
    }

    /// Three in a row.
    pub struct Line {
        pub mark: Mark,
        /// Its cells or boards, from one end to the other.
        pub squares: [u8; 3],
    }

    /// A legal move. Its text is the board's digit, then the cell's.
    pub struct UltimateMove {
        pub board: u8,
        /// 0 claims the board.
        pub cell: u8,
        /// The board that it sends the opponent to, or why it sends to none.
        pub sends: Sends,
        /// Whether it spends a free move: ask before playing it.
        pub spends_free: bool,
        /// What the opponent could take with their answer, if anything.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub gives: Option<Gift>,
    }

    /// A board that a move hands to the opponent, or lets them take at once.
    #[derive(Copy, Eq)]
    pub struct Gift {
        pub board: u8,
        /// Whether the game goes with it.
        pub game: bool,
    }

    /// What follows a move.
    #[derive(Copy, Eq)]
    pub enum Sends {
        /// The opponent chooses a board.
        Anywhere,
        /// The same player moves again.
        Again,
        /// The dice decide.
        Dice,
        /// The game ends.
        End,
        /// The opponent must play in this board.
        #[serde(untagged)]
        Board(u8),
    }

    /// What the last move did.
    pub struct LastMove {
        pub mark: Mark,
        pub board: u8,
        /// 0 claimed the board.
        pub cell: u8,
        /// Whom its board went to, if this move decided it.
        pub decided: Option<Owner>,
        /// The board's cells just before they were wiped, if this move tied and wiped it.
        pub wiped: Option<String>,
        /// Whether it spent a free move.
        pub spent_free: bool,
        /// What followed.
        pub sends: Sends,
    }

    /// A running count.
    pub struct Count {
        pub of: Counted,
        pub x: u8,
        pub o: u8,
    }

    /// What is counted.
    #[derive(Copy, Eq)]
    pub enum Counted {
        Boards,
        Lines,
    }
}
