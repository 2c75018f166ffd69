//! Tests that run the `ninefold` program.

mod perft;
mod run;
mod show;
