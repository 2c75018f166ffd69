//! `ninefold review`.
