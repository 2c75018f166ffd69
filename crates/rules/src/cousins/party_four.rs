//! Four in a row for up to eight players, each with a home board.

use std::fmt;

use ninefold_words::{Sentence, sentence};

use super::lines::bits;
use super::text::{self, Layout};
use super::{BadCousinText, Disc, IllegalCousinMove, Players};
use crate::{Game, GameResult, Seat};

const COLUMNS: usize = 7;
const ROWS: usize = 6;
/// The bits of a column: its cells, and a spare one that keeps lines from running over the top.
const STRIDE: usize = ROWS + 1;
const COLUMN: u64 = (1 << ROWS) - 1;
const BOTTOM: u64 = ((1 << (STRIDE * COLUMNS)) - 1) / ((1 << STRIDE) - 1);
const MARKS: &str = "12345678";

/// Which disc of a turn is next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Half {
    /// The one in the player's own board.
    Home,
    /// The one in any other board.
    Away,
}

/// One board. Bit `n` of the number of the seat that has a cell is in plane `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Rack {
    filled: u64,
    planes: [u64; 3],
}

impl Rack {
    #[inline]
    fn put(&mut self, cell: u64, seat: usize) {
        self.filled |= cell;
        for (bit, plane) in self.planes.iter_mut().enumerate() {
            *plane |= cell * (seat >> bit & 1) as u64;
        }
    }
}

/// A position of Party Four. A board is named by the seat whose home it is.
///
/// A set of cells of one board has the bit `7 * column + row` for each, from the bottom left.
///
/// ```
/// # use ninefold_rules::{Game, PartyFour};
/// let position = PartyFour::start("players=3".parse()?).after("14".parse()?);
/// assert_eq!(position.status(), "Blue to drop a disc in any other board.");
/// # Ok::<(), ninefold_rules::BadCousinText>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PartyFour {
    racks: [Rack; Seat::MAX],
    players: Players,
    seat: Seat,
    /// Always one that has room, while the game goes on.
    half: Half,
    result: Option<GameResult>,
}

impl PartyFour {
    /// Every cell of a board.
    pub const CELLS: u64 = BOTTOM * COLUMN;
    /// How many bits apart the cells of a line are: upwards, across, and along both diagonals.
    pub const STEPS: [usize; 4] = [1, STRIDE, STRIDE - 1, STRIDE + 1];

    /// The column and the row of each member of a set of cells, from 0 at the bottom left.
    pub fn places(cells: u64) -> impl Iterator<Item = (usize, usize)> {
        bits(cells).map(usize::from).map(|bit| (bit / STRIDE, bit % STRIDE))
    }

    /// Every four in a row among `discs`.
    pub fn fours(discs: u64) -> impl Iterator<Item = u64> {
        Self::STEPS.into_iter().flat_map(move |step| {
            let four = (0..4).fold(0, |four, disc| four | 1 << (disc * step));
            bits(four_starts(discs, step)).map(move |start| four << start)
        })
    }

    /// Which disc of their turn the player to move is to drop.
    #[inline]
    pub fn half(&self) -> Half {
        self.half
    }

    /// The cells of `board` that hold a disc.
    #[inline]
    pub fn filled(&self, board: Seat) -> u64 {
        self.racks[board.index()].filled
    }

    /// The cells of `board` that hold the discs of `seat`.
    #[inline]
    pub fn discs(&self, seat: Seat, board: Seat) -> u64 {
        let Rack { filled, planes } = self.racks[board.index()];
        let agrees = |bit: usize| planes[bit] ^ ((seat.index() >> bit & 1) as u64).wrapping_sub(1);
        filled & agrees(0) & agrees(1) & agrees(2)
    }

    /// The cells of `board` that a disc would land in.
    #[inline]
    pub fn landings(&self, board: Seat) -> u64 {
        (self.filled(board) + BOTTOM) & Self::CELLS
    }

    /// The cell that `disc` would land in, or no cell if its column is full.
    #[inline]
    pub fn landing(&self, disc: Disc) -> u64 {
        self.landings(disc.board) & COLUMN << (disc.column() * STRIDE)
    }

    /// The boards that the next disc is meant for, full or not.
    #[inline]
    fn targets(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.players()).filter(|&board| (board == self.seat) == (self.half == Half::Home))
    }

    #[inline]
    fn pass(&mut self) {
        match self.half {
            Half::Home => self.half = Half::Away,
            Half::Away => (self.seat, self.half) = (self.seat.next(self.players()), Half::Home),
        }
    }

    /// Skips the halves that have no room. Three running take in a whole turn, and so every board.
    #[inline]
    fn find_room(&mut self) {
        for _ in 0..3 {
            if self.targets().any(|board| self.landings(board) != 0) {
                return;
            }
            self.pass();
        }
        self.finish(GameResult::Draw);
    }

    /// Ends the game. Whose turn it was no longer tells two positions apart.
    fn finish(&mut self, result: GameResult) {
        (self.result, self.half) = (Some(result), Half::Home);
        self.seat = result.winner().unwrap_or(Seat::FIRST);
    }

    fn layout(&self) -> Layout {
        let parts = self.players();
        Layout { part: "board", parts, cells: COLUMNS * ROWS, marks: &MARKS[..parts] }
    }

    fn boards(&self) -> String {
        self.layout().write(|board, cell| {
            let board = Seat::from_index(board)?;
            Seat::all(self.players()).position(|seat| self.discs(seat, board) & cell_at(cell) != 0)
        })
    }
}

