//! The rules again, as plainly as they can be put: arrays, loops and strings.

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub(crate) won: &'static str,
    pub(crate) tied: &'static str,
    pub(crate) win: &'static str,
    pub(crate) tiebreak: &'static str,
    pub(crate) free: u8,
    pub(crate) moves: &'static str,
}

impl Options {
    /// Every combination, allowed or not, with 0, 1 or 9 free moves.
    pub(crate) fn all() -> Vec<Self> {
        let pick = |mut number: usize| {
            let mut digit = |base: usize| (number % base, number /= base).0;
            Self {
                won: ["closed", "stay"][digit(2)],
                tied: ["neither", "both", "majority", "clear", "claim"][digit(5)],
                win: ["line", "first", "boards", "lines", "five"][digit(5)],
                tiebreak: ["draw", "boards"][digit(2)],
                free: [0, 1, 9][digit(3)],
                moves: ["sent", "again", "dice"][digit(3)],
            }
        };
        (0..2 * 5 * 5 * 2 * 3 * 3).map(pick).collect()
    }

    pub(crate) fn is_allowed(self) -> bool {
        let refused = [
            self.tied == "claim" && self.moves != "again",
            self.free > 0 && self.moves != "sent",
            self.win == "lines" && (self.won == "closed" || self.tied != "neither"),
            self.tied == "both" && ["first", "boards"].contains(&self.win),
        ];
        !refused.contains(&true)
    }

    pub(crate) fn text(self) -> String {
        let Self { won, tied, win, tiebreak, free, moves } = self;
        format!("won={won},tied={tied},win={win},tiebreak={tiebreak},free={free},move={moves}")
    }
}

pub(crate) struct Model {
    options: Options,
    /// `X`, `O` or `.`.
    pub(crate) cells: [[char; 9]; 9],
    /// `X`, `O`, `#` for tied, or `.`.
    pub(crate) boards: [char; 9],
    pub(crate) turn: char,
    sent_to: Option<usize>,
    frees_spent: Vec<char>,
    played: usize,
}

fn lines(cells: [char; 9], counts: impl Fn(char) -> bool) -> usize {
    LINES.iter().filter(|line| line.iter().all(|&at| counts(cells[at]))).count()
}

fn count(marks: &[char], player: char) -> usize {
    marks.iter().filter(|&&mark| mark == player).count()
}

impl Model {
    pub(crate) fn new(options: Options) -> Self {
        let (cells, boards) = ([['.'; 9]; 9], ['.'; 9]);
        Self { options, cells, boards, turn: 'X', sent_to: None, frees_spent: vec![], played: 0 }
    }

    fn is_open(&self, board: usize) -> bool {
        self.cells[board].contains(&'.')
            && (self.boards[board] == '.' || self.options.won == "stay")
    }

    fn required(&self) -> Option<usize> {
        self.sent_to.filter(|&board| self.is_open(board))
    }

    pub(crate) fn roll(&mut self, sum: usize) {
        self.sent_to = (3..=11).contains(&sum).then(|| sum - 3);
    }

    /// The moves as two-digit numbers, were the game not over.
    pub(crate) fn moves(&self) -> Vec<usize> {
        let has_free = count(&self.frees_spent, self.turn) < self.options.free.into();
        let mut moves = Vec::new();
        for board in 0..9 {
            if self.boards[board] == '#' && self.options.tied == "claim" {
                moves.push(10 * (board + 1));
            }
            if self.is_open(board) && (has_free || self.required().is_none_or(|it| it == board)) {
                let empty = (0..9).filter(|&cell| self.cells[board][cell] == '.');
                moves.extend(empty.map(|cell| 10 * (board + 1) + cell + 1));
            }
        }
        moves
    }

    pub(crate) fn play(&mut self, mv: usize) {
        let (board, cell, mover) = (mv / 10 - 1, (mv % 10).checked_sub(1), self.turn);
        let before = self.boards[board];
        if self.required().is_some_and(|required| required != board) {
            self.frees_spent.push(mover);
        }
        match cell {
            Some(cell) => self.cells[board][cell] = mover,
            None => self.boards[board] = mover,
        }
        if before == '.' && lines(self.cells[board], |mark| mark == mover) > 0 {
            self.boards[board] = mover;
        } else if before == '.' && !self.cells[board].contains(&'.') {
            match self.options.tied {
                "majority" if count(&self.cells[board], 'X') >= 5 => self.boards[board] = 'X',
                "majority" => self.boards[board] = 'O',
                "clear" if count(&self.boards, '.') > 1 => self.cells[board] = ['.'; 9],
                _ => self.boards[board] = '#',
            }
        }
        self.played += 1;
        self.sent_to = cell.filter(|_| self.options.moves == "sent");
        if !(self.options.moves == "again" && before != mover && self.boards[board] == mover) {
            self.turn = if mover == 'X' { 'O' } else { 'X' };
        }
    }

    fn has_won(&self, player: char) -> bool {
        let shared = self.options.tied == "both";
        let line = lines(self.boards, |board| board == player || (shared && board == '#')) > 0;
        let boards = count(&self.boards, player);
        match self.options.win {
            "line" => line,
            "first" => boards > 0,
            "boards" => boards >= 5,
            "five" => line || boards >= 5,
            _ => false,
        }
    }

    pub(crate) fn result(&self) -> &'static str {
        let score = |player: char| {
            let small = self.cells.iter().map(|&cells| lines(cells, |mark| mark == player));
            let by_boards = self.options.win == "boards" || self.options.tiebreak == "boards";
            [
                if self.options.win == "lines" { small.sum() } else { 0 },
                if by_boards { count(&self.boards, player) } else { 0 },
            ]
        };
        match (self.has_won('X'), self.has_won('O')) {
            (true, true) => "1/2-1/2",
            (true, false) => "1-0",
            (false, true) => "0-1",
            _ if !self.moves().is_empty() && self.played < 400 => "*",
            _ if score('X') > score('O') => "1-0",
            _ if score('X') < score('O') => "0-1",
            _ => "1/2-1/2",
        }
    }
}
