//! Exact counts of the games in which the first small board wins.
//!
//! Each move's cell is the next move's board, so a game of `n` moves is a word of `n + 1` squares.
//! Write it with letters, in the order in which the squares first appear: `25 52 28 82 22` is
//! `ABACAA`. Which moves are legal depends on the letters alone. Only who has three in a row
//! depends on the squares that they stand for.
//!
//! So the walk goes through words, each standing for up to 9! games. [`Placings`] says what share
//! of those a move wins, and [`orders`] merges the words that reach one position.

mod orders;
mod placings;

use ninefold_rules::{Square, Squares};

use self::placings::{Groups, Placings};

/// The longest games that words can describe. A board can fill and give a free choice at move 18;
/// every other board then has one mark, so no such game ends before move 20.
pub const MOST_EXACT_MOVES: usize = 19;

/// Words are merged until this many moves remain. Later, looking costs more than it saves.
const UNMERGED: usize = 5;

/// For each player and board, the marked cells. Boards and cells are letters, held as squares.
type Marks = [[Squares; 9]; 2];

/// The number of `first-board` games that end at move 1, at move 2, and so on to `moves`.
///
/// ```
/// assert_eq!(ninefold_maths::first_board_games(5), [0, 0, 0, 0, 336]);
/// ```
///
/// # Panics
///
/// If `moves` is above [`MOST_EXACT_MOVES`].
pub fn first_board_games(moves: usize) -> Vec<u128> {
    assert!(moves <= MOST_EXACT_MOVES, "longer games can have a free choice");
    let mut walk = Walk {
        moves,
        word: [Square::TopLeft; MOST_EXACT_MOVES + 1],
        marks: Marks::default(),
        crowded: Default::default(),
        placings: Placings::new(),
        wins: [0; MOST_EXACT_MOVES + 1],
    };
    walk.visit(Word { played: 0, letters: 1, groups: Groups::NONE, spellings: 9, orders: 1 });
    walk.wins[..moves].iter().map(|wins| wins / Placings::ALL as u128).collect()
}

/// What `ninefold count --rules first-board --exact 18` printed, as [`first_board_games`] gives it.
pub(crate) fn stored() -> Vec<u128> {
    let games = |line: &str| line.split_once(' ')?.1.parse().ok();
    let lines = include_str!("games.txt").lines();
    lines.map(|line| games(line).expect("each line is a length and a count")).collect()
}

struct Walk {
    moves: usize,
    word: [Square; MOST_EXACT_MOVES + 1],
    marks: Marks,
    /// For each player, the boards in which they have two marks or more.
    crowded: [Squares; 2],
    placings: Placings,
    /// The games that end at each move, times [`Placings::ALL`].
    wins: [u128; MOST_EXACT_MOVES + 1],
}

#[derive(Clone, Copy)]
struct Word {
    played: usize,
    /// How many different letters it has.
    letters: usize,
    groups: Groups,
    /// The ways to choose squares for its letters.
    spellings: u64,
    /// How many words it stands for.
    orders: u64,
}

impl Walk {
    fn visit(&mut self, word: Word) {
        let (player, board) = (word.played % 2, self.word[word.played]);
        let (mine, theirs) =
            (self.marks[player][board.index()], self.marks[1 - player][board.index()]);
        let crowded = self.crowded[player];
        if crowded.contains(board) {
            let wins = self.placings.wins(word.groups, mine, theirs);
            self.tally(word.played, word, wins);
        }
        // Letters that have not appeared are all alike, so the first stands for the rest.
        let cells = !(mine | theirs) & Squares::from_bits((2 << word.letters) - 1);
        if word.played + 2 >= self.moves {
            return self.finish(word, cells);
        }
        if !mine.is_empty() {
            self.crowded[player] = crowded.with(board);
        }
        for cell in cells {
            let groups = word.groups.with(mine, cell);
            let mut next = Word { played: word.played + 1, groups, ..word };
            if cell.index() == word.letters {
                next.spellings *= 9 - word.letters as u64;
                next.letters += 1;
            }
            self.word[next.played] = cell;
            self.marks[player][board.index()] = mine.with(cell);
            if next.played + UNMERGED <= self.moves {
                next.orders = orders::stands_for(&self.word[..=next.played], self.marks);
            }
            if next.orders > 0 {
                self.visit(next);
            }
        }
        self.marks[player][board.index()] = mine;
        self.crowded[player] = crowded;
    }

    /// The last two moves, of which the first must send the opponent where they can win.
    #[inline(always)]
    fn finish(&mut self, word: Word, cells: Squares) {
        let (player, board) = (word.played % 2, self.word[word.played]);
        let mine = self.marks[player][board.index()];
        let mut wins = 0;
        for cell in cells & self.crowded[1 - player] {
            let taken =
                if cell == board { mine.with(cell) } else { self.marks[player][cell.index()] };
            let groups = word.groups.with(mine, cell);
            wins += self.placings.wins(groups, self.marks[1 - player][cell.index()], taken);
        }
        self.tally(word.played + 1, word, wins);
    }

    #[inline(always)]
    fn tally(&mut self, played: usize, word: Word, wins: u64) {
        self.wins[played] += u128::from(word.spellings * word.orders * wins);
    }
}

#[cfg(test)]
mod tests {
    use ninefold_rules::{Grid, Symmetry};

    use super::*;

    /// Adds the games that end at each later move, by playing them all.
    fn play_all(grid: Grid, times: u128, ends: &mut [u128]) {
        let board = grid.required().expect("no board closes so soon");
        let winning = grid.winning_cells(grid.turn(), board);
        ends[0] += times * winning.len() as u128;
        if ends.len() > 1 {
            for cell in grid.empty(board) & !winning {
                let mut next = grid;
                next.play_unchecked(board, cell);
                play_all(next, times, &mut ends[1..]);
            }
        }
    }

    #[test]
    fn words_count_what_playing_every_game_counts() {
        let mut openings = foldhash::HashMap::<_, u128>::default();
        for (board, cell) in
            Square::ALL.into_iter().flat_map(|it| Square::ALL.map(|cell| (it, cell)))
        {
            let images = Symmetry::ALL.map(|it| (it.square(board), it.square(cell)));
            *openings.entry(images.into_iter().min().unwrap()).or_default() += 1;
        }
        let mut ends = [0; 9];
        for ((board, cell), times) in openings {
            let mut grid = Grid::START;
            grid.play_unchecked(board, cell);
            play_all(grid, times, &mut ends[1..]);
        }
        assert_eq!(first_board_games(9), ends);
    }

    /// Each limit stops merging at another move, so this also checks merged against unmerged words.
    #[test]
    fn the_stored_counts_are_computed_again_for_every_limit() {
        for moves in [0, 1, 2, 10, 12, 14] {
            assert_eq!(first_board_games(moves), stored()[..moves]);
        }
    }
}
