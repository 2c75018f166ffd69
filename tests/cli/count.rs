//! `ninefold count`.
