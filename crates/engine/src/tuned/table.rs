//! The transposition table, shared by all threads without locks: an entry is one atomic word.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use ninefold_rules::{Square, Squares};

use super::node::Step;
use super::prove::Effort;
use super::score::{is_loss, is_win};
use crate::cache::{large_vec, prefetch};

/// What an entry's score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exactly = 3,
}

/// What a search found out about a position. Proofs count plies from that position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) score: i32,
    pub(super) bound: Bound,
    /// From 0 to [`MAX_DEPTH`].
    pub(super) depth: i32,
    pub(super) step: Option<Step>,
}

pub(super) const MAX_DEPTH: i32 = 127;

impl Entry {
    /// Whether the true score is no lower.
    #[inline]
    pub(super) fn is_floor(&self) -> bool {
        self.bound != Bound::AtMost
    }

    /// Whether the true score is no higher.
    #[inline]
    pub(super) fn is_ceiling(&self) -> bool {
        self.bound != Bound::AtLeast
    }

    /// Whether it holds at any depth.
    #[inline]
    pub(super) fn is_proof(&self) -> bool {
        (is_win(self.score) && self.is_floor()) || (is_loss(self.score) && self.is_ceiling())
    }

    // From the lowest bit: bound 2, age 2, depth 7, move 7, score 14, then 32 bits of the key.
    #[inline]
    fn pack(self) -> u64 {
        let step = self.step.map_or(127, Step::index) as u64;
        let score = (self.score + 8192) as u64;
        score << 18 | step << 11 | (self.depth as u64) << 4 | self.bound as u64
    }

    #[inline]
    fn unpack(word: u64) -> Option<Self> {
        let bound = match word & 3 {
            0 => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            _ => Bound::Exactly,
        };
        let score = (word >> 18 & 0x3fff) as i32 - 8192;
        let step = Step::from_index((word >> 11 & 127) as usize);
        Some(Self { score, bound, depth: (word >> 4 & 127) as i32, step })
    }
}

/// What the solver found out about some marks and a goal, by the board that is played in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Proof {
    /// A board with a move that reaches the goal.
    pub(super) succeeds: Option<Square>,
    /// Boards that have none.
    pub(super) fails: Squares,
}

/// A thread's notice that it is working on a position. Dropping it takes the notice down.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

/// What searches have found, by position.
pub struct Table {
    buckets: Vec<Bucket>,
    age: AtomicU8,
    /// The keys of the positions that are claimed.
    claims: Box<[AtomicU64; 1024]>,
}

impl Table {
    /// An empty table of this many bytes.
    pub fn new(bytes: usize) -> Self {
        let len = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = large_vec(len);
        buckets.resize_with(len, Bucket::default);
        Self { buckets, age: AtomicU8::new(0), claims: Box::new([const { AtomicU64::new(0) }; _]) }
    }

    /// Forgets everything.
    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        *self.age.get_mut() = 0;
    }

    /// Marks what is stored as older, so that the next search replaces it sooner.
    pub fn start_search(&self) {
        self.age.fetch_add(1, Relaxed);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    fn find(&self, key: u64) -> Option<u64> {
        let mut words = self.bucket(key).0.iter().map(|slot| slot.load(Relaxed));
        words.find(|word| (word >> 32) as u32 == key as u32)
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.find(key).and_then(Entry::unpack)
    }

    #[inline]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        self.store(key, entry.pack());
    }

    // A proof has no bound. Where an entry has its depth, move and score, it has the logarithm of
    // its work in 7 bits, `succeeds` in 4, `fails` in 9, and 8 more bits of the key.
    #[inline(always)]
    pub(super) fn proof(&self, key: u64) -> Proof {
        let found = self.find(key).filter(|word| word & 0xff00_0003 == key >> 8 & 0xff00_0000);
        found.map_or_else(Proof::default, |word| Proof {
            succeeds: Square::from_number((word >> 11 & 15) as u8),
            fails: Squares::from_bits((word >> 15) as u16),
        })
    }

    /// Stores `proof`, which took `work` nodes.
    #[inline]
    pub(super) fn put_proof(&self, key: u64, proof: Proof, work: u64) {
        let succeeds = u64::from(proof.succeeds.map_or(0, Square::number));
        let boards = u64::from(proof.fails.bits()) << 15 | succeeds << 11;
        self.store(key, key >> 8 & 0xff00_0000 | boards | u64::from((work + 1).ilog2()) << 4);
    }

    // An effort has no bound either. It has the logarithm of its work, and two numbers of 10 bits.
    #[inline]
    pub(super) fn effort(&self, key: u64) -> Option<Effort> {
        let number = |bits: u64| f32::from_bits(((bits as u32 & 1023) << 19) + 1f32.to_bits());
        self.find(key).map(|word| Effort { yes: number(word >> 11), no: number(word >> 21) })
    }

    /// Stores what is left of a question after `work` nodes, to about two digits.
    #[inline]
    pub(super) fn put_effort(&self, key: u64, effort: Effort, work: u64) {
        let bits = |number: f32| {
            u64::from(number.to_bits().saturating_sub(1f32.to_bits()) >> 19).min(1023)
        };
        let numbers = bits(effort.no) << 21 | bits(effort.yes) << 11;
        self.store(key, numbers | u64::from((work + 1).ilog2() + 4) << 4);
    }

    /// Whether a thread is working on a position.
    pub(super) fn is_claimed(&self, key: u64) -> bool {
        self.claims[key as usize % self.claims.len()].load(Relaxed) == key
    }

    /// Tells other threads that this one is working on a position; `None` if one of them is.
    pub(super) fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let slot = &self.claims[key as usize % self.claims.len()];
        (slot.swap(key, Relaxed) != key).then(|| Claim(slot))
    }

    /// Stores `facts` over the same position's, or else over the shallowest and oldest.
    #[inline]
    fn store(&self, key: u64, facts: u64) {
        let age = u64::from(self.age.load(Relaxed) & 3);
        let slots = &self.bucket(key).0;
        let worth = |index: usize| {
            let word = slots[index].load(Relaxed);
            let worth = (word >> 4 & 127) + 64 - 8 * (age.wrapping_sub(word >> 2) & 3);
            let keep = (word >> 32) as u32 != key as u32;
            let taken = word != 0;
            (u64::from(keep) * (1 + u64::from(taken) * worth)) << 2 | index as u64
        };
        let least = worth(0).min(worth(1)).min(worth(2).min(worth(3)));
        slots[least as usize & 3].store(key << 32 | facts | age << 2, Relaxed);
    }
}
