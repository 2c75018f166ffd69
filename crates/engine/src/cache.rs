//! Hints to the processor and the system about memory that is read at random. None changes a result.

#![cfg_attr(
    any(target_arch = "x86_64", target_os = "linux"),
    expect(unsafe_code, reason = "a processor intrinsic and a system call")
)]

/// Asks for `value` to be brought into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and the address is that of a live value.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

/// An empty vector with room for `len` values, on large pages where the system grants them:
/// with small ones, nearly every look-up in a big table also misses the cache of addresses.
pub(crate) fn large_vec<T>(len: usize) -> Vec<T> {
    let values = Vec::<T>::with_capacity(len);
    #[cfg(target_os = "linux")]
    {
        const LARGE_PAGE: usize = 2 << 20;
        let start = values.as_ptr().cast::<u8>().cast_mut();
        let skipped = start.align_offset(LARGE_PAGE);
        let bytes = (len * size_of::<T>()).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
        if bytes > 0 {
            // SAFETY: the range lies within the vector's room, and this advice changes no byte.
            unsafe { libc::madvise(start.add(skipped).cast(), bytes, libc::MADV_HUGEPAGE) };
        }
    }
    values
}
