//! What a [`Guide`](crate::guide::Guide) is told about a position: whatever makes games long or wide.

use std::sync::LazyLock;

use ninefold_rules::{Game, Player, Position, Square, Squares};

/// What any game can say.
pub(crate) fn of_any<G: Game>(position: &G) -> [f32; 2] {
    [1.0, breadth(position)]
}

fn breadth<G: Game>(position: &G) -> f32 {
    (position.count_moves().max(1) as f32).ln()
}

/// The traits of Ultimate Tic-Tac-Toe.
pub(crate) fn of_ultimate(position: &Position) -> [f32; 20] {
    let (grid, boards) = (position.grid(), &*BOARDS);
    let open = grid.open();
    let mut sums = [0.0; 8];
    let (mut frees, mut senders) = (0, 0);
    for board in open {
        let traits = &boards[index(Player::ALL.map(|player| grid.marks(player, board)))];
        sums.iter_mut().zip(traits).for_each(|(sum, value)| *sum += value);
        frees += (grid.empty(board) & !open).len();
        senders += SPREAD[usize::from(grid.empty(board).bits())];
    }
    // A board that more cells send to than it has room for will give free choices.
    let surplus = |board: Square| {
        (senders >> (4 * board.index()) & 15) as i32 - grid.empty(board).len() as i32
    };
    let unevenness: i32 = open.into_iter().map(|board| surplus(board).pow(2)).sum();
    let owned = Player::ALL.map(|player| grid.owned(player));
    let undecided = open & !(owned[0] | owned[1]);
    let threats = Player::ALL.map(|it| (position.line_boards(it).completions() & undecided).len());
    let free_moves: u8 = Player::ALL.map(|player| position.free_moves_left()[player]).iter().sum();
    let (cells, open, frees) = (sums[0], open.len() as f32, frees as f32);
    let whole = [
        1.0,
        open,
        open * open,
        undecided.len() as f32,
        frees,
        frees * frees / cells.max(1.0),
        unevenness as f32,
        (threats[0] + threats[1]) as f32,
        owned[0].len().max(owned[1].len()) as f32,
        free_moves.into(),
        f32::from(position.required().is_none()),
        breadth(position),
    ];
    std::array::from_fn(|index| *whole.get(index).unwrap_or_else(|| &sums[index - whole.len()]))
}

/// For each set of squares, its bits four apart, so that a sum counts each square.
static SPREAD: [u64; 512] = spread(16);
static TERNARY: [u64; 512] = spread(3);

const fn spread(base: u64) -> [u64; 512] {
    let mut table = [0; 512];
    let mut set = 1;
    while set < 512 {
        table[set] = table[set / 2] * base + set as u64 % 2;
        set += 1;
    }
    table
}

fn index([x, o]: [Squares; 2]) -> usize {
    (TERNARY[usize::from(x.bits())] + 2 * TERNARY[usize::from(o.bits())]) as usize
}

/// The traits of each small board, by its [`index`].
static BOARDS: LazyLock<Vec<[f32; 8]>> = LazyLock::new(|| {
    let mut lasts = vec![[0.0; 10]; 3usize.pow(9)];
    let mut traits = vec![[0.0; 8]; lasts.len()];
    // A board with another mark comes before the board without it.
    let sets = || (0..512).rev().map(Squares::from_bits);
    for (x, o) in
        sets().flat_map(|x| sets().map(move |o| (x, o))).filter(|&(x, o)| (x & o).is_empty())
    {
        let empty = !(x | o);
        // The chance that it has no line after so many random marks.
        let mut chances = [0.0f32; 10];
        if !x.has_line() && !o.has_line() {
            chances[0] = 1.0;
            for next in empty.into_iter().flat_map(|it| [[x.with(it), o], [x, o.with(it)]]) {
                for (chance, later) in chances[1..].iter_mut().zip(lasts[index(next)]) {
                    *chance += later / (2 * empty.len()) as f32;
                }
            }
        }
        lasts[index([x, o])] = chances;
        traits[index([x, o])] = of_board(empty.len(), chances);
    }
    traits
});

/// The empty cells, the orders to fill them in, the ways to go on, and the chance of a tie.
fn of_board(empty: usize, lasts: [f32; 10]) -> [f32; 8] {
    // The ways to go on without a line, if each mark counts `rate(marks before it)` times.
    let ways = |rate: &dyn Fn(f32) -> f32| {
        let step = |ways: &mut f32, marks: usize| {
            *ways *= (empty - marks) as f32 * rate(marks as f32);
            Some(*ways * lasts[marks + 1])
        };
        (0..empty).scan(1.0, step).sum::<f32>().ln_1p()
    };
    let orders = (1..=empty).map(|cells| (cells as f32).ln()).sum();
    [
        empty as f32,
        orders,
        ways(&|_| 0.4),
        ways(&|_| 1.0),
        ways(&|_| 4.0),
        ways(&|marks| 20.0 / (marks + 1.0)),
        (lasts[empty] + 0.001).ln() * lasts[0],
        (lasts[empty] + 0.05).ln() * lasts[0],
    ]
}
