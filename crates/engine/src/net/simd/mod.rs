//! Arithmetic on 64 bytes at a time, with one file for each instruction set.
//!
//! Every operation works within its own lanes, so all sets give the same bits.

#![cfg_attr(
    any(target_arch = "x86_64", target_feature = "simd128"),
    expect(unsafe_code, reason = "processor intrinsics, each behind a run-time check")
)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;

/// 64 bytes in memory, on a cache line of their own. Wider lanes are little-endian.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Block(pub(crate) [u8; 64]);

impl Default for Block {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Block {
    pub(crate) const ZERO: Self = Self([0; 64]);

    #[inline(always)]
    pub(crate) fn from_i16(lane: impl Fn(usize) -> i16) -> Self {
        let mut block = Self::ZERO;
        for (index, bytes) in block.0.as_chunks_mut().0.iter_mut().enumerate() {
            *bytes = lane(index).to_le_bytes();
        }
        block
    }

    #[inline(always)]
    pub(crate) fn from_i32(lane: impl Fn(usize) -> i32) -> Self {
        let mut block = Self::ZERO;
        for (index, bytes) in block.0.as_chunks_mut().0.iter_mut().enumerate() {
            *bytes = lane(index).to_le_bytes();
        }
        block
    }

    #[inline(always)]
    pub(crate) fn i16(&self, lane: usize) -> i16 {
        i16::from_le_bytes(self.0.as_chunks().0[lane])
    }

    #[inline(always)]
    pub(crate) fn i32(&self, lane: usize) -> i32 {
        i32::from_le_bytes(self.0.as_chunks().0[lane])
    }
}

/// An instruction set. Holding a value of the type proves that the processor has it.
pub(crate) trait Simd: Copy {
    /// A [`Block`] in registers.
    type Vector: Copy;

    fn load(self, block: &Block) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Block;
    fn splat32(self, lane: i32) -> Self::Vector;
    fn add16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn mul16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn max32(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Unsigned bytes of `a` times signed bytes of `b`, neighbours summed into 16 bits.
    /// The sums must fit.
    fn dot8(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Products of 16-bit lanes, neighbours summed into 32 bits.
    fn dot16(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn left16(self, a: Self::Vector, bits: i32) -> Self::Vector;
    /// Keeps the sign.
    fn right16(self, a: Self::Vector, bits: i32) -> Self::Vector;
    fn left32(self, a: Self::Vector, bits: i32) -> Self::Vector;
    /// Keeps the sign.
    fn right32(self, a: Self::Vector, bits: i32) -> Self::Vector;
}

/// Work that is compiled once for each instruction set. `run` must be `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Instructions(Set);

#[derive(Clone, Copy, Debug)]
enum Set {
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_feature = "simd128")]
    Simd128,
    Portable,
}

impl Instructions {
    /// All that this processor has, fastest first.
    pub(crate) fn available() -> impl Iterator<Item = Self> {
        [
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Set::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Set::Avx2),
            #[cfg(target_feature = "simd128")]
            Some(Set::Simd128),
            Some(Set::Portable),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    pub(crate) fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(Set::Portable))
    }

    pub(crate) fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Set::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(_) => "AVX2",
            #[cfg(target_feature = "simd128")]
            Set::Simd128 => "SIMD128",
            Set::Portable => "portable",
        }
    }

    #[inline]
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            // SAFETY: an `Avx512` exists only if the processor has the features.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512(simd) => unsafe { simd.run(kernel) },
            // SAFETY: an `Avx2` exists only if the processor has the features.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2(simd) => unsafe { simd.run(kernel) },
            #[cfg(target_feature = "simd128")]
            Set::Simd128 => simd128::run(kernel),
            Set::Portable => portable::run(kernel),
        }
    }
}
