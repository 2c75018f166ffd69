//! `ninefold puzzles`.
