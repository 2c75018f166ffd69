//! `ninefold best`.
