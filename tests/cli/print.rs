//! `ninefold print`.
