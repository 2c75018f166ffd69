//! The cousins as their rules read: coordinates and loops, with nothing shared with the real ones.

use std::collections::{BTreeSet, HashMap};

/// A game told in text.
pub(crate) trait Model {
    fn legal(&self) -> Vec<String>;
    fn play(&mut self, mv: &str);
    fn seat(&self) -> usize;
    fn winner(&self) -> Option<usize>;
}

type Point = [i32; 3];
type Marks = HashMap<Point, usize>;

fn points([layers, rows, columns]: Point) -> impl Iterator<Item = Point> {
    (0..layers * rows * columns)
        .map(move |at| [at / columns / rows, at / columns % rows, at % columns])
}

/// Every straight run of `length` points within a block of this size.
pub(crate) fn lines(size: Point, length: i32) -> BTreeSet<Vec<Point>> {
    let inside = |point: &Point| (0..3).all(|axis| (0..size[axis]).contains(&point[axis]));
    let runs = points(size).flat_map(|start| {
        let steps = points([3; 3]).map(|step| step.map(|it| it - 1)).filter(|&step| step > [0; 3]);
        steps.map(move |step| {
            let point = |n| [0, 1, 2].map(|axis| start[axis] + n * step[axis]);
            (0..length).map(point).collect::<Vec<_>>()
        })
    });
    runs.filter(|run| run.iter().all(inside)).collect()
}

/// Whether the mark at `point` is one of `length` in a line.
fn makes_line(marks: &Marks, point: Point, length: usize) -> bool {
    let run = |step: Point, way: i32| {
        let along = (1..).map(|n| [0, 1, 2].map(|axis| point[axis] + n * way * step[axis]));
        along.take_while(|next| marks.get(next) == marks.get(&point)).count()
    };
    let mut steps = points([3; 3]).map(|step| step.map(|it| it - 1)).filter(|&it| it != [0; 3]);
    steps.any(|step| 1 + run(step, 1) + run(step, -1) >= length)
}

fn digits(text: &str) -> Vec<i32> {
    text.bytes().map(|sign| i32::from(sign - if sign < b'a' { b'1' } else { b'a' })).collect()
}

/// Classic, or Qubic.
#[derive(Default)]
pub(crate) struct InARow {
    qubic: bool,
    marks: Marks,
    winner: Option<usize>,
}

impl InARow {
    pub(crate) fn qubic() -> Self {
        Self { qubic: true, ..Self::default() }
    }
}

impl Model for InARow {
    fn legal(&self) -> Vec<String> {
        let cells = points(if self.qubic { [4; 3] } else { [1, 3, 3] });
        let open = cells.filter(|cell| self.winner.is_none() && !self.marks.contains_key(cell));
        let name = |[layer, row, column]: Point| match self.qubic {
            true => format!("{}{}{}", layer + 1, row + 1, column + 1),
            false => format!("{}", row * 3 + column + 1),
        };
        open.map(name).collect()
    }

    fn play(&mut self, mv: &str) {
        let (cell, length) = match digits(mv)[..] {
            [layer, row, column] => ([layer, row, column], 4),
            ref square => ([0, square[0] / 3, square[0] % 3], 3),
        };
        let seat = self.seat();
        self.marks.insert(cell, seat);
        self.winner = makes_line(&self.marks, cell, length).then_some(seat);
    }

    fn seat(&self) -> usize {
        self.marks.len() % 2
    }

    fn winner(&self) -> Option<usize> {
        self.winner
    }
}

#[derive(Default)]
pub(crate) struct Cubes {
    small: HashMap<Point, Marks>,
    big: Marks,
    sent: Option<Point>,
    played: usize,
    winner: Option<usize>,
}

impl Model for Cubes {
    fn legal(&self) -> Vec<String> {
        let name = |[layer, row, column]: Point| {
            format!("{}{}", ["a", "b", "c"][layer as usize], row * 3 + column + 1)
        };
        let sent = self.sent.filter(|cube| !self.big.contains_key(cube));
        let mut legal = Vec::new();
        for cube in points([3; 3]).filter(|cube| sent.is_none_or(|sent| sent == *cube)) {
            for cell in points([3; 3]) {
                let taken = self.small.get(&cube).is_some_and(|marks| marks.contains_key(&cell));
                if !taken && !self.big.contains_key(&cube) && self.winner.is_none() {
                    legal.push(name(cube) + &name(cell));
                }
            }
        }
        legal
    }

    fn play(&mut self, mv: &str) {
        let signs = digits(mv);
        let [cube, cell] = [0, 2].map(|at| [signs[at], signs[at + 1] / 3, signs[at + 1] % 3]);
        let seat = self.seat();
        self.small.entry(cube).or_default().insert(cell, seat);
        if makes_line(&self.small[&cube], cell, 3) {
            self.big.insert(cube, seat);
            self.winner = makes_line(&self.big, cube, 3).then_some(seat);
        }
        (self.sent, self.played) = (Some(cell), self.played + 1);
    }

    fn seat(&self) -> usize {
        self.played % 2
    }

    fn winner(&self) -> Option<usize> {
        self.winner
    }
}

pub(crate) struct Party {
    boards: Vec<Marks>,
    /// Two for each turn, those that were skipped too.
    halves: usize,
    winner: Option<usize>,
}

impl Party {
    pub(crate) fn new(players: usize) -> Self {
        Self { boards: vec![Marks::new(); players], halves: 0, winner: None }
    }
}

impl Model for Party {
    fn legal(&self) -> Vec<String> {
        let at_home = self.halves.is_multiple_of(2);
        let mut legal = Vec::new();
        for (board, discs) in self.boards.iter().enumerate() {
            for column in (0..7).filter(|&column| !discs.contains_key(&[0, 5, column])) {
                if (board == self.seat()) == at_home && self.winner.is_none() {
                    legal.push(format!("{}{}", board + 1, column + 1));
                }
            }
        }
        legal
    }

    fn play(&mut self, mv: &str) {
        let (signs, seat) = (digits(mv), self.seat());
        let discs = &mut self.boards[signs[0] as usize];
        let cell = (0..6).map(|row| [0, row, signs[1]]).find(|it| !discs.contains_key(it)).unwrap();
        discs.insert(cell, seat);
        self.winner = makes_line(discs, cell, 4).then_some(seat);
        self.halves += 1;
        let room = self.boards.iter().any(|discs| discs.len() < 42);
        while room && self.winner.is_none() && self.legal().is_empty() {
            self.halves += 1;
        }
    }

    fn seat(&self) -> usize {
        self.halves / 2 % self.boards.len()
    }

    fn winner(&self) -> Option<usize> {
        self.winner
    }
}