/// The lowest cell of each four in a row that goes by `step`.
#[inline]
fn four_starts(discs: u64, step: usize) -> u64 {
    let pairs = discs & discs >> step;
    pairs & pairs >> (2 * step)
}

#[inline]
fn has_four(discs: u64) -> bool {
    PartyFour::STEPS.into_iter().any(|step| four_starts(discs, step) != 0)
}

/// The cell at `index` in reading order.
fn cell_at(index: usize) -> u64 {
    1 << (index % COLUMNS * STRIDE + ROWS - 1 - index / COLUMNS)
}

fn number(seat: Seat) -> u8 {
    seat.index() as u8 + 1
}

impl Game for PartyFour {
    type Move = Disc;
    type Rules = Players;
    type IllegalMove = IllegalCousinMove;
    type BadPosition = BadCousinText;

    const NAME: &'static str = "party-four";
    const TITLE: &'static str = "Party Four";
    const SEATS: &'static [&'static str] =
        &["Blue", "Orange", "Green", "Purple", "Gold", "Pink", "Teal", "Grey"];
    const MOVES: usize = Seat::MAX * COLUMNS;

    fn start(players: Players) -> Self {
        let racks = Default::default();
        Self { racks, players, seat: Seat::FIRST, half: Half::Home, result: None }
    }

    fn from_text(players: Players, text: &str) -> Result<Self, BadCousinText> {
        let [boards, mover, half] = text::fields(text, Self::NAME)?;
        let mut position = Self::start(players);
        let seats = || Seat::all(players.0.into());
        position.layout().read(&boards, |board, cell, seat| {
            position.racks[board].put(cell_at(cell), seat);
        })?;
        position.seat = (seats().find(|&seat| number(seat).to_string() == mover))
            .ok_or_else(|| BadCousinText::not(&mover, "seat"))?;
        position.half = match half.to_ascii_lowercase().as_str() {
            "home" => Half::Home,
            "away" => Half::Away,
            _ => return Err(BadCousinText::not(&half, "half")),
        };
        for board in seats() {
            let filled = position.filled(board);
            if let Some((column, _)) = Self::places(filled & !(filled << 1 | BOTTOM)).next() {
                let (board, column) = (number(board), column as u8 + 1);
                return Err(BadCousinText::Floating { board, column });
            }
        }
        let has_won = |&seat: &Seat| seats().any(|board| has_four(position.discs(seat, board)));
        match seats().filter(has_won).collect::<Vec<_>>()[..] {
            [] => position.find_room(),
            [winner] => position.finish(GameResult::Win(winner)),
            _ => return Err(BadCousinText::TwoWinners),
        }
        Ok(position)
    }

    fn rules(&self) -> Players {
        self.players
    }

    #[inline]
    fn players(&self) -> usize {
        self.players.0.into()
    }

    #[inline]
    fn seat(&self) -> Seat {
        self.seat
    }

    #[inline]
    fn result(&self) -> Option<GameResult> {
        self.result
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Disc> {
        self.targets().filter(|_| self.result.is_none()).flat_map(|board| {
            let columns = Self::places(self.landings(board));
            columns.map(move |(column, _)| Disc { board, column: column as u8 })
        })
    }

    fn check(&self, disc: Disc) -> Result<(), IllegalCousinMove> {
        IllegalCousinMove::unless_over(self)?;
        let (seat, board) = (self.seat.name::<Self>(), number(disc.board));
        Err(match self.half {
            _ if board > self.players.0 => {
                IllegalCousinMove::NoBoard { board, players: self.players.0 }
            }
            Half::Home if disc.board != self.seat => {
                IllegalCousinMove::NotHome { seat, home: number(self.seat) }
            }
            Half::Away if disc.board == self.seat => IllegalCousinMove::NotAway { seat },
            _ if self.landing(disc) == 0 => {
                IllegalCousinMove::ColumnFull { board, column: disc.column + 1 }
            }
            _ => return Ok(()),
        })
    }

    #[inline]
    fn play_unchecked(&mut self, disc: Disc) {
        let cell = self.landing(disc);
        self.racks[disc.board.index()].put(cell, self.seat.index());
        if has_four(self.discs(self.seat, disc.board)) {
            self.finish(GameResult::Win(self.seat));
        } else {
            self.pass();
            self.find_room();
        }
    }

    #[inline]
    fn move_index(disc: Disc) -> usize {
        disc.board.index() * COLUMNS + disc.column()
    }

    fn has_room_to_win(&self, seat: Seat) -> bool {
        let room = |board| self.discs(seat, board) | (Self::CELLS & !self.filled(board));
        seat.index() < self.players() && Seat::all(self.players()).map(room).any(has_four)
    }

    fn diagram(&self) -> String {
        let titles = Seat::all(Seat::MAX).map(|it| format!("{} {}", number(it), it.name::<Self>()));
        let boards = self.boards();
        let boards: Vec<_> = titles.zip(boards.split('/')).collect();
        let rows = boards.chunks(4).map(|row| text::side_by_side(row.iter().cloned(), COLUMNS));
        rows.collect::<Vec<_>>().join("\n\n")
    }

    fn status_sentence(&self) -> Sentence {
        text::status(self, |seat| match self.half {
            Half::Home => sentence!("status-home", seat, board = number(self.seat)),
            Half::Away => sentence!("status-away", seat),
        })
    }
}

impl fmt::Display for PartyFour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let half = if self.half == Half::Home { "home" } else { "away" };
        write!(f, "{} {} {half}", self.boards(), number(self.seat))
    }
}
