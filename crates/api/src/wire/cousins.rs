//! The pictures of Classic, Qubic, Cube and Party Four.

use super::ultimate::Mark;
use super::wire;

wire! {
    /// Classic or Qubic. A cell is named by the move that marks it: `5`, `214`.
    pub struct LinesBoard {
        /// `X`, `O` or `.` for each cell: by layer, then row, then column.
        pub cells: String,
        /// The cell that was marked last.
        pub last: Option<String>,
        /// Every line that would win, each from one end to the other.
        pub lines: Vec<Vec<String>>,
        /// Those that the winner has made.
        pub won: Vec<Vec<String>>,
    }

    /// The big cube. Small cubes and their cells are named `a1` to `c9`, and come in that order.
    pub struct CubeBoard {
        pub cubes: Vec<SmallCube>,
        /// The cube that the player to move must play in, or null for a free choice.
        pub required: Option<String>,
        /// For each of `legal`: the cube that it sends the opponent to, `anywhere` or `end`.
        pub sends: Vec<String>,
        /// The last move: `b5a3`.
        pub last: Option<String>,
        /// The lines of any cube, each from one end to the other.
        pub lines: Vec<Vec<String>>,
        /// The lines of cubes that the winner has made.
        pub won: Vec<Vec<String>>,
    }

    /// One small cube.
    pub struct SmallCube {
        /// 27 of `X`, `O` and `.`.
        pub cells: String,
        /// Who has won it.
        pub owner: Option<Mark>,
        /// The lines of cells that won it.
        pub won: Vec<Vec<String>>,
    }

    /// The boards of Party Four.
    pub struct PartyBoard {
        /// Each seat's home board: 42 cells in reading order, each `.` or the number, from 1, of the
        /// player whose disc it holds.
        pub boards: Vec<String>,
        /// Which disc of the turn is next, or null when the game is over.
        pub half: Option<TurnHalf>,
        /// Where each of `legal` would land.
        pub landings: Vec<Slot>,
        /// Where the last disc landed.
        pub last: Option<Slot>,
        /// The rows of four that the winner has made, each from one end to the other.
        pub won: Vec<Vec<Slot>>,
    }

    /// One of the two discs of a turn.
    #[derive(Copy, Eq)]
    pub enum TurnHalf {
        /// In the player's own board.
        Home,
        /// In any other.
        Away,
    }

    /// A cell of Party Four. Rows count from the bottom.
    #[derive(Copy, Eq)]
    pub struct Slot {
        pub board: u8,
        pub column: u8,
        pub row: u8,
    }
}
