//! What the engine takes from the system that it runs on: the clock, and its stored files. In a
//! browser both come from the worker, `crates/wasm/worker.js`.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use std::time::Instant;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::Instant;
#[cfg(target_arch = "wasm32")]
pub use browser::load;

/// The bytes of a file of the source, named as for `include_bytes!`. The program holds them, and a
/// browser fetches them when they are first needed: `crates/wasm/build` lists the files.
#[doc(hidden)]
#[macro_export]
macro_rules! stored {
    ($path:expr) => {{
        #[cfg(not(target_arch = "wasm32"))]
        let bytes: &'static [u8] = include_bytes!($path);
        #[cfg(target_arch = "wasm32")]
        let bytes: &'static [u8] = {
            static BYTES: ::std::sync::OnceLock<Vec<u8>> = ::std::sync::OnceLock::new();
            BYTES.get_or_init(|| $crate::host::load($path.trim_start_matches("../")))
        };
        bytes
    }};
}

#[cfg(target_arch = "wasm32")]
#[expect(unsafe_code, reason = "the worker's functions")]
mod browser {
    use std::time::Duration;

    #[link(wasm_import_module = "worker")]
    unsafe extern "C" {
        /// Milliseconds since some moment.
        safe fn now() -> f64;
        /// The size of what the worker holds under a name. It never returns if there is nothing.
        fn find(name: *const u8, len: usize) -> usize;
        /// Writes what was last found.
        fn copy(into: *mut u8);
    }

    /// What the worker holds under `name`. If that must be fetched first, the worker drops this
    /// instance with all its memory, and later makes the call again in a new one.
    pub fn load(name: &str) -> Vec<u8> {
        // SAFETY: it reads the bytes of `name`.
        let mut bytes = vec![0; unsafe { find(name.as_ptr(), name.len()) }];
        // SAFETY: it writes as many bytes as `find` has said.
        unsafe { copy(bytes.as_mut_ptr()) };
        bytes
    }

    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Instant(f64);

    impl Instant {
        pub(crate) fn now() -> Self {
            Self(now())
        }

        pub(crate) fn elapsed(self) -> Duration {
            Duration::from_secs_f64((now() - self.0).max(0.0) / 1000.0)
        }
    }
}
