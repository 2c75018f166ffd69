//! Plain loops over lanes, which the compiler turns into NEON or SSE2.

use super::{Block, Kernel, Simd};

#[derive(Clone, Copy)]
struct Portable;

#[inline(never)]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Portable)
}

macro_rules! lanewise {
    ($from:ident, $lane:ident: $($name:ident($a:ident, $b:ident) => $value:expr,)*) => {
        $(#[inline(always)]
        fn $name(self, a: Block, b: Block) -> Block {
            Block::$from(|lane| {
                let ($a, $b) = (a.$lane(lane), b.$lane(lane));
                $value
            })
        })*
    };
}

impl Simd for Portable {
    type Vector = Block;

    #[inline(always)]
    fn load(self, block: &Block) -> Block {
        *block
    }

    #[inline(always)]
    fn store(self, vector: Block) -> Block {
        vector
    }

    #[inline(always)]
    fn splat32(self, lane: i32) -> Block {
        Block::from_i32(|_| lane)
    }

    lanewise! { from_i16, i16:
        add16(a, b) => a.wrapping_add(b),
        sub16(a, b) => a.wrapping_sub(b),
        mul16(a, b) => a.wrapping_mul(b),
        min16(a, b) => a.min(b),
        max16(a, b) => a.max(b),
        dot8(a, b) => ((a & 0xff) * (b << 8 >> 8)).wrapping_add((a >> 8 & 0xff) * (b >> 8)),
    }

    lanewise! { from_i32, i32:
        add32(a, b) => a.wrapping_add(b),
        min32(a, b) => a.min(b),
        max32(a, b) => a.max(b),
        dot16(a, b) => ((a << 16 >> 16) * (b << 16 >> 16)).wrapping_add((a >> 16) * (b >> 16)),
    }

    #[inline(always)]
    fn left16(self, a: Block, bits: i32) -> Block {
        Block::from_i16(|lane| a.i16(lane) << bits)
    }

    #[inline(always)]
    fn right16(self, a: Block, bits: i32) -> Block {
        Block::from_i16(|lane| a.i16(lane) >> bits)
    }

    #[inline(always)]
    fn left32(self, a: Block, bits: i32) -> Block {
        Block::from_i32(|lane| a.i32(lane) << bits)
    }

    #[inline(always)]
    fn right32(self, a: Block, bits: i32) -> Block {
        Block::from_i32(|lane| a.i32(lane) >> bits)
    }
}
