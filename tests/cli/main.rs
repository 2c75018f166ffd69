//! Tests that run the `ninefold` program.

mod engine;
mod forfeits;
mod matches;
mod perft;
mod run;
mod show;
