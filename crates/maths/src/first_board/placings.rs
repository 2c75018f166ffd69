//! The ways to place nine letters on nine squares, and how many of them a move wins.

use foldhash::HashMap;
use ninefold_rules::{Square, Squares};

/// The sets of three or more cells that a player holds in some board, nine bits each.
/// Nineteen moves make at most six.
#[derive(Clone, Copy)]
pub(super) struct Groups(u64);

impl Groups {
    pub(super) const NONE: Self = Self(0);

    /// The groups once a player who holds `held` in some board has marked `cell` there.
    #[inline(always)]
    pub(super) fn with(self, held: Squares, cell: Square) -> Self {
        match held.len() {
            0 | 1 => self,
            2 => Self(self.0 << 9 | u64::from(held.with(cell).bits())),
            _ => {
                let place = self.iter().position(|group| group == held).expect("it is a group");
                Self(self.0 | 1 << (9 * place + cell.index()))
            }
        }
    }

    #[inline]
    fn iter(self) -> impl Iterator<Item = Squares> {
        let groups = (0..7).map(move |place| Squares::from_bits((self.0 >> (9 * place)) as u16));
        groups.take_while(|group| !group.is_empty())
    }
}

const WORDS: usize = Placings::ALL.div_ceil(64);
const RECENT_BITS: u32 = 15;

pub(super) struct Placings {
    /// For each set of letters, a bit for each placing in which it holds a line.
    lines: Vec<[u64; WORDS]>,
    /// How many placings have a line, by the Venn diagram of the groups: nothing else matters.
    by_overlap: HashMap<[u8; 9], u16>,
    recent: Box<[Wins]>,
}

/// In how many placings each cell is the first to make a line.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Wins {
    key: u64,
    by_cell: [u16; 9],
    total: u32,
}

impl Placings {
    /// Turning or mirroring keeps the lines, so one placing in eight is enough.
    pub(super) const ALL: usize = 362_880 / 8;

    pub(super) fn new() -> Self {
        let mut lines = vec![[0; WORDS]; 512];
        let upright = |at: &[Square; 9]| at[0] < at[2].min(at[6]).min(at[8]) && at[1] < at[3];
        for (index, letters) in (0..362_880).map(permutation).filter(upright).enumerate() {
            for line in Squares::LINES {
                let set: Squares = line.into_iter().map(|square| letters[square.index()]).collect();
                lines[usize::from(set.bits())][index / 64] |= 1 << (index % 64);
            }
        }
        for set in 0..512 {
            for letter in Squares::from_bits(set) {
                let part = lines[usize::from(Squares::from_bits(set).without(letter).bits())];
                add(&mut lines[usize::from(set)], &part);
            }
        }
        let recent = vec![Wins::default(); 1 << RECENT_BITS].into();
        Self { lines, by_overlap: HashMap::default(), recent }
    }

    /// Sums, over the empty cells of a board, the placings in which no group holds a line yet but
    /// the mover's marks `held` do with that cell. The opponent's marks there are `taken`.
    #[inline(always)]
    pub(super) fn wins(&mut self, groups: Groups, held: Squares, taken: Squares) -> u64 {
        let key = groups.0 << 9 | u64::from(held.bits());
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT_BITS)) as usize;
        if self.recent[slot].key != key {
            self.recent[slot] = self.work_out(key, groups, held);
        }
        let Wins { by_cell, total, .. } = &self.recent[slot];
        let blocked = taken.into_iter().map(|cell| u32::from(by_cell[cell.index()]));
        u64::from(total - blocked.sum::<u32>())
    }

    #[cold]
    fn work_out(&mut self, key: u64, groups: Groups, held: Squares) -> Wins {
        let before = self.with_a_line(groups);
        let mut by_cell = [0; 9];
        for cell in !held {
            by_cell[cell.index()] = self.with_a_line(groups.with(held, cell)) - before;
        }
        Wins { key, by_cell, total: by_cell.into_iter().map(u32::from).sum() }
    }

    fn with_a_line(&mut self, groups: Groups) -> u16 {
        // Each letter's bit in every group, gathered into one byte.
        let gather = |bits: u64| (bits & 0x0040_2010_0804_0201).wrapping_mul(0x0101_0101_0101_0101);
        let mut overlap = Square::ALL.map(|it| (gather(groups.0 >> it.index()) >> 56) as u8);
        overlap.sort_unstable();
        *self.by_overlap.entry(overlap).or_insert_with(|| {
            let mut any = [0; WORDS];
            groups.iter().for_each(|group| add(&mut any, &self.lines[usize::from(group.bits())]));
            any.iter().map(|word| word.count_ones() as u16).sum()
        })
    }
}

fn add(placings: &mut [u64; WORDS], others: &[u64; WORDS]) {
    placings.iter_mut().zip(others).for_each(|(word, other)| *word |= other);
}

/// A different order of the nine letters for each `index` below 9!.
fn permutation(mut index: usize) -> [Square; 9] {
    let mut letters = Square::ALL;
    for place in 1..9 {
        letters.swap(place, index % (place + 1));
        index /= place + 1;
    }
    letters
}
