//! WebAssembly's SIMD: a block is four registers. A browser without it refuses the whole module,
//! so it is chosen when the module is built.

use std::arch::wasm32::*;
use std::mem::transmute;

use super::{Block, Kernel, Simd};

#[derive(Clone, Copy)]
struct Simd128;

#[inline(never)]
pub(super) fn run<K: Kernel>(kernel: K) -> K::Output {
    kernel.run(Simd128)
}

macro_rules! operations {
    ($($name:ident => $each:ident,)*; $($shift:ident => $shifter:ident,)*) => {
        $(#[inline(always)]
        fn $name(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
            [$each(a[0], b[0]), $each(a[1], b[1]), $each(a[2], b[2]), $each(a[3], b[3])]
        })*
        $(#[inline(always)]
        fn $shift(self, a: Self::Vector, bits: i32) -> Self::Vector {
            let by = bits as u32;
            [$shifter(a[0], by), $shifter(a[1], by), $shifter(a[2], by), $shifter(a[3], by)]
        })*
    };
}

impl Simd for Simd128 {
    type Vector = [v128; 4];

    #[inline(always)]
    fn load(self, block: &Block) -> Self::Vector {
        // SAFETY: both types are 64 bytes, of which any values are valid.
        unsafe { transmute::<Block, Self::Vector>(*block) }
    }

    #[inline(always)]
    fn store(self, vector: Self::Vector) -> Block {
        // SAFETY: both types are 64 bytes, of which any values are valid.
        unsafe { transmute::<Self::Vector, Block>(vector) }
    }

    #[inline(always)]
    fn splat32(self, lane: i32) -> Self::Vector {
        [i32x4_splat(lane); 4]
    }

    fn dot8(self, _: Self::Vector, _: Self::Vector) -> Self::Vector {
        unreachable!("the forward pass is wide in WebAssembly")
    }

    operations! {
        add16 => i16x8_add,
        sub16 => i16x8_sub,
        mul16 => i16x8_mul,
        min16 => i16x8_min,
        max16 => i16x8_max,
        add32 => i32x4_add,
        min32 => i32x4_min,
        max32 => i32x4_max,
        dot16 => i32x4_dot_i16x8,
        ;
        left16 => i16x8_shl,
        right16 => i16x8_shr,
        left32 => i32x4_shl,
        right32 => i32x4_shr,
    }
}
