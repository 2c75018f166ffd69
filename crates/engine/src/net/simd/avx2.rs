//! The AVX2 instruction set: a block is two registers.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Block, Kernel, Simd};

#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1")).then_some(Self(()))
    }

    #[target_feature(enable = "avx2,bmi1")]
    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        kernel.run(self)
    }
}

macro_rules! operations {
    ($($name:ident => $intrinsic:ident,)*; $($shift:ident => $shifter:ident,)*) => {
        $(#[inline(always)]
        fn $name(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
            // SAFETY: `self` proves that the processor has the instruction.
            unsafe { [$intrinsic(a[0], b[0]), $intrinsic(a[1], b[1])] }
        })*
        $(#[inline(always)]
        fn $shift(self, a: Self::Vector, bits: i32) -> Self::Vector {
            // SAFETY: `self` proves that the processor has the instruction.
            unsafe { [$shifter(a[0], _mm_cvtsi32_si128(bits)), $shifter(a[1], _mm_cvtsi32_si128(bits))] }
        })*
    };
}

impl Simd for Avx2 {
    type Vector = [__m256i; 2];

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
        unsafe { [_mm256_set1_epi32(lane); 2] }
    }

    operations! {
        add16 => _mm256_add_epi16,
        sub16 => _mm256_sub_epi16,
        mul16 => _mm256_mullo_epi16,
        min16 => _mm256_min_epi16,
        max16 => _mm256_max_epi16,
        add32 => _mm256_add_epi32,
        min32 => _mm256_min_epi32,
        max32 => _mm256_max_epi32,
        dot8 => _mm256_maddubs_epi16,
        dot16 => _mm256_madd_epi16,
        ;
        left16 => _mm256_sll_epi16,
        right16 => _mm256_sra_epi16,
        left32 => _mm256_sll_epi32,
        right32 => _mm256_sra_epi32,
    }
}
