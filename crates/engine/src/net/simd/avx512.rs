//! The AVX-512 instruction set: a block is one register.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Block, Kernel, Simd};

#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512(());

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512bw"))
            .then_some(Self(()))
    }

    #[target_feature(enable = "avx512f,avx512bw")]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        kernel.run(self)
    }
}

macro_rules! operations {
    ($($name:ident => $intrinsic:ident,)*; $($shift:ident => $shifter:ident,)*) => {
        $(#[inline(always)]
        fn $name(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
            // SAFETY: `self` proves that the processor has the instruction.
            unsafe { $intrinsic(a, b) }
        })*
        $(#[inline(always)]
        fn $shift(self, a: Self::Vector, bits: i32) -> Self::Vector {
            // SAFETY: `self` proves that the processor has the instruction.
            unsafe { $shifter(a, _mm_cvtsi32_si128(bits)) }
        })*
    };
}

impl Simd for Avx512 {
    type Vector = __m512i;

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
        // SAFETY: `self` proves that the processor has the instruction.
        unsafe { _mm512_set1_epi32(lane) }
    }

    operations! {
        add16 => _mm512_add_epi16,
        sub16 => _mm512_sub_epi16,
        mul16 => _mm512_mullo_epi16,
        min16 => _mm512_min_epi16,
        max16 => _mm512_max_epi16,
        add32 => _mm512_add_epi32,
        min32 => _mm512_min_epi32,
        max32 => _mm512_max_epi32,
        dot8 => _mm512_maddubs_epi16,
        dot16 => _mm512_madd_epi16,
        ;
        left16 => _mm512_sll_epi16,
        right16 => _mm512_sra_epi16,
        left32 => _mm512_sll_epi32,
        right32 => _mm512_sra_epi32,
    }
}
